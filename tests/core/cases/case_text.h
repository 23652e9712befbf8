#pragma once

#include "cases/case_file.h"
#include "test_support.h"

namespace oplab {

/// A valid case, whose three lines are its own keys, its input and its output. Keys in the arguments come
/// first in their object, and push out the usual ones of the same name.
inline QString caseText(const char *caseKeys = "", const char *inputKeys = "", const char *outputKeys = "")
{
    const auto merged = [](const char *keys, const char *usual) {
        Json object = Json::parse('{' + std::string(keys) + '}');
        const Json defaults = Json::parse(usual);
        for (const auto &member : defaults.items())
            object.emplace(member.key(), Json(member.value()));
        return QString::fromStdString(object.dump());
    };
    return u'['
           + merged(caseKeys, R"({"case_name": "C", "op": "Op", "calc_expect_func_file": "r.py:f"})").chopped(1)
           + ",\n\"input_desc\": ["
           + merged(inputKeys, R"({"name": "x", "format": "ND", "type": "float16", "shape": [2, 2]})")
           + "],\n\"output_desc\": ["
           + merged(outputKeys, R"({"name": "y", "format": "ND", "type": "float16", "shape": [2, 2]})") + "]}]";
}

inline CaseFile parseCases(const QString &text)
{
    return {"/nowhere/cases.json", text};
}

/// Each as "line severity: message".
inline QStringList problemsIn(const CaseFile &file)
{
    QStringList texts;
    for (const Finding &problem : file.problems())
        texts << QString::number(problem.location.line) + u' ' + severityName(problem.severity) + ": "
                     + problem.message;
    return texts;
}

inline std::vector<SubCase> subCasesIn(const QString &text)
{
    const CaseFile file = parseCases(text);
    EXPECT_FALSE(hasErrors(file.problems())) << problemsIn(file).join(u'\n').toStdString();
    std::vector<SubCase> subCases;
    for (const Case &read : file.cases()) {
        for (std::size_t position = 0; position < read.subCaseCount(); ++position)
            subCases.push_back(read.subCase(position));
    }
    return subCases;
}

} // namespace oplab
