#include "json_layout.h"

#include <algorithm>

namespace oplab {
namespace {

constexpr std::size_t longestLine = 116;

bool holdsObject(const Json &value)
{
    return value.is_structured() && std::any_of(value.begin(), value.end(), [](const Json &item) {
               return item.is_object() || holdsObject(item);
           });
}

template <typename TextOf>
std::string joinItems(const Json &container, const std::string &opening, const std::string &separator,
                      const std::string &closing, TextOf textOf)
{
    std::string text = (container.is_object() ? "{" : "[") + opening;
    for (auto item = container.begin(); item != container.end(); ++item) {
        text += item == container.begin() ? "" : separator;
        text += (container.is_object() ? inlineJson(item.key()) + ": " : "") + textOf(*item);
    }
    return text + closing + (container.is_object() ? "}" : "]");
}

} // namespace

std::string inlineJson(const Json &value)
{
    if (!value.is_structured())
        return value.dump(-1, ' ', false, Json::error_handler_t::replace);
    return joinItems(value, "", ", ", "", inlineJson);
}

std::string layOutJson(const Json &value, const std::string &indent, const std::string &step)
{
    if (!holdsObject(value)) {
        if (std::string line = inlineJson(value); !value.is_object() || indent.size() + line.size() <= longestLine)
            return line;
    }
    const std::string inner = indent + step;
    return joinItems(value, '\n' + inner, ",\n" + inner, '\n' + indent,
                     [&](const Json &item) { return layOutJson(item, inner, step); });
}

} // namespace oplab
