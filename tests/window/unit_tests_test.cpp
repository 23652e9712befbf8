#include "window/timeline_driver.h"

#include <QDir>
#include <QLineEdit>
#include <QListWidget>
#include <QTreeView>

namespace oplab {
namespace {

using testing::HasSubstr;

class UnitTests : public WindowTest
{
public:
    static constexpr const char *addTest = "testcases/ut/ops_test/add/test_add_impl.py";

    void pickFromProject(const QString &row, const QStringList &texts, std::function<void(QWidget *)> then = {})
    {
        auto *tree = find<QTreeView>("projectTree");
        ASSERT_TRUE(eventually([&] { return rowNamed(tree, row).isValid(); }));
        tree->scrollTo(rowNamed(tree, row));
        openMenu(tree, rowNamed(tree, row), texts, std::move(then));
    }

    void awaitFile(const QString &name) const
    {
        EXPECT_TRUE(eventually([&] {
            const DocumentView *view = window->workbench().documents().current();
            return view && view->title() == name;
        }));
    }
};

TEST_F(UnitTests, AFolderRunsFromTheTreeAndRunRepeatsIt)
{
    openExample("dsl_add");
    pickFromProject("ops_test", {"Run 'add' UT Impl"});
    EXPECT_EQ(awaitRun(), "4 passed");

    open(path("tbe/impl/add.py"));
    typeOver("tbe.vadd", "tbe.vsub");
    EXPECT_EQ(run(), "3 failed, 1 passed");
    press("Ctrl+I");
    Inspection &inspection = dynamic_cast<InspectorView &>(*window->workbench().documents().current()).inspection();
    ASSERT_TRUE(eventually([&] { return inspection.tensor() != nullptr; }));
    EXPECT_EQ(inspection.tensor()->rule().standard, Standard::Ut);
    EXPECT_GT(inspection.tensor()->errorCount(), 0);
    EXPECT_FALSE(find("saveTolerance")->isVisibleTo(find("saveTolerance")->parentWidget()));
    press("Ctrl+Shift+R");
    EXPECT_EQ(awaitRun(), "Selected cases: 3 failed");
}

TEST_F(UnitTests, CoverageReachesTheLog)
{
    openExample("dsl_add");
    pickFromProject("test_add_impl.py", {"Run with Coverage", "'add' UT Impl"});
    EXPECT_EQ(awaitRun(), "4 passed");
    EXPECT_TRUE(window->session().run().coverage.value().files.contains(path("tbe/impl/add.py")));
    EXPECT_THAT(logLines().join(u'\n').toStdString(), HasSubstr("coverage/index.html"));
}

TEST_F(UnitTests, ATikTimelineLeadsToPython)
{
    window->runExample(examples().at(5));
    EXPECT_THAT(awaitRun().toStdString(), testing::Not(HasSubstr("failed")));
    auto *results = find<QTreeView>("resultsTree");
    click(results, results->model()->index(0, 0, results->model()->index(0, 0)));
    press("Ctrl+T");
    const Timeline &timeline = awaitTimeline(*window);
    const std::vector<PathStep> &steps = timeline.analysis().criticalPath;
    EXPECT_TRUE(std::ranges::any_of(steps, [&](const PathStep &step) {
        return timeline.trace().label(step.slice).location().file == path("tbe/impl/tik_relu.py");
    }));
}

TEST_F(UnitTests, StartersWorkAndOverwriteOnlyWhenTold)
{
    openExample("dsl_add");
    const QByteArray own = readBytes(path(addTest));
    pickFromProject("testcases", {"New Cases", "TBE UT Case…"});
    bool wasAsked = false;
    onNextPopup([&](QWidget *box) {
        EXPECT_THAT(labelsIn(box).toStdString(), HasSubstr(addTest));
        clickButton(box, "Cancel");
        wasAsked = true;
    });
    ASSERT_TRUE(eventually([&] { return wasAsked; }));
    EXPECT_EQ(readBytes(path(addTest)), own);

    pickFromProject("testcases", {"New Cases", "TBE UT Case…"});
    answerNext("overwrite", "Overwrite");
    awaitFile("test_add_impl.py");
    EXPECT_EQ(run(), "1 unchecked");
    open(path("testcases/ut/ops_test/add/test_add_proto.cc"));
    EXPECT_EQ(run(), "1 passed");

    ASSERT_TRUE(QDir(path("testcases/ut/ops_tiling_test")).removeRecursively());
    pickFromProject("testcases", {"New Cases", "TBE OP TILING UT Case…"});
    awaitFile("test_add_tiling.cc");
    EXPECT_EQ(run(), "1 passed");
}

TEST_F(UnitTests, AnAscendCOperatorGetsATilingTest)
{
    openExample("sum_of_squares");
    pickFromProject("op_host", {"New Cases", "TBE OP TILING UT Case…"});
    ASSERT_TRUE(eventually([&] { return QFileInfo::exists(path("testcases/ut/ops_tiling_test")); }));
    awaitFile("test_sum_of_squares_tiling.cc");
    EXPECT_EQ(run(), "1 passed");
}

TEST_F(UnitTests, AConfigurationListsCasesForSelection)
{
    openExample("dsl_add");
    pickFromProject("ops_test", {"Create Run Configuration", "'add' UT Proto…"}, [](QWidget *dialog) {
        auto *names = named<QListWidget>(dialog, "caseNames");
        EXPECT_GT(names->count(), 0);
        choose(named<QComboBox>(dialog, "test_type"), "ut_impl");
        EXPECT_EQ(names->count(), 0);
        click(named(dialog, "loadCaseNames"));
        EXPECT_TRUE(eventually([&] { return names->count() == 4; }));
        QTest::mouseClick(named(dialog, "allCases"), Qt::LeftButton, {}, {6, 10});
        clickButton(dialog, "OK");
    });
    EXPECT_EQ(run(), "Selected cases: 1 passed");
}

} // namespace
} // namespace oplab
