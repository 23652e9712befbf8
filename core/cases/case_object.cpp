#include "case_object.h"

#include "case_file.h"
#include "support/error.h"

#include <QDir>

namespace oplab {

Json caseObjectOf(const SubCase &subCase, const QString &caseName, const QString &folder)
{
    const auto written = [&](const QString &path) {
        return folder.isEmpty() ? path : QDir(folder).relativeFilePath(path);
    };
    const CaseSettings &settings = *subCase.settings;
    Json object = {{"case_name", caseName}, {"op", settings.op}};
    if (settings.mode != CaseMode::Default)
        object["st_mode"] = settings.mode == CaseMode::MindSpore ? "ms_python_train" : "pt_python_train";
    if (settings.reference)
        object["calc_expect_func_file"] =
            written(settings.reference->script.path) + u':' + settings.reference->name;
    if (settings.errorThreshold)
        object["error_threshold"] = *settings.errorThreshold;

    const Json parameters = subCase.toJson();
    for (const char *key : {"input_desc", "output_desc", "attr"}) {
        if (parameters.contains(key))
            object[key] = parameters.at(key);
    }
    for (Json &input : object.at("input_desc")) {
        if (memberOf(input, "value").is_string())
            input["value"] = written(input.at("value"));
    }
    if (!settings.additions.empty())
        object["oplab"] = settings.additions;
    return object;
}

SubCase subCaseOf(const Json &caseObject, const QString &path)
{
    const CaseFile file(path, QString::fromUtf8(serialize(Json::array({caseObject}))));
    if (hasErrors(file.problems()))
        throw Error(firstError(file.problems())->message);
    return file.cases().front().subCase(0);
}

} // namespace oplab
