#include "overflow/dump_view.h"
#include "overflow/kernel_overflow.h"
#include "window/timeline_driver.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QTreeView>

namespace oplab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Overflow : public WindowTest
{
public:
    OverflowView &awaitView() const
    {
        auto &view = dynamic_cast<OverflowView &>(*window->workbench().documents().current());
        EXPECT_TRUE(eventually([&] { return view.current().has_value(); }));
        awaitStep(view.trail()->step(view.current().value()).name);
        return view;
    }

    void awaitStep(const QString &name) const
    {
        EXPECT_TRUE(eventually([&] { return find<QLabel>("stepName")->text() == name; })) << name.toStdString();
    }

    OverflowView &showExample()
    {
        openExample("sum_of_squares");
        openCases(path("tests/st/cases.json"));
        EXPECT_EQ(run(), "1 failed");
        press("Ctrl+E");
        return awaitView();
    }

    int lineOfSum() const
    {
        const QByteArray source = readBytes(path("op_kernel/sum_of_squares.cpp"));
        return static_cast<int>(source.left(source.indexOf("Add(sums")).count('\n')) + 1;
    }

    QString verdict() const { return find<QLabel>("verdict")->text(); }
    QTreeView *steps() const { return find<QTreeView>("overflowSteps"); }

    static QByteArray dumpText()
    {
        const auto node = [](const char *name, const char *input, const char *output) {
            return fillIn(
                R"("%1": {"input_args": [{"dtype": "torch.float16", "shape": [512, 128], "Max": %2, "Min": -30}],
                "output": [{"dtype": "torch.float32", "shape": [128], "Max": %3, "Min": 0}]})",
                {name, input, output});
        };
        return fillIn(R"({"task": "statistics", "data": {%1, %2, %3}})",
                      {node("Torch.add.0.forward", "1", "2"), node("NPU.squares.0.forward", "30", "Infinity"),
                       node("Torch.mul.0.forward", "Infinity", "NaN")})
            .toUtf8();
    }

    OverflowView &showDump(const QByteArray &text = dumpText())
    {
        window->openPath(folderOf(home.write("dumped/step0/rank0/dump.json", text)));
        return awaitView();
    }
};

TEST_F(Overflow, TheOriginLeadsToItsLine)
{
    showExample();
    EXPECT_EQ(verdict(), "The first overflow is in Add at sum_of_squares.cpp:" + toText(lineOfSum()) + ".");
    EXPECT_THAT(columnOf(steps()->model(), 2), ElementsAre("", "", "", "", "Origin", "Passes on", "Passes on"));
    EXPECT_EQ(columnOf(steps()->model(), 6).mid(3), QStringList({"6.2 bits", "none", "none", "none"}));
    EXPECT_GE(find<QCustomPlot>("exponentChart")->plottable()->interface1D()->dataCount(), 5);
    doubleClick(steps(), steps()->currentIndex());
    EXPECT_EQ(current().editor().currentLine(), lineOfSum());
}

TEST_F(Overflow, TheOriginLeadsToItsSliceAndItsElement)
{
    OverflowView &view = showExample();
    clickTool(&view, "stepOnTimeline");
    const Timeline &timeline = awaitTimeline(*window);
    ASSERT_TRUE(eventually([&] { return timeline.selection().has_value(); }));
    EXPECT_EQ(timeline.trace().label(*timeline.selection()).location().line, lineOfSum());

    press("Ctrl+E");
    ASSERT_EQ(window->workbench().documents().current(), &view);
    clickTool(&view, "stepInInspector");
    Inspection &inspection = dynamic_cast<InspectorView &>(*window->workbench().documents().current()).inspection();
    ASSERT_TRUE(eventually([&] { return inspection.history() != nullptr; }));
    EXPECT_EQ(inspection.selection(),
              dynamic_cast<const KernelOverflow &>(*view.trail()).eventBehind(*view.current())->element);
}

