#pragma once

#include <QString>
#include <QStringList>

#include <optional>
#include <vector>

namespace oplab {

/// A table of a profile, as text.
struct MetricTable
{
    QString title;
    QStringList columns;
    /// Each as long as `columns`.
    std::vector<QStringList> rows;

    /// The first of these that it has, in any letter case; or -1.
    qsizetype columnNamed(const QStringList &names) const;
    /// Nothing for NA, or any other text.
    std::optional<double> numberAt(std::size_t row, qsizetype column) const;

    struct Spread
    {
        double mean = 0;
        double least = 0;
        double most = 0;
    };
    /// Over the rows that have a number. Nothing if none has, or if the column only names its rows.
    std::optional<Spread> spreadOf(qsizetype column) const;
};

/// Rows with more or fewer cells than the heading are counted in `problems`. Throws Error.
MetricTable readMetricCsv(const QString &path, QStringList &problems);

/// Whether the first line of a CSV file has the columns of one of the vendor's profiles.
bool isMetricCsv(const QString &path);

/// As CSV. Text that a spreadsheet would take for a formula gets an apostrophe in front.
QString spreadsheetText(const QStringList &columns, const std::vector<QStringList> &rows);

} // namespace oplab
