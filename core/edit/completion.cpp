#include "completion.h"

#include "cases/json_scanner.h"
#include "support/files.h"
#include "support/json.h"

#include <map>

namespace oplab {
namespace {

/// A list or an object that is still open.
struct Level
{
    bool isObject = false;
    bool awaitsValue = false;
    std::string key;
    /// The keys so far, each with its value if that is a string.
    std::map<std::string, std::string> members;

    void record(std::string_view token)
    {
        if (!isObject || token.size() < 2 || !token.starts_with('"'))
            return;
        const std::string text(token.substr(1, token.size() - 2));
        key = awaitsValue ? key : text;
        members[key] = awaitsValue ? text : std::string();
    }
};

struct Place
{
    std::vector<Level> levels;
    /// The token that the text ends in, with its opening quote.
    std::string_view openToken;
    /// In a comment, or after a token that is complete.
    bool isClosed = false;
};

Place placeAtEnd(std::string_view text)
{
    Place place;
    JsonScanner scanner(text);
    std::size_t tokenEnd = 0;
    for (char next = scanner.peek(); next != '\0'; tokenEnd = scanner.position(), next = scanner.peek()) {
        place.isClosed = next == '}' || next == ']';
        if (scanner.take('{') || scanner.take('[')) {
            place.levels.push_back({next == '{', next == '['});
        } else if (place.levels.empty()) {
            return {};
        } else if (Level &level = place.levels.back(); scanner.take('}') || scanner.take(']')) {
            place.levels.pop_back();
        } else if (scanner.take(':') || scanner.take(',')) {
            level.awaitsValue = next == ':' || !level.isObject;
        } else {
            const std::string_view token = scanner.textOf(scanner.scanToken());
            place.isClosed = scanner.position() < text.size() || (token.size() > 1 && token.back() == '"');
            if (place.isClosed)
                level.record(token);
            else
                place.openToken = token;
        }
    }
    const std::string probe = std::string(text.substr(tokenEnd)) + 'x';
    place.isClosed = place.isClosed || JsonScanner(probe).peek() == '\0';
    return place;
}

const Json &schema()
{
    static const Json root = Json::parse(readBytes(dataPath("schema/cases.schema.json")));
    return root;
}

/// A schema with all that it refers to, or offers as an alternative.
void collect(const Json &node, std::vector<const Json *> &nodes)
{
    if (!node.is_object())
        return;
    nodes.push_back(&node);
    if (node.contains("$ref"))
        collect(schema().at(Json::json_pointer(node.at("$ref").get<std::string>().substr(1))), nodes);
    for (const char *key : {"allOf", "anyOf"}) {
        for (const Json &part : memberOf(node, key))
            collect(part, nodes);
    }
    collect(memberOf(node, "else"), nodes);
}

/// Whether an "if" is about values that the object has been given, as an attribute's type is.
bool holds(const Json &condition, const Level &object)
{
    const Json &properties = memberOf(condition, "properties");
    return !properties.empty()
           && std::ranges::count_if(object.members, [&](const auto &member) {
                  return memberOf(memberOf(properties, member.first.c_str()), "const") == member.second;
              }) == std::ssize(properties);
}

std::vector<const Json *> schemasAt(const Place &place)
{
    std::vector<const Json *> nodes = {&schema()};
    for (const Level &level : place.levels) {
        if (&level == &place.levels.back() && !level.awaitsValue)
            break;
        for (const Json *node : std::exchange(nodes, {})) {
            const Json &owner = holds(memberOf(*node, "if"), level) ? memberOf(*node, "then") : *node;
            collect(level.isObject ? memberOf(memberOf(owner, "properties"), level.key.c_str())
                                   : memberOf(owner, "items"),
                    nodes);
        }
    }
    return nodes;
}

void addKeys(const Json &node, const Level &object, std::vector<Suggestion> &suggestions)
{
    Json properties = node.value("properties", Json::object());
    for (const Json &key : memberOf(node, "required"))
        properties.emplace(key.get<std::string>(), Json());
    for (const auto &[key, property] : properties.items()) {
        if (const QString name = QString::fromStdString(key); !object.members.contains(key))
            suggestions.push_back({name, u'"' + name + "\": ", textIn(property, "description")});
    }
}

void addValues(const Json &node, std::vector<Suggestion> &suggestions)
{
    Json values = node.value("enum", Json::array());
    if (node.contains("const"))
        values.push_back(node.at("const"));
    if (memberOf(node, "type") == "boolean")
        values.insert(values.end(), {true, false});
    if (memberOf(node, "default").is_array())
        values.push_back(node.at("default"));
    for (const Json &value : values) {
        const QString text = QString::fromStdString(value.dump());
        if (value != "")
            suggestions.push_back({value.is_string() ? value.get<QString>() : text, text});
    }
}

} // namespace

Completion completeCaseFile(const QString &textBefore)
{
    const std::string text = textBefore.toStdString();
    const Place place = placeAtEnd(text);
    if (place.levels.empty() || place.isClosed)
        return {};
    const QString token = QString::fromStdString(std::string(place.openToken));
    Completion completion{token.mid(token.startsWith(u'"') ? 1 : 0), token.size(), token.startsWith(u'"')};
    std::vector<Suggestion> all;
    for (const Json *node : schemasAt(place)) {
        if (place.levels.back().awaitsValue)
            addValues(*node, all);
        else
            addKeys(*node, place.levels.back(), all);
    }
    for (const Suggestion &suggestion : all) {
        if (suggestion.label.startsWith(completion.prefix, Qt::CaseInsensitive)
            && std::ranges::count(completion.suggestions, suggestion.label, &Suggestion::label) == 0)
            completion.suggestions.push_back(suggestion);
    }
    return completion;
}

} // namespace oplab
