#include "report/saved_run.h"
#include "trace/profile_files.h"
#include "window/timeline_driver.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>

#include <iostream>

namespace oplab {

// Other people's files. They are not ours to ship, so these skip without them.
namespace {

class Samples : public WindowTest
{
protected:
    void SetUp() override
    {
        if (!m_folder.exists())
            GTEST_SKIP() << "no samples: set OPLAB_SAMPLES to their folder";
    }

    QStringList copiesFrom(const QString &subfolder) const
    {
        QStringList copies;
        for (QDirIterator files(m_folder.filePath(subfolder), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString original = files.next();
            copies << home.write(m_folder.relativeFilePath(original), readBytes(original));
        }
        EXPECT_FALSE(copies.isEmpty());
        return copies;
    }

private:
    QDir m_folder{qEnvironmentVariable("OPLAB_SAMPLES", OPLAB_SOURCE_DIR "/../shared/samples")};
};

TEST_F(Samples, EveryCaseFileOpensAndSavesUnchanged)
{
    int designed = 0;
    QStringList files = copiesFrom("st-cases");
    files.removeIf(isSavedRun);
    for (const QString &file : files) {
        SCOPED_TRACE(file.toStdString());
        const QByteArray original = readBytes(file);
        if (auto *view = qobject_cast<CaseFileView *>(&open(file))) {
            settle();
            for (std::size_t row = 0; row < view->draft().cases().size(); ++row)
                press("Down");
            designed += find("case_name")->isVisible() ? 1 : 0;
            press("F4");
        }
        EXPECT_FALSE(current().textDocument()->isModified());
        // Gone from the disk and touched in the editor, so that the save must encode and write it all.
        QFile::remove(file);
        focusOn(&current().editor());
        type("#");
        press("Backspace");
        press("Ctrl+S");
        EXPECT_EQ(readBytes(file), original);
        press("Ctrl+W");
    }
    std::cout << files.size() << " files, of which " << designed << " show in Design\n";
}

TEST_F(Samples, EveryProfileOpensWithAllItsTabs)
{
    for (const QString &file : copiesFrom("profiles")) {
        if (file.endsWith(".md") || file.endsWith("expected.json"))
            continue;
        ASSERT_TRUE(isProfile(file)) << file.toStdString();
        window->openPath(file);
        const Profile &profile = awaitTimeline(*window).profile();
        EXPECT_TRUE(profile.trace.sliceCount > 0 || !profile.tables.empty()) << file.toStdString();
        QTabBar *bar = find<QTabWidget>("profileTabs")->tabBar();
        for (int tab = 0; tab < bar->count(); ++tab) {
            QTest::mouseClick(bar, Qt::LeftButton, {}, bar->tabRect(tab).center());
            QTest::qWait(20);
        }
        press("Ctrl+W");
    }
}

TEST_F(Samples, ReportsOfMsopstReopen)
{
    for (const QString &file : copiesFrom("st-cases/reports")) {
        window->openPath(file);
        EXPECT_THAT(awaitRun().toStdString(), testing::ContainsRegex("[0-9] (passed|failed|unchecked)"));
    }
    EXPECT_GT(find<QTreeView>("resultsTree")->model()->rowCount(), 0);
}

} // namespace

} // namespace oplab
