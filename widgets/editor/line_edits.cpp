#include "line_edits.h"
#include "highlight/highlighter.h"

#include <QString>
#include <QTextBlock>

#include <algorithm>
#include <functional>
#include <vector>

namespace oplab {
namespace {

constexpr int indentWidth = 4;

QString indentOf(const QString &line)
{
    return line.left(std::ranges::find_if_not(line, [](QChar next) { return next == u' ' || next == u'\t'; })
                     - line.begin());
}

std::vector<QTextBlock> linesOf(const QTextCursor &cursor)
{
    std::vector<QTextBlock> lines = {cursor.document()->findBlock(cursor.selectionStart())};
    while (lines.back().next().isValid() && lines.back().next().position() < cursor.selectionEnd())
        lines.push_back(lines.back().next());
    return lines;
}

void editLines(QTextCursor cursor, const std::function<void(QTextCursor &, const QString &)> &edit)
{
    cursor.beginEditBlock();
    for (const QTextBlock &line : linesOf(cursor)) {
        QTextCursor start(line);
        if (!line.text().trimmed().isEmpty())
            edit(start, line.text());
    }
    cursor.endEditBlock();
}

void removeAhead(QTextCursor &cursor, qsizetype count)
{
    cursor.setPosition(cursor.position() + static_cast<int>(count), QTextCursor::KeepAnchor);
    cursor.removeSelectedText();
}

} // namespace

void breakLine(QTextCursor &cursor, Language language)
{
    cursor.beginEditBlock();
    cursor.removeSelectedText();
    const QString before = cursor.block().text().left(cursor.positionInBlock());
    const QString after = cursor.block().text().mid(cursor.positionInBlock());
    const QString indent = indentOf(before);
    const QString last = before.trimmed().right(1);
    const bool opens = last == "{" || last == "[" || (language == Language::Python && last == ":");
    cursor.insertText(u'\n' + indent
                      + (!opens                   ? QString()
                         : indent.endsWith(u'\t') ? "\t"
                                                  : QString(indentWidth, u' ')));
    const int inside = cursor.position();
    if (opens && (after.startsWith(u'}') || after.startsWith(u']')))
        cursor.insertText(u'\n' + indent);
    cursor.endEditBlock();
    cursor.setPosition(inside);
}

void indentLines(QTextCursor &cursor)
{
    if (!cursor.hasSelection())
        cursor.insertText(QString(indentWidth - cursor.positionInBlock() % indentWidth, u' '));
    else
        editLines(cursor, [](QTextCursor &start, const QString &line) {
            start.insertText(line.startsWith(u'\t') ? "\t" : QString(indentWidth, u' '));
        });
}

void unindentLines(const QTextCursor &cursor)
{
    editLines(cursor, [](QTextCursor &start, const QString &line) {
        removeAhead(start, line.startsWith(u'\t') ? 1 : std::min<qsizetype>(indentOf(line).size(), indentWidth));
    });
}

void toggleComment(const QTextCursor &cursor, Language language)
{
    const QString sign = language == Language::Cpp || language == Language::Json ? "//" : "#";
    const bool areComments = std::ranges::all_of(linesOf(cursor), [&](const QTextBlock &line) {
        return line.text().trimmed().isEmpty() || line.text().trimmed().startsWith(sign);
    });
    editLines(cursor, [&](QTextCursor &start, const QString &line) {
        const qsizetype indent = indentOf(line).size();
        start.setPosition(start.position() + static_cast<int>(indent));
        if (areComments)
            removeAhead(start, sign.size() + (line.mid(indent).startsWith(sign + u' ') ? 1 : 0));
        else
            start.insertText(sign + u' ');
    });
}

} // namespace oplab
