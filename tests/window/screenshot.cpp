#include "window/timeline_driver.h"

namespace oplab {

// Makes the pictures in docs/. `./dev screenshot` runs it.
namespace {

TEST_F(WindowTest, Screenshot)
{
    window->resize(1360, 860);
    const std::vector<Example> all = examples();
    window->runExample(*std::ranges::find(all, "tail_bug", &Example::folderName));
    ASSERT_EQ(awaitRun(), "1 failed, 1 passed");
    press("F8");
    press("Alt+4");
    auto *findings = find<QTreeView>("findingsTree");
    click(findings, findings->model()->index(0, 0));
    QTest::qWait(700);
    EXPECT_TRUE(window->grab().save(OPLAB_SOURCE_DIR "/docs/window.png"));
    press("Ctrl+W");

    // A kernel in which some cores take an input from the wrong place.
    window->runExample(*std::ranges::find(all, "add", &Example::folderName));
    ASSERT_EQ(awaitRun(), "2 passed");
    open(path("op_kernel/add_custom.cpp"));
    typeOver("m_y[offset]", "m_y[GetBlockIdx() % 8 == 5 ? 0 : offset]");
    ASSERT_EQ(run(), "2 failed");
    press("Ctrl+W");
    press("Ctrl+I");
    QTest::qWait(700);
    clickTool(window.get(), "showCores");
    QTest::qWait(700);
    EXPECT_TRUE(window->grab().save(OPLAB_SOURCE_DIR "/docs/inspector.png"));
    press("Ctrl+W");
    const QString cases = path("tests/st/cases.json");
    writeAtomically(cases, readBytes(cases).replace("[8, 2048]", "[1024, 2048]"));
    open(path("op_kernel/add_custom.cpp"));
    typeOver("m_y[GetBlockIdx() % 8 == 5 ? 0 : offset]", "m_y[offset]");
    ASSERT_EQ(run(), "2 passed");
    press("Ctrl+W");
    press("Ctrl+T");
    press("F11");
    Timeline &timeline = awaitTimeline(*window);
    const std::vector<PathStep> &steps = timeline.analysis().criticalPath;
    timeline.goTo({steps.back().slice.track - 1, 1, 4});
    find<QTabWidget>("profileTabs")->setCurrentWidget(find("sourcePage"));
    QTest::qWait(700);
    EXPECT_TRUE(window->grab().save(OPLAB_SOURCE_DIR "/docs/timeline.png"));
    press("Ctrl+W");
    press("F11");

    applyTheme(Theme::Dark);
    QTest::qWait(700);
    EXPECT_TRUE(current().grab().save(OPLAB_SOURCE_DIR "/docs/case-editor.png"));
    applyTheme(Theme::Light);

    window->runExample(*std::ranges::find(all, "sum_of_squares", &Example::folderName));
    ASSERT_EQ(awaitRun(), "1 failed");
    press("Ctrl+E");
    QTest::qWait(700);
    EXPECT_TRUE(window->grab().save(OPLAB_SOURCE_DIR "/docs/overflow.png"));
}

} // namespace

} // namespace oplab
