#include "fuzz.h"

#include "case_file.h"
#include "support/tr.h"

namespace oplab {
namespace {

const Json *memberOf(const Json *object, const std::string &key)
{
    return object != nullptr && object->contains(key) ? &object->at(key) : nullptr;
}

void substitute(const Field &original, const char *listKey, const Json &drawn, Json &filled)
{
    if (!original[listKey])
        return;
    for (std::size_t index = 0; const Field &item : original[listKey].items()) {
        Json &target = filled[listKey][index++];
        for (const auto &member : item.json().items()) {
            const std::string &key = member.key();
            if (member.value() != "fuzz" || key == "name")
                continue;
            const std::string name = item["name"].text().toStdString();
            const Json *value = memberOf(memberOf(memberOf(&drawn, listKey), name), key);
            // Outputs get no data, so nothing depends on their other keys.
            const bool isNeeded =
                listKey != std::string("output_desc") || (!key.starts_with("value") && key != "data_distribute");
            if (value == nullptr && isNeeded)
                item[key.c_str()].fail(
                    Tr::tr("The fuzz function returned nothing for [\"%1\"][\"%2\"][\"%3\"].", listKey, name, key));
            target[key] = value != nullptr ? *value : Json();
        }
    }
}

} // namespace

std::optional<SubCase> applyFuzzDraw(const CaseDocument &document, const Case &fuzzed, const Json &drawn,
                                     std::size_t position, std::vector<Finding> &problems)
{
    const std::string path = '/' + std::to_string(fuzzed.index);
    std::vector<Finding> found;
    std::optional<SubCase> subCase;
    try {
        const Field original(document.root().at(fuzzed.index), path, document, found);
        Json filled = original.json();
        for (const char *listKey : {"input_desc", "output_desc", "attr"})
            substitute(original, listKey, drawn, filled);
        Case read = readCase(Field(filled, path, document, found), fuzzed.index);
        const std::optional<FuzzPlan> plan = std::exchange(read.fuzz, std::nullopt);
        std::ranges::copy(checkRunnable(read), std::back_inserter(found));
        read.fuzz = plan;
        if (!hasErrors(found))
            subCase = read.subCase(position);
    } catch (const InvalidField &) { // The problem is recorded.
    }
    // The warnings were given when the file was read.
    std::ranges::copy_if(found, std::back_inserter(problems),
                         [](const Finding &finding) { return finding.severity == Severity::Error; });
    return subCase;
}

} // namespace oplab
