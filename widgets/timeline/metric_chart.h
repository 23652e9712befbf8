#pragma once

#include "trace/metric_table.h"

#include <qcustomplot.h>

class QResizeEvent;

namespace oplab {

/// Bars for a table of metrics. What is NA has no bar, and says so.
class MetricChart : public QCustomPlot
{
public:
    MetricChart();

    /// The columns that are shares of the time, such as aiv_mte2_ratio.
    static QList<qsizetype> ratioColumnsOf(const MetricTable &table);

    /// One bar for each ratio: its mean over the rows.
    void showRatios(const MetricTable &table);
    /// One bar for each row or, of many, for the largest.
    void showColumn(const MetricTable &table, qsizetype column);

protected:
    void changeEvent(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;

private:
    struct Bar
    {
        QString name;
        std::optional<double> value;
    };

    void draw();

    std::vector<Bar> m_bars;
    QString m_title;
};

} // namespace oplab
