#include "csv.h"

namespace oplab {

std::vector<CsvRow> splitCsv(const QString &text)
{
    std::vector<CsvRow> rows;
    CsvRow row{{}, 1};
    QString cell;
    bool isQuoted = false;
    int line = 1;
    for (qsizetype place = 0; place <= text.size(); ++place) {
        const bool isEnd = place == text.size();
        const QChar character = isEnd ? u'\n' : text[place];
        const bool endsLine =
            character == u'\n' || (character == u'\r' && QStringView(text).mid(place + 1, 1) != u"\n");
        line += endsLine ? 1 : 0;
        if (character == u'"' && isQuoted && QStringView(text).mid(place + 1, 1) == u"\"") {
            cell += text[++place];
        } else if (character == u'"' && (isQuoted || cell.trimmed().isEmpty())) {
            isQuoted = !isQuoted;
        } else if ((isQuoted && !isEnd) || (character != u',' && !endsLine)) {
            cell += character;
        } else {
            // The vendor quotes shapes twice.
            cell = cell.trimmed();
            row.cells << (cell.size() >= 2 && cell.startsWith(u'"') && cell.endsWith(u'"') ? cell.mid(1).chopped(1)
                                                                                           : cell);
            cell.clear();
            if (endsLine && row.cells.count(QString()) < row.cells.size())
                rows.push_back(row);
            row = endsLine ? CsvRow{{}, line} : std::move(row);
        }
    }
    return rows;
}

} // namespace oplab
