#include "core/cases/case_text.h"
#include "core/run/quiet_run.h"
#include "create/starter_scripts.h"

namespace oplab {
namespace {

QString firstLineFor(const char *caseObject)
{
    return starterReference(Json::parse(caseObject), "f").section(u'\n', 0, 0);
}

TEST(StarterScripts, AReferenceHasTheCasesNamesAsItsParameters)
{
    EXPECT_EQ(firstLineFor(R"({"input_desc": [{"name": "x"}, {"name": "bias", "type": ["UNDEFINED"]}],
                               "output_desc": [{"name": "x"}, {"name": "y"}], "attr": [{"name": "lambda"}]})"),
              "def f(x, bias=None, *, y, **others):");
    EXPECT_EQ(firstLineFor(R"({"input_desc": [{}, 5], "output_desc": [{}], "attr": "fuzz"})"),
              "def f(input0, input1, output0):");
    EXPECT_EQ(firstLineFor("1"), "def f():");
}

TEST(StarterScripts, AFuzzFunctionRunsAsItIsAndAReferenceFails)
{
    const char *fuzzed = R"("type": "fuzz", "shape": "fuzz", "format": "fuzz")";
    const QString text = caseText(R"("op": "Clamp", "calc_expect_func_file": "s.py:expected", "fuzz_impl": "s.py",
        "fuzz_case_num": 2, "attr": [{"name": "lowest", "type": "float", "value": "fuzz"}])",
                                  R"("type": "fuzz", "shape": "fuzz", "value": "fuzz")", fuzzed);
    const Json object = Json::parse(text.toStdString()).at(0);
    const ScratchFolder scratch;
    scratch.write("s.py", (starterReference(object, "expected") + starterFuzz(object, "fuzz_branch")).toUtf8());
    const RunResult run =
        runQuietly({scratch.write("cases.json", text.toUtf8()), dataPath("examples/clamp"), scratch.path("out")});

    ASSERT_EQ(run.cases.size(), 2);
    for (const CaseResult &result : run.cases) {
        EXPECT_TRUE(result.kernelCompleted);
        EXPECT_EQ(result.status, Status::Failed);
        EXPECT_THAT(result.failureSummary(), Mentions("NotImplementedError"));
    }
}

} // namespace
} // namespace oplab
