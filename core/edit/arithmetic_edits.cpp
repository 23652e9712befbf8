#include "arithmetic_edits.h"

namespace oplab {
namespace {

using Path = JsonEditor::Path;

const Json &additionsOf(const JsonEditor &editor, const Path &casePath)
{
    return memberOf(editor.root().at(casePath), "oplab");
}

void putEntry(JsonEditor &editor, const Path &casePath, const char *key, const Json &entry,
              const std::function<bool(const Json &)> &isReplaced)
{
    const Json &list = memberOf(additionsOf(editor, casePath), key);
    if (list.empty())
        return setAddition(editor, casePath, key, Json::array({entry}));
    if (const auto old = std::find_if(list.begin(), list.end(), isReplaced); list.is_array() && old != list.end())
        editor.set(casePath / "oplab" / key / static_cast<std::size_t>(old - list.begin()), entry);
    else
        editor.append(casePath / "oplab" / key, entry);
}

} // namespace

void setAddition(JsonEditor &editor, const Path &casePath, const char *key, const Json &value)
{
    const Json &additions = additionsOf(editor, casePath);
    if (!additions.is_object() || additions.empty())
        editor.set(casePath / "oplab", value.is_null() ? Json() : Json{{key, value}});
    else if (value.is_null() && additions.size() == 1 && additions.contains(key))
        editor.remove(casePath / "oplab");
    else
        editor.set(casePath / "oplab" / key, value);
}

void putTolerance(JsonEditor &editor, const Path &casePath, const Json &tolerance)
{
    putEntry(editor, casePath, "tolerances", tolerance, [wanted = looseTolerance(tolerance)](const Json &entry) {
        const Tolerance other = looseTolerance(entry);
        return other.mode == wanted.mode && other.type == wanted.type;
    });
}

void putThreshold(JsonEditor &editor, const Path &casePath, const Rule &rule, DataType type)
{
    Arithmetic written;
    for (const Json &entry : memberOf(additionsOf(editor, casePath), "tolerances"))
        written.tolerances.push_back(looseTolerance(entry));
    if (const Tolerance *overriding = written.toleranceFor(std::nullopt, type))
        putTolerance(
            editor, casePath,
            Tolerance{{}, type, Standard::St, rule.parameters, overriding->owner, overriding->reason}.toJson());
    else
        editor.set(casePath / "error_threshold", Json::array({rule.tolerance, rule.errorShare}));
}

void putHash(JsonEditor &editor, const Path &casePath, const StoredHash &hash)
{
    const auto number = [](const Json &entry, const char *key) {
        return memberOf(entry, key).is_null() ? Json(0) : entry.at(key);
    };
    putEntry(editor, casePath, "hashes", hash.toJson(), [&](const Json &entry) {
        return textIn(entry, "sub_case") == hash.subCase && number(entry, "output") == hash.output
               && number(entry, "seed") == hash.seed;
    });
}

void addSuppression(JsonEditor &editor, const Path &casePath, const Suppression &suppression)
{
    putEntry(editor, casePath, "suppress", suppression.toJson(), [&](const Json &entry) {
        return textIn(entry, "kind") == suppression.kind && textIn(entry, "file") == suppression.file
               && memberOf(entry, "line") == suppression.line;
    });
}

Tolerance looseTolerance(const Json &entry)
{
    const auto indexIn = [&](const QStringList &names, const char *key) {
        return names.indexOf(textIn(entry, key).trimmed().toLower());
    };
    Tolerance tolerance{{},
                        dataTypeNamed(textIn(entry, "type")),
                        static_cast<Standard>(std::max<qsizetype>(indexIn(standardNames(), "standard"), 0)),
                        {},
                        textIn(entry, "owner"),
                        textIn(entry, "reason")};
    if (const qsizetype mode = indexIn(fpModeNames(), "mode"); mode >= 0)
        tolerance.mode = static_cast<FpMode>(mode);
    for (const auto &parameter : defaultParameters(tolerance.standard, DataType::Float32)) {
        if (const Json &value = memberOf(entry, qPrintable(parameter.first)); value.is_number())
            tolerance.parameters[parameter.first] = value;
    }
    return tolerance;
}

} // namespace oplab
