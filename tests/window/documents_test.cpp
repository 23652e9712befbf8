#include "window/driver.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QProcess>
#include <QTextEdit>

namespace oplab {
namespace {

class Documents : public WindowTest
{
public:
    Documents() { focusOn(&open(file).editor()); }

    QString text() const { return current().textDocument()->text(); }

    /// Leaves what a crash does: the copies of unsaved text, and no process that holds their lock.
    void crash()
    {
        const QString copies = home.path(".local/share/oplab/unsaved");
        ASSERT_TRUE(eventually(
            [&] { return QDirIterator(copies, {"*.json"}, QDir::Files, QDirIterator::Subdirectories).hasNext(); }));
        ASSERT_EQ(QProcess::execute("cp", {"-r", copies, home.path("left")}), 0);
        for (QDirIterator locks(home.path("left"), {"*lock"}, QDir::Files); locks.hasNext();)
            QFile::remove(locks.next());
        answerNext("kernel.cpp", "Discard");
        restart();
        ASSERT_EQ(QProcess::execute("cp", {"-rT", home.path("left"), copies}), 0);
    }

    QString file = home.write("kernel.cpp", "int one;\r\nint two;\r\n");
};

TEST_F(Documents, ClosingAsksAboutUnsavedWork)
{
    type("a");
    answerNext("kernel.cpp", "Cancel");
    EXPECT_FALSE(window->close());
    answerNext("kernel.cpp", "Discard");
    press("Ctrl+W");
    focusOn(&open(file).editor());
    type("b");
    answerNext("kernel.cpp", "Save");
    press("Ctrl+W");
    EXPECT_EQ(readBytes(file), "bint one;\r\nint two;\r\n");
}

TEST_F(Documents, FollowsAChangeOnDiskAndAsksWhenBothChanged)
{
    writeAtomically(file, "theirs\n");
    ASSERT_TRUE(eventually([this] { return text() == "theirs\n"; }));
    typeOver("theirs", "mine");
    writeAtomically(file, "theirs again\n");
    ASSERT_TRUE(eventually([this] { return labelsIn(&current()).contains("changed on disk"); }));
    answerNext("changed on disk", "Cancel");
    press("Ctrl+S");
    EXPECT_EQ(readBytes(file), "theirs again\n");
    clickButton(&current(), "Keep Mine");
    press("Ctrl+S");
    EXPECT_EQ(readBytes(file), "mine\n");
}

TEST_F(Documents, FollowsALargeChangeOnDiskAndKeepsTheLine)
{
    press("Down");
    const QByteArray large = QByteArray("int many;\r\n").repeated(40'000);
    writeAtomically(file, large);
    ASSERT_TRUE(eventually([this] { return current().editor().blockCount() > 40'000; }));
    EXPECT_EQ(current().editor().currentLine(), 2);
    EXPECT_FALSE(current().textDocument()->isModified());
    type("x");
    press("Ctrl+S");
    EXPECT_EQ(readBytes(file), QByteArray(large).insert(11, 'x'));
}

TEST_F(Documents, UnsavedWorkSurvivesACrash)
{
    type("unsaved ");
    crash();
    window->restoreUnsaved();
    EXPECT_EQ(current().textDocument()->disk(), TextDocument::Disk::InStep);
    EXPECT_FALSE(window->isWelcomeShown());
    EXPECT_EQ(text(), "unsaved int one;\nint two;\n");
    EXPECT_EQ(readBytes(file), "int one;\r\nint two;\r\n");
    press("Ctrl+Z");
    EXPECT_FALSE(current().textDocument()->isModified());
}

TEST_F(Documents, RestoredWorkDoesNotSilentlyReplaceANewerFile)
{
    type("unsaved ");
    crash();
    writeAtomically(file, "pulled\n");
    window->restoreUnsaved();
    answerNext("changed on disk", "Cancel");
    press("Ctrl+S");
    EXPECT_EQ(readBytes(file), "pulled\n");
    clickButton(&current(), "Reload");
    EXPECT_EQ(text(), "pulled\n");
}

TEST_F(Documents, ClosingAsksAboutAFileThatIsGone)
{
    QFile::remove(file);
    ASSERT_TRUE(eventually([this] { return labelsIn(&current()).contains("no longer on disk"); }));
    answerNext("kernel.cpp", "Save");
    press("Ctrl+W");
    EXPECT_EQ(readBytes(file), "int one;\r\nint two;\r\n");
}

TEST_F(Documents, AFileThatIsNotTextCannotBeDamaged)
{
    const QByteArray bytes = "// \xD6\xD0\xCE\xC4\n";
    focusOn(&open(home.write("gbk.cpp", bytes)).editor());
    type("x");
    press("Ctrl+/");
    press("Ctrl+S");
    EXPECT_THAT(labelsIn(&current()), Mentions("read-only"));
    EXPECT_EQ(readBytes(home.path("gbk.cpp")), bytes);
}

TEST_F(Documents, FindsAndReplaces)
{
    press("Ctrl+H");
    retype(named<QLineEdit>(&current(), "find"), "int");
    retype(find<QLineEdit>("replacement"), "long");
    click(find("replaceAll"));
    EXPECT_EQ(text(), "long one;\nlong two;\n");
    enter(named<QLineEdit>(&current(), "find"), "two");
    press("Esc");
    EXPECT_EQ(current().editor().textCursor().selectedText(), "two");
    press("Ctrl+Z");
    EXPECT_EQ(text(), "int one;\nint two;\n");
}

TEST_F(Documents, GoesToALineAndEditsIt)
{
    answerNextWithText("2");
    press("Ctrl+L");
    press("Ctrl+/");
    EXPECT_EQ(text(), "int one;\n// int two;\n");
    press("Ctrl+/");
    press("End");
    type(" {");
    press("Return");
    type("x");
    press("Ctrl+S");
    EXPECT_EQ(readBytes(file), "int one;\r\nint two; {\r\n    x\r\n");
}

TEST_F(Documents, MarksTheMatchingBracketAndSkipsStrings)
{
    CodeEditor &editor = open(home.write("call.cpp", "(a, \")\", b);\n")).editor();
    focusOn(&editor);
    QTest::qWait(20);
    press("End");
    press("Left");
    QList<int> marked;
    for (const QTextEdit::ExtraSelection &selection : editor.extraSelections()) {
        if (selection.cursor.hasSelection())
            marked << selection.cursor.selectionStart();
    }
    EXPECT_THAT(marked, testing::UnorderedElementsAre(0, 10));
}

} // namespace

} // namespace oplab
