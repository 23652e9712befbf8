#include "editor/brackets.h"

#include "highlight/highlighter.h"

#include <QString>
#include <QStringView>
#include <QTextBlock>

namespace oplab {
namespace {

constexpr QStringView brackets = u"()[]{}";
constexpr int farthestSearch = 100'000;

std::optional<BracketPair> pairFrom(QTextBlock block, int column)
{
    const qsizetype kind = brackets.indexOf(block.text().at(column));
    const int step = kind % 2 == 0 ? 1 : -1;
    const int start = block.position() + column;
    for (int depth = 0; block.isValid();) {
        const QString text = block.text();
        for (; column >= 0 && column < text.size(); column += step) {
            if (std::abs(block.position() + column - start) > farthestSearch)
                return std::nullopt;
            const int change = text[column] == brackets[kind] ? 1 : text[column] == brackets[kind + step] ? -1 : 0;
            if (change != 0 && !Highlighter::isLiteral(block, column) && (depth += change) == 0)
                return BracketPair{start, block.position() + column};
        }
        block = step > 0 ? block.next() : block.previous();
        column = step > 0 ? 0 : block.length() - 2;
    }
    return BracketPair{start};
}

} // namespace

std::optional<BracketPair> bracketsAt(const QTextCursor &cursor)
{
    const QTextBlock block = cursor.block();
    const QString text = block.text();
    for (const int column : {cursor.positionInBlock(), cursor.positionInBlock() - 1}) {
        if (column >= 0 && column < text.size() && brackets.contains(text[column])
            && !Highlighter::isLiteral(block, column))
            return pairFrom(block, column);
    }
    return std::nullopt;
}

} // namespace oplab
