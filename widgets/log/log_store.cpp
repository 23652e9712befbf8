#include "log/log_store.h"

#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>

namespace oplab {

QString LogStore::fitted(QString text)
{
    static const QRegularExpression colorCode(R"(\x1b\[[0-9;]*[A-Za-z])");
    if (text.size() > longestLine)
        text = text.first(longestLine) + u'…';
    if (text.contains(u'\x1b'))
        text.remove(colorCode);
    return text;
}

void LogStore::append(LogEntry entry)
{
    m_characters += entry.line.text.size();
    m_entries.push_back(std::move(entry));
    while (m_entries.size() > lineLimit || m_characters > characterLimit) {
        m_characters -= m_entries.front().line.text.size();
        m_entries.pop_front();
        ++m_droppedCount;
    }
}

std::vector<LogLine> printedLines(const CaseResult &result)
{
    std::vector<LogLine> lines;
    QFile file(result.logPath);
    if (!QFileInfo(result.logPath).isFile() || !file.open(QIODevice::ReadOnly | QIODevice::Text))
        return lines;
    if (const qint64 skipped = file.size() - qint64{LogStore::characterLimit}; skipped > 0 && file.seek(skipped))
        file.readLine();
    for (QTextStream stream(&file); !stream.atEnd();)
        lines.push_back(LogLine::printed(LogStore::fitted(stream.readLine())));
    return lines;
}

std::vector<LogLine> closingLines(const CaseResult &result, bool withTablesOfPasses, const QString &projectPath)
{
    std::vector<LogLine> lines;
    for (const LogLine &line : resultLines(result, withTablesOfPasses))
        std::ranges::move(fittedLines(line), std::back_inserter(lines));
    for (LogLine &line : lines) {
        if (projectPath.isEmpty() || !line.text.startsWith(projectPath + u'/'))
            continue;
        // A relative path is a link only if it has no blank.
        if (const QString rest = line.text.mid(projectPath.size() + 1); !rest.section(u':', 0, 0).contains(u' '))
            line.text = rest;
    }
    return lines;
}

std::vector<LogLine> fittedLines(const LogLine &line)
{
    std::vector<LogLine> lines;
    for (const QString &text : line.text.split(u'\n'))
        lines.push_back({LogStore::fitted(text), line.level});
    return lines;
}

} // namespace oplab
