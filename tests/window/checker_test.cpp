#include "window/timeline_driver.h"

#include <QApplication>
#include <QClipboard>
#include <QFileDialog>
#include <QLineEdit>
#include <QTreeView>

namespace oplab {
namespace {

using testing::HasSubstr;

class Checker : public WindowTest
{
public:
    Checker()
    {
        openExample("add");
        open(path("op_kernel/add_custom.cpp"));
    }

    int lineOf(const QByteArray &code) const
    {
        const QByteArray source = readBytes(path("op_kernel/add_custom.cpp"));
        return static_cast<int>(source.left(source.indexOf(code)).count('\n')) + 1;
    }

    /// Adds to the sum after the queue has passed it on, and selects the finding.
    QTreeView *runWithRace()
    {
        typeOver("m_xQueue.FreeTensor(x);", "Adds(z, z, 0, length); m_xQueue.FreeTensor(x);");
        EXPECT_EQ(run(), "2 failed");
        press("Alt+4");
        auto *findings = find<QTreeView>("findingsTree");
        click(findings, rowNamed(findings, "add_custom.cpp:" + QString::number(lineOf("DataCopy(m_z"))));
        return findings;
    }
};

TEST_F(Checker, ARaceIsOneRowAndMarksBothLinesAndTheTimeline)
{
    QTreeView *findings = runWithRace();
    EXPECT_EQ(findings->model()->rowCount(), 1);
    for (const char *code : {"DataCopy(m_z", "Adds(z"})
        EXPECT_EQ(current().editor().problemsOnLine(lineOf(code)).at(0).kind, "pipe-race");

    openMenu(findings, findings->currentIndex(), {"Go to the Other Access"});
    EXPECT_EQ(current().editor().currentLine(), lineOf("Adds(z"));
    clickTool(window.get(), "findingOnTimeline");
    const Timeline &timeline = awaitTimeline(*window);
    EXPECT_EQ(timeline.findings().size(), 2);
    EXPECT_EQ(timeline.trace().label(timeline.selection().value()).location().line, lineOf("DataCopy(m_z"));
}

TEST_F(Checker, ASuppressionIsSavedWithItsReason)
{
    runWithRace();
    answerNextWithText("It adds zero.");
    clickTool(window.get(), "suppressFinding");
    ASSERT_TRUE(eventually([&] { return readBytes(path("tests/st/cases.json")).contains("It adds zero."); }));
    EXPECT_EQ(run(), "2 passed");
    EXPECT_TRUE(open(path("op_kernel/add_custom.cpp")).editor().problemsOnLine(lineOf("Adds(z")).empty());
}

TEST_F(Checker, CoverageShowsInTheMarginUntilTheTextChanges)
{
    typeOver("add(length);", "add(length); if (length == 0)");
    press("Return");
    type("return;");
    find<QAction>("runWithCoverage")->trigger();
    EXPECT_EQ(awaitRun(), "2 passed");
    const CodeEditor &editor = current().editor();
    EXPECT_EQ(editor.coverageText(lineOf("return;")), "No case reached this line.");
    EXPECT_THAT(editor.coverageText(lineOf("add(length);")).toStdString(), HasSubstr("1 of its 2 branches"));
    EXPECT_EQ(editor.coverageText(lineOf("DataCopy(m_z")), "This line ran.");
    typeOver("return;", "break;");
    EXPECT_EQ(editor.coverageText(lineOf("return;")), "");
}

TEST_F(Checker, DebugThisCaseCopiesTheCommand)
{
    EXPECT_FALSE(find<QAction>("debugCase")->isEnabled());
    EXPECT_EQ(run(), "2 passed");
    auto *results = find<QTreeView>("resultsTree");
    openMenu(results, results->model()->index(1, 0, results->model()->index(0, 0)), {"Debug This Case"});
    EXPECT_EQ(awaitRun(), "Selected cases: 1 passed");
    EXPECT_TRUE(QApplication::clipboard()->text().startsWith("gdb "));
}

TEST_F(Checker, AScriptBecomesACaseThatRuns)
{
    makeFolder(path("scripts"));
    writeAtomically(path("scripts/gen_data.py"),
                    "import numpy as np\nx = np.arange(64, dtype='f')\n"
                    "x.tofile('x.bin'); x.tofile('y.bin'); (x + x).tofile('golden.bin')\n");
    onNextPopup(
        [this](QWidget *dialog) { enter(named<QLineEdit>(dialog, "fileNameEdit"), path("scripts/gen_data.py")); });
    find<QAction>("caseFromScript")->trigger();
    ASSERT_TRUE(eventually([&] { return current().path().endsWith("/gen_data/cases.json"); }));
    EXPECT_EQ(run(), "1 passed");
}

} // namespace
} // namespace oplab
