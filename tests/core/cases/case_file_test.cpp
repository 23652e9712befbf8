#include "case_text.h"

#include <rapidcheck.h>

namespace oplab {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

void expectProblem(const QString &text, const char *lineAndSeverity, const char *part)
{
    EXPECT_THAT(problemsIn(parseCases(text)),
                ElementsAre(testing::AllOf(Mentions(lineAndSeverity), Mentions(part))))
        << text.toStdString();
}

TEST(CaseFile, ReadsFilesAsPeopleSaveThem)
{
    const ScratchFolder scratch;
    const QString text = "// 用例\r\n"
                         + caseText("", R"("type": " Float16", "format": "nd", "shape": [2.0, 2])")
                               .replace("\n", " /* \"[ */ \r\n\r\n");
    const QByteArray utf16(reinterpret_cast<const char *>(text.utf16()), 2 * text.size());
    for (const QByteArray &bytes :
         {text.toUtf8(), "\xEF\xBB\xBF" + text.toUtf8(), "\xFF\xFE" + utf16, "// \xD3\xC3\n" + text.toUtf8()}) {
        const CaseFile file = CaseFile::load(scratch.write("cases.json", bytes));
        EXPECT_THAT(problemsIn(file), IsEmpty());
        EXPECT_EQ(file.cases().at(0).subCase(0).inputs[0].type, DataType::Float16);
    }
}

TEST(CaseFile, WarnsByLine)
{
    expectProblem(caseText("", R"("value_rnage": [1, 2])"), "2 warning", "Did you mean \"value_range\"?");
    expectProblem(caseText("", R"("type": "int32", "value_range": [0.1, 1.0])"), "2 warning", "only zeros");
    expectProblem(caseText("", R"("type": "int32", "data_distribute": "sigmoid")"), "2 warning", "only zeros");
    expectProblem(caseText("", R"("value_range": [1, 100000])"), "2 warning", "does not fit in float16");
    expectProblem(caseText(R"("calc_expect_func_file": "")"), "1 warning", "no reference");
    expectProblem(caseText(R"("expect": "fail")"), "1 warning", "as success");
    expectProblem(caseText(R"("oplab": {"zero_output": true})"), "1 warning", "zero_outputs");
    expectProblem(caseText().replace("\"name\":\"y\"", "\"name\":\"y\",\"name\":\"z\""), "3 warning", "repeated");
    EXPECT_THAT(
        problemsIn(parseCases(caseText("", R"("type": "int32", "value_range": [0, 0], "param_type": "input")"))),
        IsEmpty());
}

TEST(CaseFile, RefusesByLine)
{
    expectProblem(caseText("", "", R"("type": "flaot16")"), "3 error", "Did you mean \"float16\"?");
    expectProblem(caseText("", R"("format": [])"), "2 error", "empty list");
    expectProblem(caseText("", R"("shape": [2, [2]])"), "2 error", "whole number");
    expectProblem(caseText("", R"("shape": [-1, 2])"), "2 error", "typical_shape");
    expectProblem(caseText("", R"("ori_format": "ND")"), "2 error", "both or neither");
    expectProblem(caseText("", R"("value_range": [2, 1])"), "2 error", "low <= high");
    expectProblem(caseText("", R"("value": [1, 2, 3])"), "2 error", "[3]");
    expectProblem(caseText("", R"("value": [[1, 2], [3]])"), "2 error", "equal length");
    expectProblem(caseText("", R"("type": "int8", "value": [1, 2, 3, 128])"), "2 error", "128 does not fit");
    expectProblem(caseText("", R"("shape": "fuzz")"), "2 error", "fuzz_impl");
    expectProblem(caseText("", "", R"("shape": [[1], [2]])"), "3 error", "as many");
    expectProblem(caseText(R"("case_name": "../up")"), "1 error", "letters");
    expectProblem(caseText(R"("error_threshold": [0.1, 2])"), "1 error", "0 to 1");
    expectProblem(caseText(R"("attr": [{"name": "a", "type": "int", "value": true}])"), "1 error", "whole number");
    expectProblem(caseText(R"("attr": [{"name": "a", "type": "list_int", "value": null}])"), "1 error", "null");
    expectProblem(caseText().chopped(2) + ",}]", "3 error", "not valid JSON");
    expectProblem("{}", "1 error", "list of cases");
    expectProblem(" \n", "1 error", "empty");
    expectProblem(QString(100'000, u'['), "1 error", "nested");
}

TEST(CaseFile, TakesWhatMsopstRefusesForNoReason)
{
    const SubCase subCase =
        subCasesIn(caseText(R"("error_threshold": [0, 0], "attr": [{"name": "a", "type": "Float", "value": 1}])",
                            R"("value": [1, "N", "I", 4])")
                       .replace("\"N\"", "NaN")
                       .replace("\"I\"", "-Infinity"))
            .at(0);
    EXPECT_EQ(subCase.settings->attributes[0].value, 1.0);
    EXPECT_THAT(*subCase.inputs[0].values, ElementsAre(1, testing::IsNan(), -INFINITY, 4));
}

TEST(CaseFile, AScriptWithNoFunctionMeansTheOperatorsName)
{
    for (const char *keys : {R"("calc_expect_func_file": "r.py")", R"("calc_expect_func_file": "r.py:")",
                             R"("calc_expect_func_file": "r.py : O p")"}) {
        const ScriptFunction reference = subCasesIn(caseText(keys)).at(0).settings->reference.value();
        EXPECT_EQ(reference.name, "Op");
        EXPECT_EQ(reference.script.path, "/nowhere/r.py");
    }
}

TEST(CaseFile, LooksBesideItselfForAnotherMachinesScript)
{
    const ScratchFolder scratch;
    const QString script = scratch.write("r.py", "");
    for (const char *keys :
         {R"("calc_expect_func_file": "/home/else/st/r.py:f")", R"("calc_expect_func_file": "D:\\st\\r.py:f")"}) {
        const CaseFile file(scratch.path("cases.json"), caseText(keys));
        EXPECT_THAT(problemsIn(file), ElementsAre(Mentions("beside the case file")));
        EXPECT_EQ(file.cases().at(0).settings->reference->script.path, script);
        EXPECT_EQ(file.cases().at(0).settings->reference->name, "f");
    }
}

TEST(CaseFile, FilesAndSizesAreOnlyCheckedForRunning)
{
    const ScratchFolder scratch;
    scratch.write("x.bin", "12345");
    const CaseFile file(scratch.path("cases.json"),
                        caseText("", R"("value": "x.bin")", R"("shape": [4294967296, 4294967296])"));
    EXPECT_THAT(problemsIn(file), IsEmpty());
    const auto says = [](const char *part) { return testing::Field(&Finding::message, Mentions(part)); };
    EXPECT_THAT(checkRunnable(file.cases().at(0)),
                ElementsAre(says("r.py does not exist"), says("past the limit"), says("has 5 bytes")));
}

TEST(CaseFile, AnyDamageGivesCasesOrAnErrorWithALine)
{
    const QString valid =
        caseText(R"("attr": [{"name": "a", "type": "list_float", "value": [1]}])", R"("value": [[1, 2], [3, 4]])");
    EXPECT_TRUE(rc::check([&] {
        QString text = valid;
        const auto position = *rc::gen::resize(100, rc::gen::inRange<qsizetype>(0, text.size()));
        text.replace(position, *rc::gen::inRange(0, 4),
                     *rc::gen::element("", "[", "]", "{", "}", "\"", "\\", "/*", ",", "null", "-1", "1e999", "[]",
                                       "\"fuzz\""));
        const CaseFile file = parseCases(text);
        RC_ASSERT(file.cases().empty() == hasErrors(file.problems()));
        for (const Finding &problem : file.problems())
            RC_ASSERT(problem.location.line >= 1);
    }));
}

} // namespace
} // namespace oplab
