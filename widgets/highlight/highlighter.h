#pragma once

#include <QElapsedTimer>
#include <QSyntaxHighlighter>
#include <QTextCursor>
#include <QTimer>

namespace oplab {

enum class Language : std::uint8_t { Other, Json, Cpp, Python };

Language languageOf(const QString &path);

/// Colours a document a few milliseconds at a time, so that a long one never holds up the window.
class Highlighter : public QSyntaxHighlighter
{
public:
    void setDark(bool isDark);
    bool isFinished() const { return !m_nextTurn.isActive(); }

    /// Whether the character was coloured as part of a string or a comment.
    static bool isLiteral(const QTextBlock &block, int column);

protected:
    explicit Highlighter(QTextDocument *document);

    /// Colours one line through colorSpan(), and returns the state at its end. The first line's is -1.
    virtual int highlightLine(const QString &text, int previousState) = 0;
    void colorSpan(qsizetype start, qsizetype length, QTextCharFormat format, bool isLiteral);
    bool isDark() const { return m_isDark; }

private:
    void highlightBlock(const QString &text) final;
    void markOutdated(int from, int to);
    void takeTurn();

    bool m_isDark = false;
    /// Valid from the first line coloured until the event loop runs again.
    QElapsedTimer m_turn;
    QTimer m_nextTurn;
    /// The lines from one to the other are out of date. Null if none is.
    QTextCursor m_firstOutdated;
    QTextCursor m_lastOutdated;
};

/// KSyntaxHighlighting where the build found it, else a small stand-in. The document owns the result.
Highlighter *makeHighlighter(QTextDocument *document, const QString &path);

} // namespace oplab
