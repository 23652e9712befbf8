#pragma once

#include "overflow/trail.h"
#include "range_chart.h"

namespace oplab {

/// What MagnitudeChart draws. It is made away from the UI thread. Keys are steps, from 1.
struct MagnitudeSeries
{
    using Points = QSharedPointer<QCPGraphDataContainer>;

    /// Where a step that overflows stands: the lowest limit, or the largest finite value if that is higher. A wider
    /// type's limit would squeeze all else into a line.
    double ceiling = 0;
    Points largest = Points::create();
    Points limits = Points::create();
    std::map<Role, Points> marks;
    std::size_t steps = 0;
    /// Such as "float16, float32".
    QString types;

    static MagnitudeSeries of(const OverflowTrail &trail, const Cancellation &cancellation);
};

/// The largest magnitude of each step, against the largest number of its type.
class MagnitudeChart : public RangeChart
{
    Q_OBJECT

public:
    MagnitudeChart();

    void showSeries(MagnitudeSeries series);
    void markStep(std::size_t index);

signals:
    void stepClicked(std::size_t index);

private:
    void fill() override;
    void showWhole();
    void clickAt(QPointF pixel);

    MagnitudeSeries m_series;
    std::size_t m_marked = 0;
    QPoint m_pressPosition;
};

} // namespace oplab
