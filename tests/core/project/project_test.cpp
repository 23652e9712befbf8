#include "project/cmake_definitions.h"
#include "project/kernel_entry.h"
#include "support/error.h"
#include "test_support.h"

namespace oplab {
namespace {

using testing::ElementsAre;

QString makeProject(const ScratchFolder &scratch, const QString &folder, const QByteArray &kernel = "")
{
    scratch.write(folder + "/op_host/op.cpp", "OP_ADD(Op);");
    scratch.write(folder + "/op_kernel/op.cpp", kernel);
    return scratch.path(folder);
}

TEST(Project, IsFoundFromTheCaseFilesPlace)
{
    const ScratchFolder scratch;
    const QString root = makeProject(scratch, "add");
    EXPECT_EQ(Project::findFor(root + "/testcases/st/Add/ascend910b/cases.json").root(), root);
    EXPECT_EQ(Project::findFor(root + "/tests/st/cases.json").root(), root);
    const QString inLibrary = makeProject(scratch, "library/ops/sub/ai_core");
    EXPECT_EQ(Project::findFor(scratch.path("library/tests/sub/st/cases.json")).root(), inLibrary);
    EXPECT_THROW(Project::findFor(scratch.path("elsewhere/cases.json")), Error);
    EXPECT_THROW(Project::open(scratch.path("library")), Error);
}

TEST(Project, BuildsOnlyTheOperatorsOwnHostSources)
{
    const ScratchFolder scratch;
    const Project project = Project::open(makeProject(scratch, "p"));
    scratch.write("p/op_host/aclnn_op.cpp", "");
    scratch.write("p/op_host/helper.cpp", "// OP_ADD(Other);");
    scratch.write("p/op_host/other.cpp", "OP_ADD(Other);");
    EXPECT_THAT(project.hostSources("Op"), ElementsAre(Mentions("/helper.cpp"), Mentions("/op.cpp")));
}

TEST(KernelEntry, IsFoundByNameAmongSeveral)
{
    const ScratchFolder scratch;
    const QByteArray source = "// 注释 __global__ void commented();\n"
                              "extern \"C\" __global__ __aicore__ void other(GM_ADDR x) {}\n"
                              "extern \"C\" __global__ __attribute__((used)) void\nconv2d_v2 (GM_ADDR x) {}";
    const Project project = Project::open(makeProject(scratch, "p", source));
    const KernelEntry entry = findKernelEntry(project, {"Conv2DV2"});
    EXPECT_EQ(entry.name, "conv2d_v2");
    EXPECT_THAT(entry.nameOffsets, ElementsAre(source.indexOf("conv2d_v2")));
    EXPECT_THROW(findKernelEntry(project, {"Commented"}), Error);
}

TEST(CMakeDefinitions, AreThoseThatAlwaysApplyToTheOperator)
{
    EXPECT_THAT(definitionsIn(R"cmake(// Disable (all) printing.
        ADD_OPS_COMPILE_OPTIONS(ALL OPTIONS -g "-DASCENDC_DUMP=0" -DROOT=${ROOT}) # add_ops_compile_options(ALL OPTIONS -DA)
        if((DEBUG) AND "x)" STREQUAL y)
            add_ops_compile_options(ALL OPTIONS -DB)
        endif()
        add_ops_compile_options(Other OPTIONS -DC)
        add_ops_compile_options(ALL COMPUTE_UNIT ascend310p OPTIONS -DF)
        npu_op_kernel_options(kernels Op COMPUTE_UNIT Ascend910B OPTIONS -DD)
        ascendc_compile_definitions(kernels_${MODE} PRIVATE
            E=1
        ))cmake",
                              "Op", "ascend910b"),
                ElementsAre("-DASCENDC_DUMP=0", "-DD", "-DE=1"));
}

} // namespace
} // namespace oplab
