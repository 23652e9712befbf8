#include "range_chart.h"

#include "common/plot_style.h"

namespace oplab {
namespace {

/// Ticks at powers of ten, on an axis that counts powers of two.
class DecadeTicker : public QCPAxisTicker
{
protected:
    double getTickStep(const QCPRange &range) override
    {
        return bitsInDecade * std::max(1.0, std::ceil(range.size() / bitsInDecade / tickCount()));
    }

    QString getTickLabel(double tick, const QLocale &, QChar, int) override
    {
        const int decade = qRound(tick / bitsInDecade);
        return decade == 0 ? QString("1") : "1e" + QString::number(decade);
    }

private:
    static constexpr double bitsInDecade = std::numbers::ln10 / std::numbers::ln2;
};

} // namespace

RangeChart::RangeChart(const QString &name, Qt::Orientation magnitudes)
{
    setObjectName(name);
    setLocale(QLocale::c());
    setMinimumSize(120, 70);
    (magnitudes == Qt::Horizontal ? xAxis : yAxis)->setTicker(QSharedPointer<DecadeTicker>::create());
}

void RangeChart::draw()
{
    clearPlottables();
    clearItems();
    stylePlot(*this);
    xAxis->setVisible(true);
    yAxis->setVisible(true);
    fill();
    replot(rpQueuedReplot);
}

QCPItemText *RangeChart::addText(const QString &text, Tone tone, Qt::Alignment alignment)
{
    auto *item = new QCPItemText(this);
    item->setText(text);
    item->setFont(xAxis->labelFont());
    item->setColor(colorOf(tone));
    item->setPadding({3, 1, 3, 1});
    item->setPositionAlignment(alignment);
    item->setClipToAxisRect(false);
    return item;
}

void RangeChart::showNote(const QString &text)
{
    xAxis->setVisible(false);
    yAxis->setVisible(false);
    QCPItemText *note = addText(text, Tone::Muted, Qt::AlignCenter);
    note->position->setType(QCPItemPosition::ptViewportRatio);
    note->position->setCoords(0.5, 0.5);
}

void RangeChart::changeEvent(QEvent *event)
{
    QCustomPlot::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &RangeChart::draw, Qt::QueuedConnection);
}

} // namespace oplab
