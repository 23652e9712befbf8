#pragma once

#include <QStringList>

#include <vector>

namespace oplab {

struct CsvRow
{
    QStringList cells;
    int line = 0;
};

/// Cells come without blanks around them, and empty rows are left out.
std::vector<CsvRow> splitCsv(const QString &text);

} // namespace oplab
