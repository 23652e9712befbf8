#include "window/driver.h"

namespace oplab {
namespace {

using Journey = WindowTest;

TEST_F(Journey, LeadsFromAnExampleThroughANewCaseToTheLineThatIsWrong)
{
    click(find("card"));
    EXPECT_EQ(awaitRun(), "2 passed");
    EXPECT_EQ(window->workspace().root(), home.path("OplabExamples/add"));

    auto *project = find<QTreeView>("projectTree");
    openMenu(project, rowNamed(project, "AddCustom"), {"New Cases", "ST Case…"},
             [](QWidget *dialog) { click(named(dialog, "ok")); });
    settle();
    const QString created = current().path();
    EXPECT_THAT(created, Mentions("/testcases/st/AddCustom/Ascend910B3/AddCustom_case_"));

    EXPECT_THAT(labelsIn(&current()), Mentions("tests a single element"));
    enter(find<QLineEdit>("all_shape"), "[4, 512]");
    enter(find<QLineEdit>("calc_expect_func_file"), "../../../../tests/st/reference.py:calc_expect_func");
    press("F4");
    EXPECT_EQ(current().textDocument()->text().count("[4, 512]"), 3);
    typeOver("Test_AddCustom_001", "Typed");
    press("F4");
    settle();
    EXPECT_EQ(find<QLineEdit>("case_name")->text(), "Typed");

    clickTool(window.get(), "run");
    EXPECT_EQ(awaitRun(), "2 passed");
    EXPECT_EQ(window->session().run().casePath, created);
    auto *results = find<QTreeView>("resultsTree");
    EXPECT_EQ(columnOf(results->model()), QStringList{"Typed"});

    doubleClick(project, rowNamed(project, "op_kernel/add_custom.cpp"));
    const QString kernel = current().path();
    typeOver("Add(z, x, y, length);", "Add(z, x, y, length * 999);");
    const int brokenLine = current().editor().currentLine();
    EXPECT_EQ(run(), "2 failed");

    press("Ctrl+W");
    EXPECT_NE(current().path(), kernel);
    doubleClick(results, results->model()->index(0, 0, results->model()->index(0, 0)));
    EXPECT_EQ(current().path(), kernel);
    EXPECT_EQ(current().editor().currentLine(), brokenLine);
    EXPECT_THAT(current().editor().problemsOnLine(brokenLine), testing::Not(testing::IsEmpty()));
}

} // namespace

} // namespace oplab
