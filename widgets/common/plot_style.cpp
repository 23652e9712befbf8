#include "plot_style.h"

#include "theme.h"
#include <QGuiApplication>
#include <qcustomplot.h>

namespace oplab {

void stylePlot(QCustomPlot &plot)
{
    QFont small = plot.font();
    small.setPixelSize(11);
    plot.setBackground(QGuiApplication::palette().base());
    for (QCPAxis *axis : {plot.xAxis, plot.yAxis}) {
        axis->setBasePen(colorOf(Tone::Border));
        axis->setTickPen(colorOf(Tone::Border));
        axis->setSubTicks(false);
        axis->setTickLabelColor(colorOf(Tone::Muted));
        axis->setLabelColor(colorOf(Tone::Muted));
        axis->setTickLabelFont(small);
        axis->setLabelFont(small);
        axis->setLabelPadding(2);
        axis->grid()->setPen(QPen(colorOf(Tone::Hover), 0));
        axis->grid()->setZeroLinePen(QPen(colorOf(Tone::Border), 0));
    }
}

} // namespace oplab
