// What holds for both highlighters. It needs nothing of Oplab's but them.

#include "highlight/highlighter.h"

#include <QGuiApplication>
#include <QPlainTextDocumentLayout>
#include <QTextBlock>
#include <QTextDocument>

#include <gtest/gtest.h>

namespace oplab {
namespace {

class Colored
{
public:
    Colored(const QString &path, const QString &text)
        : document(text), highlighter(makeHighlighter(&document, path))
    {
        document.setDocumentLayout(new QPlainTextDocumentLayout(&document));
        finish();
    }

    void finish() const
    {
        do
            QCoreApplication::processEvents();
        while (!highlighter->isFinished());
    }

    QColor colorOf(const QString &word) const
    {
        const QTextCursor found = document.find(word);
        const int column = found.selectionStart() - found.block().position();
        for (const QTextLayout::FormatRange &range : found.block().layout()->formats()) {
            if (column >= range.start && column < range.start + range.length)
                return range.format.foreground().color();
        }
        return {};
    }

    bool isLiteral(const QString &word) const
    {
        const QTextCursor found = document.find(word);
        return Highlighter::isLiteral(found.block(), found.selectionStart() - found.block().position());
    }

    QTextDocument document;
    Highlighter *highlighter;
};

TEST(Highlighter, TellsCodeFromStringsAndCommentsInAKernel)
{
    const Colored kernel("add.cpp", "return call(\"text\"); /* first\nsecond */ after; // rest");
    EXPECT_NE(kernel.colorOf("return"), kernel.colorOf("after"));
    EXPECT_NE(kernel.colorOf("text"), kernel.colorOf("second"));
    for (const char *word : {"text", "first", "second", "rest"})
        EXPECT_TRUE(kernel.isLiteral(word)) << word;
    for (const char *word : {"return", "(", "after"})
        EXPECT_FALSE(kernel.isLiteral(word)) << word;
}

TEST(Highlighter, KnowsPythonAndJson)
{
    const Colored script("ref.PY", "def f():\n    '''one\n    two'''\n    pass # note");
    EXPECT_TRUE(script.isLiteral("two"));
    EXPECT_TRUE(script.isLiteral("note"));
    EXPECT_FALSE(script.isLiteral("pass"));

    const Colored cases("cases.json", "[{\"key[\": \"value\", // note\n\"n\": 12}]");
    EXPECT_NE(cases.colorOf("key"), cases.colorOf("value"));
    EXPECT_TRUE(cases.isLiteral("key"));
    EXPECT_TRUE(cases.isLiteral("note"));
    EXPECT_FALSE(cases.isLiteral("12"));
}

TEST(Highlighter, FollowsTheThemeWithoutEditing)
{
    Colored kernel("add.cpp", "int a; // note");
    kernel.document.setModified(false);
    const QColor light = kernel.colorOf("int");
    kernel.highlighter->setDark(true);
    kernel.finish();
    EXPECT_NE(kernel.colorOf("int"), light);
    EXPECT_FALSE(kernel.document.isModified());
}

TEST(Highlighter, AnEditReachesTheEndOfALongFile)
{
    Colored kernel("add.cpp", QString("int a = 1;\n").repeated(20'000) + "last");
    EXPECT_FALSE(kernel.isLiteral("last"));
    QTextCursor(&kernel.document).insertText("/*");
    kernel.finish();
    EXPECT_TRUE(kernel.isLiteral("last"));
    kernel.document.undo();
    kernel.finish();
    EXPECT_FALSE(kernel.isLiteral("last"));
}

} // namespace
} // namespace oplab

int main(int argc, char **argv)
{
    testing::InitGoogleTest(&argc, argv);
    qputenv("QT_QPA_PLATFORM", "offscreen");
    const QGuiApplication application(argc, argv);
    return RUN_ALL_TESTS();
}
