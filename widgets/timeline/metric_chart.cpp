#include "metric_chart.h"

#include "common/plot_style.h"
#include "common/theme.h"
#include "row_painter.h"
#include "tensor/number_text.h"
#include <QLocale>
#include <QMetaObject>
#include <QResizeEvent>
#include <QSharedPointer>
#include <algorithm>

namespace oplab {

MetricChart::MetricChart()
{
    setObjectName("metricChart");
    setLocale(QLocale::c());
    setMinimumSize(120, 60);
    yAxis->setRangeReversed(true);
    yAxis->grid()->setVisible(false);
}

QList<qsizetype> MetricChart::ratioColumnsOf(const MetricTable &table)
{
    QList<qsizetype> columns;
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        if (table.columns[column].endsWith("_ratio"))
            columns << column;
    }
    return columns;
}

void MetricChart::showRatios(const MetricTable &table)
{
    m_bars.clear();
    for (const qsizetype column : ratioColumnsOf(table)) {
        if (const std::optional<MetricTable::Spread> spread = table.spreadOf(column))
            m_bars.push_back({table.columns[column], spread->mean});
    }
    const qsizetype missing = ratioColumnsOf(table).size() - std::ssize(m_bars);
    m_title = missing > 0 ? Tr::tr("means; columns that are NA: %1", missing) : Tr::tr("means");
    draw();
}

void MetricChart::showColumn(const MetricTable &table, qsizetype column)
{
    m_bars.clear();
    const qsizetype name =
        table.columnNamed({"Op Name", "name", "API Name", "OP Type", "instr", "code", "block_id"});
    const qsizetype subBlock = table.columnNamed({"sub_block_id"});
    for (std::size_t row = 0; row < table.rows.size(); ++row)
        m_bars.push_back(
            {(table.rows[row].value(name, toText(row + 1)) + u' ' + table.rows[row].value(subBlock)).trimmed(),
             table.numberAt(row, column)});
    m_title = table.columns.value(column);
    draw();
}

void MetricChart::draw()
{
    constexpr int barHeight = 15;
    constexpr int axisHeight = 50;
    const auto room = static_cast<std::size_t>(std::max((height() - axisHeight) / barHeight, 1));
    std::vector<Bar> bars = m_bars;
    if (bars.size() > room) {
        std::ranges::stable_sort(bars, std::greater(), &Bar::value);
        bars.resize(room);
    }
    clearPlottables();
    clearItems();
    stylePlot(*this);
    auto *plotted = new QCPBars(yAxis, xAxis);
    plotted->setPen(Qt::NoPen);
    plotted->setBrush(colorOf(PipeRole::Load));
    const auto names = QSharedPointer<QCPAxisTickerText>::create();
    QCPRange values(0, 0);
    for (double place = 0; const Bar &bar : bars) {
        names->addTick(place, QFontMetrics(yAxis->tickLabelFont())
                                  .elidedText(bar.name.simplified(), Qt::ElideMiddle, width() * 2 / 5));
        if (bar.value) {
            plotted->addData(place, *bar.value);
            values.expand(*bar.value);
        }
        auto *figure = new QCPItemText(this);
        figure->setText(u' ' + (bar.value ? figureText(*bar.value, 4) : QString("NA")));
        figure->setFont(yAxis->tickLabelFont());
        figure->setColor(colorOf(Tone::Text));
        figure->setPositionAlignment(Qt::AlignLeft | Qt::AlignVCenter);
        figure->position->setCoords(std::max(bar.value.value_or(0), 0.0), place++);
    }
    yAxis->setTicker(names);
    yAxis->setRange(-0.6, static_cast<double>(std::max(bars.size(), room / 2)) - 0.4);
    xAxis->setRange(values.lower, values.upper > 0 ? values.upper * 1.3 : 1);
    xAxis->ticker()->setTickCount(3);
    xAxis->setLabel(bars.size() < m_bars.size()
                        ? Tr::tr("%1; the largest %2 of %3", m_title, bars.size(), m_bars.size())
                        : m_title);
    replot(rpQueuedReplot);
}

void MetricChart::changeEvent(QEvent *event)
{
    QCustomPlot::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &MetricChart::draw, Qt::QueuedConnection);
}

void MetricChart::resizeEvent(QResizeEvent *event)
{
    QCustomPlot::resizeEvent(event);
    draw();
}

} // namespace oplab
