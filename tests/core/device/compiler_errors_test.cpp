#include "device/compiler_errors.h"
#include "test_support.h"

namespace oplab {
namespace {

TEST(CompilerErrors, AnErrorInsideOurHeaderIsPlacedAtTheUsersLine)
{
    const QString header = dataPath("sdk/ascendc/copy.h");
    const auto findings =
        explainCompilerErrors(header + ": In instantiation of 'void f()':\n/p/k.cpp:12:5:   required from here\n"
                              + header + ":3:1: error: static assertion failed\n");
    ASSERT_EQ(findings.size(), 1);
    EXPECT_EQ(findings[0].toText(), "/p/k.cpp:12: error: static assertion failed [build-error]");
}

TEST(CompilerErrors, EachMissingApiIsNamedOnce)
{
    const auto findings =
        explainCompilerErrors("/p/k.cpp:4:9: error: 'TopK' is not a member of 'AscendC'\n"
                              "/p/k.cpp:5:9: error: expected ';' before 'x'\n"
                              "/p/k.cpp:6:9: error: 'TopK' was not declared in this scope\n"
                              "/p/k.cpp:7:9: error: 'class AscendC::TPipe' has no member named 'InitSpmBuffer'\n");
    ASSERT_EQ(findings.size(), 2);
    EXPECT_EQ(findings[0].toText(), "/p/k.cpp:4: error: The simulator does not have TopK yet. [unsupported-api]");
    EXPECT_THAT(findings[1].message, Mentions("TPipe::InitSpmBuffer"));
}

TEST(CompilerErrors, OutputWithNoErrorLineStillFails)
{
    EXPECT_EQ(explainCompilerErrors("g++: killed").at(0).kind, kinds::buildError);
}

} // namespace
} // namespace oplab
