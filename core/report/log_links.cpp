#include "log_links.h"

#include <QDir>
#include <QRegularExpression>

namespace oplab {
namespace {

/// Each try asks the file system, and a line is looked at whenever it is drawn.
constexpr int triesPerLine = 16;

bool startsWord(const QString &line, qsizetype position)
{
    return position == 0 || QStringView(u" \t\"'([<=\uFF1A").contains(line[position - 1]);
}

/// Where a path that ends at `end` could start, the longest first.
std::vector<qsizetype> possibleStarts(const QString &line, qsizetype from, qsizetype end, bool mayBeRelative)
{
    std::vector<qsizetype> starts;
    qsizetype lastWord = -1;
    for (qsizetype position = from; position < end; ++position) {
        if (!startsWord(line, position))
            continue;
        lastWord = position;
        if (line[position] == u'/')
            starts.push_back(position);
    }
    if (mayBeRelative && lastWord >= 0 && line[lastWord] != u'/'
        && line.sliced(lastWord, end - lastWord).contains(u'.'))
        starts.push_back(lastWord);
    return starts;
}

} // namespace

std::vector<LogLink> linksIn(const QString &line, const QString &folder)
{
    static const QRegularExpression pathEnd(R"((?::|", line )(\d{1,9})(?::\d+)?|(?: \([^()/]*\))?$)");
    std::vector<LogLink> links;
    qsizetype from = 0;
    int tries = 0;
    for (const QRegularExpressionMatch &end : pathEnd.globalMatch(line)) {
        const bool hasLine = end.capturedLength(1) > 0;
        for (const qsizetype start : possibleStarts(line, from, end.capturedStart(), hasLine)) {
            if (++tries > triesPerLine)
                return links;
            const QString path =
                QDir::cleanPath(QDir(folder).filePath(line.sliced(start, end.capturedStart() - start)));
            if (!QFileInfo(path).isFile())
                continue;
            from = hasLine ? end.capturedEnd() : end.capturedStart();
            links.push_back({start, from - start, {path, end.captured(1).toInt()}});
            break;
        }
    }
    return links;
}

} // namespace oplab
