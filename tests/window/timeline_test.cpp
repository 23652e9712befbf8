#include "core/trace/trace_text.h"
#include "window/tensor_files.h"
#include "window/timeline_driver.h"

#include <QApplication>
#include <QFileDialog>
#include <QHeaderView>
#include <QPlainTextEdit>
#include <QScrollBar>
#include <QToolTip>
#include <QTreeView>

namespace oplab {
namespace {

using testing::Contains;
using testing::ElementsAre;

class Timelines : public WindowTest
{
public:
    /// Two lanes of 100 slices, one every 10 µs, from 0 to 998.
    Timeline &openPlain()
    {
        QByteArrayList events;
        for (int index = 0; index < 200; ++index)
            events << sliceEvent(index % 50 == 7 ? "Rare" : "Common", QByteArray::number(index / 2 * 10), "8",
                                 index % 2 == 0 ? R"("upper")" : R"("lower")");
        window->openPath(home.write("plain.json", listOf(events)));
        return awaitTimeline(*window);
    }

    Timeline &showAdd()
    {
        openExample("add");
        open(path("op_kernel/add_custom.cpp"));
        EXPECT_EQ(run(), "2 passed");
        press("Ctrl+T");
        return awaitTimeline(*window);
    }

    TimelineCanvas &canvas() const { return *find<TimelineCanvas>("timelineCanvas"); }
    Timeline &timeline() const { return currentTimelineView(*window).panes()->timeline(); }
    QString selectedName() const { return timeline().trace().label(timeline().selection().value()).title(); }

    QPoint placeOf(SliceRef ref) const
    {
        const Slice &slice = timeline().trace().slice(ref);
        const LaneLayout::Stripe stripe = timeline().lanes().stripeOf(ref).value();
        const CanvasGeometry geometry = canvas().canvasGeometry();
        return {qRound(geometry.axis().xOf(slice.start + slice.duration() / 2)),
                geometry.screenY(stripe.top) + stripe.height / 2};
    }

    /// The longest of that title on the core that is unfolded.
    SliceRef sliceNamed(const QString &title) const
    {
        const Trace &trace = timeline().trace();
        const Group &core = trace.groups[timeline().analysis().bottleneck.core];
        return std::ranges::max(slicesOf(trace, labelsMatching(trace, {title, true, true}), core.tracks, {}), {},
                                [&](SliceRef ref) { return trace.slice(ref).duration(); });
    }

    void clickAt(QPoint place) const { QTest::mouseClick(canvas().viewport(), Qt::LeftButton, {}, place); }

    void drag(QWidget *widget, QPoint from, QPoint to, Qt::KeyboardModifiers keys = {}) const
    {
        QTest::mousePress(widget, Qt::LeftButton, keys, from);
        QTest::mouseMove(widget, to);
        QTest::mouseRelease(widget, Qt::LeftButton, keys, to);
    }

    void pickAt(QWidget *widget, QPoint place, const QString &text)
    {
        onNextPopup([text](QWidget *menu) { pick(menu, {text}); });
        QContextMenuEvent event(QContextMenuEvent::Mouse, place, widget->mapToGlobal(place));
        QApplication::sendEvent(widget, &event);
    }

    void showTab(const QString &title) const
    {
        QTabBar *bar = find<QTabWidget>("profileTabs")->tabBar();
        for (int tab = 0; tab < bar->count(); ++tab) {
            if (bar->tabText(tab) == title)
                QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
        }
        EXPECT_EQ(bar->tabText(bar->currentIndex()), title);
    }

    QString currentCell(const char *table, int column) const
    {
        return find<QTreeView>(table)->currentIndex().siblingAtColumn(column).data().toString();
    }