TEST_F(Overflow, ARunThatDidNotLookIsReplayed)
{
    openExample("add");
    openCases(path("tests/st/cases.json"));
    run();
    auto *results = find<QTreeView>("resultsTree");
    click(results, results->model()->index(0, 0, results->model()->index(0, 0)));
    press("Ctrl+E");
    awaitView();
    EXPECT_EQ(verdict(), "Nothing overflows or underflows.");
    EXPECT_FALSE(find<QAction>("nextNotable")->isEnabled());
}

TEST_F(Overflow, ADumpIsWalkedByKeysChartAndFilter)
{
    OverflowView &view = showDump();
    EXPECT_EQ(view.title(), "dumped/step0/rank0");
    EXPECT_EQ(verdict(), "The first bad node is NPU.squares.0.forward (step 0, rank 0).");
    press("F7");
    awaitStep("Torch.mul.0.forward");
    press("F7");
    awaitStep("NPU.squares.0.forward");

    auto *chart = find<QCustomPlot>("magnitudeChart");
    chart->replot();
    QTest::mouseClick(chart, Qt::LeftButton, {}, {qRound(chart->xAxis->coordToPixel(1)), chart->height() / 2});
    awaitStep("Torch.add.0.forward");
    EXPECT_EQ(steps()->currentIndex().row(), 0);

    press("Ctrl+F");
    type("passes");
    ASSERT_TRUE(eventually([&] { return steps()->model()->rowCount() == 1; }));
    click(steps(), steps()->model()->index(0, 1));
    awaitStep("Torch.mul.0.forward");
    clickTool(&view, "firstOverflow");
    awaitStep("NPU.squares.0.forward");
}

TEST_F(Overflow, AFrameOpensItsLineOrSaysThatTheFileIsElsewhere)
{
    const QString script = home.write("net.py", "a = 1\nb = 2\n");
    home.write(
        "dumped/step0/rank0/stack.json",
        fillIn(R"({"NPU.squares.0.forward": ["File /elsewhere/ops.py, line 9, in f", "File %1, line 2, in g"]})",
               {script})
            .toUtf8());
    OverflowView &view = showDump();
    auto *stack = find<QTreeView>("stepStack");
    click(stack, rowNamed(stack, "ops.py:9"));
    EXPECT_THAT(labelsIn(&view).toStdString(), HasSubstr("/elsewhere/ops.py is not on this machine"));
    clickTool(&view, "stepSource");
    EXPECT_EQ(current().path(), script);
    EXPECT_EQ(current().editor().currentLine(), 2);
}

TEST_F(Overflow, ADamagedDumpShowsWhatWasReadAndCanBeReadAgain)
{
    OverflowView &view = showDump(dumpText().left(dumpText().indexOf("Infinity")));
    EXPECT_THAT(labelsIn(&view).toStdString(), HasSubstr("breaks off at line 3"));
    EXPECT_THAT(verdict().toStdString(), HasSubstr("The rest is unknown"));
    home.write("dumped/step0/rank0/dump.json", dumpText());
    clickTool(&view, "reloadDump");
    EXPECT_EQ(awaitView().trail()->first(), 1);
}

TEST_F(Overflow, ABaselineExcusesUntilItIsDropped)
{
    auto &view = dynamic_cast<DumpView &>(showDump());
    view.setBaseline(home.write("trusted/dump.json", dumpText()));
    EXPECT_EQ(awaitView().trail()->first(), std::nullopt);
    clickTool(&view, "dumpBaseline");
    EXPECT_EQ(awaitView().trail()->first(), 1);
}

TEST_F(Overflow, OneClickMakesACaseThatReplaysTheNode)
{
    openExample("sum_of_squares");
    clickTool(&showDump(), "caseFromDump");
    ASSERT_TRUE(
        eventually([&] { return qobject_cast<CaseFileView *>(window->workbench().documents().current()); }));
    settle();
    EXPECT_EQ(run(), "1 failed");
    EXPECT_THAT(columnOf(&window->session().findings()),
                testing::Contains("sum_of_squares.cpp:" + toText(lineOfSum())));
}

} // namespace
} // namespace oplab
