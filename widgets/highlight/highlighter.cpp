#include "highlighter.h"

#include <QFileInfo>
#include <QTextDocument>

namespace oplab {
namespace {

constexpr int literalProperty = QTextFormat::UserProperty;
constexpr int turnMilliseconds = 8;
constexpr qsizetype longestColoredLine = 10'000;

} // namespace

Language languageOf(const QString &path)
{
    static const QStringList cppSuffixes = {"asc", "c", "cc", "cce", "cpp", "cxx", "h", "hh", "hpp", "inc"};
    const QString suffix = QFileInfo(path).suffix().toLower();
    if (cppSuffixes.contains(suffix))
        return Language::Cpp;
    return suffix == "json" ? Language::Json : suffix == "py" ? Language::Python : Language::Other;
}

Highlighter::Highlighter(QTextDocument *document) : QSyntaxHighlighter(document)
{
    m_nextTurn.setSingleShot(true);
    connect(&m_nextTurn, &QTimer::timeout, this, &Highlighter::takeTurn);
    // Qt would visit every line of an edit at once, and one edit may span a whole file.
    disconnect(document, &QTextDocument::contentsChange, this, nullptr);
    connect(document, &QTextDocument::contentsChange, this, [this](int position, int, int added) {
        // Queued, so that it comes before the repaint.
        if (m_firstOutdated.isNull())
            QMetaObject::invokeMethod(this, &Highlighter::takeTurn, Qt::QueuedConnection);
        markOutdated(position, position + added);
    });
}

void Highlighter::setDark(bool isDark)
{
    if (std::exchange(m_isDark, isDark) != isDark)
        markOutdated(0, document()->characterCount());
}

bool Highlighter::isLiteral(const QTextBlock &block, int column)
{
    return std::ranges::any_of(block.layout()->formats(), [&](const QTextLayout::FormatRange &range) {
        return column >= range.start && column < range.start + range.length
               && range.format.boolProperty(literalProperty);
    });
}

void Highlighter::colorSpan(qsizetype start, qsizetype length, QTextCharFormat format, bool isLiteral)
{
    format.setProperty(literalProperty, isLiteral);
    setFormat(static_cast<int>(start), static_cast<int>(length), format);
}

void Highlighter::highlightBlock(const QString &text)
{
    if (!m_turn.isValid()) {
        m_turn.start();
        m_nextTurn.start();
    }
    // A state left as it was also ends Qt's march through the following lines.
    if (m_turn.hasExpired(turnMilliseconds))
        markOutdated(currentBlock().position(), currentBlock().position());
    else
        setCurrentBlockState(text.size() > longestColoredLine ? previousBlockState()
                                                              : highlightLine(text, previousBlockState()));
}

void Highlighter::markOutdated(int from, int to)
{
    const auto cursorAt = [this](int position) {
        QTextCursor cursor(document());
        cursor.setPosition(std::min(position, document()->characterCount() - 1));
        return cursor;
    };
    if (m_firstOutdated.isNull() || from < m_firstOutdated.position())
        m_firstOutdated = cursorAt(from);
    if (m_lastOutdated.isNull() || to > m_lastOutdated.position())
        m_lastOutdated = cursorAt(to);
    if (!m_nextTurn.isActive())
        m_nextTurn.start();
}

void Highlighter::takeTurn()
{
    m_turn.start();
    // Qt would announce new colours as if they were edits.
    const QSignalBlocker quiet(document());
    QTextBlock block = std::exchange(m_firstOutdated, {}).block();
    const int last = std::exchange(m_lastOutdated, {}).position();
    const auto isOutdated = [&] { return block.isValid() && block.position() <= last; };
    for (; isOutdated() && !m_turn.hasExpired(turnMilliseconds); block = block.next())
        rehighlightBlock(block);
    if (isOutdated())
        markOutdated(block.position(), last);
    m_turn.invalidate();
}

} // namespace oplab