    QStringList shownRange() const
    {
        return {find<QLineEdit>("viewStart")->text(), find<QLineEdit>("viewEnd")->text()};
    }
};

TEST_F(Timelines, ZoomsAroundThePointerPansAndUndoes)
{
    const Timeline &shown = openPlain();
    const QPoint place = placeOf({0, 0, 30});
    QWheelEvent wheel(place, canvas().mapToGlobal(place), {}, {0, 600}, Qt::NoButton, {}, Qt::NoScrollPhase, false);
    QApplication::sendEvent(canvas().viewport(), &wheel);
    EXPECT_LT(shown.view().length(), shown.trace().span / 4);
    EXPECT_NEAR(placeOf({0, 0, 30}).x(), place.x(), 3);
    drag(canvas().viewport(), place, place + QPoint(100, 0));
    EXPECT_NEAR(placeOf({0, 0, 30}).x(), place.x() + 100, 3);

    const TickRange before = shown.view();
    press("D");
    EXPECT_GT(shown.view().start, before.start);
    press("A");
    EXPECT_EQ(shown.view(), before);
    press("W");
    EXPECT_LT(shown.view().length(), before.length());
    press("S");
    EXPECT_NEAR(shown.view().length(), before.length(), 2);

    const QStringList zoomed = shownRange();
    press("0");
    EXPECT_THAT(shownRange(), ElementsAre("0.000", "998.000"));
    press("Backspace");
    EXPECT_EQ(shownRange(), zoomed);
}

TEST_F(Timelines, TheFieldsAndTheOverviewSetTheRange)
{
    const Timeline &shown = openPlain();
    enter(find<QLineEdit>("viewStart"), "100");
    enter(find<QLineEdit>("viewEnd"), " 0.25 MS");
    EXPECT_THAT(shownRange(), ElementsAre("100.000", "250.000"));
    enter(find<QLineEdit>("viewEnd"), "soon");
    EXPECT_TRUE(find("viewEnd")->property("isInvalid").toBool());
    EXPECT_EQ(shown.view().end, 250'000'000);

    QWidget *overview = find("overview");
    drag(overview, {overview->width() / 2, 9}, {overview->width(), 9});
    EXPECT_NEAR(shown.view().start, shown.trace().span / 2.0, 2e6);
    EXPECT_EQ(shown.view().end, shown.trace().span);

    onNextPopup([](QWidget *) { press("Return"); });
    choose(find<QComboBox>("timeUnit"), "cycles");
    EXPECT_EQ(shownRange().last(), "1,796,400");
}

TEST_F(Timelines, FiltersFoldsAndPinsLanes)
{
    const LaneLayout &lanes = openPlain().lanes();
    const int upper = placeOf({1, 0, 0}).y();
    clickAt({TimelineCanvas::namesWidth - 10, upper});
    EXPECT_EQ(lanes.nameOf(lanes.bands().front().lane), "upper");
    clickAt({TimelineCanvas::namesWidth - 10, placeOf({1, 0, 0}).y()});
    EXPECT_EQ(lanes.pinnedHeight(), 0);

    clickAt({30, canvas().canvasGeometry().rulerHeight + 5});
    EXPECT_EQ(lanes.bands().size(), 1);
    pickAt(canvas().viewport(), {300, 200}, "Unfold All");
    retype(find<QLineEdit>("laneFilter"), "UPP");
    EXPECT_THAT(lanes.shownTracks(), ElementsAre(1));
}

TEST_F(Timelines, SearchGoesBothWaysAndWraps)
{
    const Timeline &shown = openPlain();
    press("Ctrl+F");
    type("rare");
    press("Return");
    const auto counts = [this](const char *text) {
        return eventually([&] { return find<QLabel>("matchCount")->text() == text; });
    };
    EXPECT_TRUE(counts("1 of 4"));
    press("F3");
    EXPECT_TRUE(counts("2 of 4"));
    EXPECT_EQ(shown.trace().slice(shown.selection().value()).start, 280'000'000);
    clickTool(window.get(), "previousMatch");
    press("Shift+F3");
    EXPECT_TRUE(counts("4 of 4"));
}

TEST_F(Timelines, ARangeGivesTotalsThatCanBeExported)
{
    const Timeline &shown = openPlain();
    drag(canvas().viewport(), placeOf({0, 0, 10}), placeOf({0, 0, 20}), Qt::ShiftModifier);
    auto *totals = find<QTreeView>("totals");
    ASSERT_TRUE(eventually([&] { return columnOf(totals->model(), 3) == QStringList{"11"}; }));
    EXPECT_NEAR(columnOf(find<QTreeView>("pipes")->model(), 1).first().chopped(1).toDouble(), 80, 1);
    press("F");
    EXPECT_EQ(shown.view(), shown.region().value().range);
    press("M");
    EXPECT_EQ(shown.markers().size(), 1);

    onNextPopup([](QWidget *menu) { pick(menu, {"Export as CSV…"}); });
    onNextPopup([this](QWidget *dialog) { enter(named<QLineEdit>(dialog, "fileNameEdit"), home.path("t.csv")); });
    QContextMenuEvent event(QContextMenuEvent::Mouse, {5, 5}, totals->mapToGlobal(QPoint(5, 5)));
    QApplication::sendEvent(totals->viewport(), &event);
    EXPECT_THAT(readText(home.path("t.csv")), Mentions("Line\nCommon,7 / lower,"));
}

TEST_F(Timelines, SaysWhatItCouldNotRead)
{
    const QByteArray text = listOf({sliceEvent("<b>a</b>", "0", "1"), sliceEvent("b", "1", "1")});
    window->openPath(home.write("cut.json", text.chopped(9)));
    EXPECT_EQ(awaitTimeline(*window).trace().sliceCount, 1);
    EXPECT_THAT(labelsIn(window.get()), Mentions("cut off inside an event"));

    window->openPath(home.write("visualize_data.bin", "no blocks at all"));
    ASSERT_TRUE(eventually([this] { return find<QPushButton>("stopLoading")->text() == "Try Again"; }));
    EXPECT_THAT(labelsIn(window.get()), Mentions("is not a visualize_data.bin"));
}

TEST_F(Timelines, LoadingCanBeCancelledAndTriedAgain)
{
    const QString file = home.write("t.json", listOf({sliceEvent("a", "0", "1")}));
    const auto isHeld = std::make_shared<std::atomic<bool>>(true);
    openExample("add");
    window->workbench().documents().adopt(new TimelineView(file, {}, [=](const Cancellation &cancellation) {
        for (; *isHeld; QThread::msleep(1))
            cancellation.throwIfRequested();
        return file;
    }));
    EXPECT_TRUE(eventually([this] { return find("loadProgress")->isVisible(); }));
    click(find("stopLoading"));
    EXPECT_THAT(labelsIn(window.get()), Mentions("cancelled"));
    *isHeld = false;
    click(find("stopLoading"));
    EXPECT_EQ(awaitTimeline(*window).trace().sliceCount, 1);
}

TEST_F(Timelines, AWaitLeadsToItsCauseAndASliceToItsCode)
{
    showAdd();
    EXPECT_THAT(find<QLabel>("origin")->text(), Mentions("Modelled"));
    const QPoint wait = placeOf(sliceNamed("WAIT_FLAG (DeQue)"));
    clickAt(wait);
    EXPECT_THAT(labelsIn(find("sliceDetails")), Mentions(" waited "));
    pickAt(canvas().viewport(), wait, "Go to What It Waited For");
    EXPECT_EQ(timeline().trace().label(timeline().selection().value()).kind, SliceKind::Work);

    const QPoint add = placeOf(sliceNamed("Add"));
    QHelpEvent hover(QEvent::ToolTip, add, canvas().mapToGlobal(add));
    QApplication::sendEvent(canvas().viewport(), &hover);
    EXPECT_THAT(QToolTip::text(), testing::AllOf(Mentions("modelled"), Mentions("Bytes"), Mentions("DataCopy")));
    QToolTip::hideText();

    pickAt(canvas().viewport(), add, "Show in the Instruction List");
    EXPECT_EQ(currentCell("instructions", 3), "Add");
    pickAt(canvas().viewport(), add, "Show the Disassembly");
    EXPECT_TRUE(eventually([this] { return currentCell("disassembly", 3).startsWith("call"); }));
    pickAt(canvas().viewport(), add, "Show the Source Line");
    auto *source = find<QPlainTextEdit>("costEditor");
    EXPECT_THAT(source->textCursor().block().text(), Mentions("Add(z, x, y, length);"));

    focusOn(source);
    press("Down");
    EXPECT_EQ(selectedName(), "SET_FLAG (EnQue)");
    click(find("editSource"));
    EXPECT_THAT(current().editor().textCursor().block().text(), Mentions("m_zQueue.EnQue(z);"));
}

TEST_F(Timelines, ShowsTheCriticalPathAndTheMetrics)
{
    const Timeline &shown = showAdd();
    showTab("Critical Path");
    EXPECT_TRUE(shown.overlays().criticalPath);
    auto *steps = find<QTreeView>("criticalPath");
    click(steps, steps->model()->index(1, 0));
    EXPECT_EQ(selectedName(), "START_UP");

    showTab("Metrics");
    choose(find<QComboBox>("metricTable"), "Memory");
    EXPECT_THAT(columnOf(find<QTreeView>("metrics")->model(), 2), testing::Each("NA"));
    EXPECT_TRUE(find("metricChart")->isVisible());
}

TEST_F(Timelines, ComparesWithAnEarlierRunAndWarnsOfAnotherSetUp)
{
    openExample("add");
    open(path("op_kernel/add_custom.cpp"));
    ASSERT_EQ(run(), "2 passed");
    typeOver("Add(z, x, y, length);", "Add(z, x, y, length); Adds(z, z, T(0), length);");
    ASSERT_EQ(run(), "2 passed");
    press("Ctrl+T");
    Timeline &shown = awaitTimeline(*window);
    onNextPopup([](QWidget *menu) { pick(menu, {menu->actions().first()->text()}); });
    clickTool(window.get(), "profileMenu");
    ProfilePanes &panes = *currentTimelineView(*window).panes();
    ASSERT_TRUE(eventually([&] { return panes.baseline() != nullptr; }));
    EXPECT_THAT(columnOf(find<QTreeView>("comparison")->model()), Contains(Mentions("Adds on VECTOR")));
    EXPECT_FALSE(find("setupWarning")->isVisible());
    clickTool(window.get(), "zoomIn");
    EXPECT_EQ(panes.baseline()->view(), shown.view());

    const QString other = home.write("other.json", listOf({sliceEvent("a", "0", "1")}));
    onNextPopup([](QWidget *menu) { pick(menu, {"With a File…"}); });
    onNextPopup([&](QWidget *dialog) { enter(named<QLineEdit>(dialog, "fileNameEdit"), other); });
    clickTool(window.get(), "profileMenu");
    EXPECT_TRUE(eventually([this] { return labelsIn(window.get()).contains("Not like for like"); }));
}

TEST_F(Timelines, AnOpenTimelineOffersALaterRun)
{
    const QString earlier = showAdd().profile().path;
    ASSERT_EQ(run(), "2 passed");
    const std::size_t tabs = window->workbench().documents().views().size();
    clickButton(window.get(), "Compare the Latest with It");
    EXPECT_NE(awaitTimeline(*window).profile().path, earlier);
    ProfilePanes &panes = *currentTimelineView(*window).panes();
    ASSERT_TRUE(eventually([&] { return panes.baseline() != nullptr; }));
    EXPECT_EQ(panes.baseline()->profile().path, earlier);
    EXPECT_EQ(window->workbench().documents().views().size(), tabs);
}

TEST_F(Timelines, AnElementsHistoryLeadsToItsSlice)
{
    openExample("add");
    open(path("op_kernel/add_custom.cpp"));
    typeOver("Add(z, x, y, length);", "if (GetBlockIdx() == 3) Sub(z, x, y, length); else Add(z, x, y, length);");
    ASSERT_EQ(run(), "2 failed");
    press("Ctrl+I");
    awaitInspector(*window);
    auto *history = find<QTreeView>("historyTree");
    QModelIndexList rows;
    ASSERT_TRUE(eventually([&] {
        rows = history->model()->match(history->model()->index(0, 0), Qt::DisplayRole, "Sub", 1,
                                       Qt::MatchContains | Qt::MatchRecursive);
        return !rows.isEmpty();
    }));
    click(history, rows.first().siblingAtColumn(history->header()->logicalIndex(0)));
    const Timeline &shown = awaitTimeline(*window);
    EXPECT_EQ(selectedName(), "Sub");
    EXPECT_EQ(shown.trace().tracks[shown.selection().value().track].group, 3);
}

} // namespace
} // namespace oplab
