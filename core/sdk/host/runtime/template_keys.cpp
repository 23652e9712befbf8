#include "host_jobs.h"

#include <ascendc/host_api/tiling/template_argument.h>

#include <fmt/ranges.h>

namespace oplab::host {

namespace {

std::map<std::uint64_t, std::vector<std::uint64_t>> argumentsByKey;

} // namespace

std::vector<std::uint64_t> listedValues(const std::vector<std::uint64_t> &list)
{
    std::vector<std::uint64_t> values;
    std::size_t next = 1;
    for (std::uint64_t ranges = list.at(0) != ASCENDC_TPL_UI_LIST ? list.at(next++) : 0; ranges > 0;
         --ranges, next += 2) {
        for (std::uint64_t value = list.at(next); value <= list.at(next + 1); ++value)
            values.push_back(value);
    }
    values.insert(values.end(), list.begin() + static_cast<std::ptrdiff_t>(next), list.end());
    return values;
}

std::uint64_t templateKey(const TemplateParameters &declared, const std::vector<TemplateParameters> &selections,
                          const std::vector<std::uint64_t> &arguments)
{
    if (arguments.size() != declared.size())
        sim::stopWithError(
            "tiling-key",
            sim::Message("The tiling key is given %1 arguments, and ASCENDC_TPL_ARGS_DECL declares %2.",
                         arguments.size(), declared.size()));
    const auto allows = [&](const TemplateParameter &selected) {
        const auto parameter = std::ranges::find_if(declared, [&](const TemplateParameter &each) {
            return selected.name != nullptr && std::string_view(each.name) == selected.name;
        });
        return parameter == declared.end()
               || std::ranges::count(selected.values, arguments[parameter - declared.begin()]) > 0;
    };
    if (std::ranges::none_of(selections, [&](const TemplateParameters &selection) {
            return std::ranges::all_of(selection, allows);
        }))
        sim::stopWithError(
            "tiling-key",
            sim::Message("No ASCENDC_TPL_ARGS_SEL allows the arguments %1, so a device has no kernel for them.",
                         fmt::format("{}", fmt::join(arguments, ", "))));

    std::uint64_t key = 0;
    for (std::size_t index = declared.size(); index-- > 0;) {
        const TemplateParameter &parameter = declared[index];
        key = key << parameter.bits
              | (parameter.isCodedByPosition
                     ? std::ranges::find(parameter.values, arguments[index]) - parameter.values.begin()
                     : arguments[index]);
    }
    argumentsByKey[key] = arguments;
    return key;
}

std::vector<std::uint64_t> templateArgumentsOf(std::uint64_t key)
{
    return argumentsByKey[key];
}

} // namespace oplab::host
