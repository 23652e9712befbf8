#pragma once

#include "common/theme.h"

#include <qcustomplot.h>

namespace oplab {

/// A chart with an axis of magnitudes, whose coordinate is their binary logarithm.
class RangeChart : public QCustomPlot
{
protected:
    RangeChart(const QString &name, Qt::Orientation magnitudes);

    /// Adds the plottables and items to an empty chart.
    virtual void fill() = 0;
    void draw();
    QCPItemText *addText(const QString &text, Tone tone, Qt::Alignment alignment);
    /// In place of the axes.
    void showNote(const QString &text);

    void changeEvent(QEvent *event) override;
};

} // namespace oplab
