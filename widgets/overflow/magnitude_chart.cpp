#include "magnitude_chart.h"

#include "role_style.h"

namespace oplab {

MagnitudeSeries MagnitudeSeries::of(const OverflowTrail &trail, const Cancellation &cancellation)
{
    MagnitudeSeries series;
    series.steps = trail.size();
    QStringList types;
    std::vector<std::pair<QCPGraphData, Role>> points;
    double highest = -INFINITY;
    double lowestLimit = INFINITY;
    for (std::size_t index = 0; index < trail.size(); ++index) {
        cancellation.throwIfRequested();
        const TrailStep step = trail.step(index);
        const std::optional<FloatLimits> limits = FloatLimits::of(step.type);
        if (!limits)
            continue;
        const auto key = static_cast<double>(index + 1);
        series.limits->add({key, std::log2(limits->largest)});
        if (const QString name = infoOf(*step.type).name; !types.contains(name))
            types << name;
        lowestLimit = std::min(lowestLimit, std::log2(limits->largest));
        if (step.exceedsLimit) {
            points.push_back({{key, INFINITY}, step.role});
        } else if (step.largest.value_or(0) > 0) {
            points.push_back({{key, std::log2(*step.largest)}, step.role});
            highest = std::max(highest, points.back().first.value);
        }
    }
    series.ceiling = types.isEmpty() ? 0 : std::max(highest, lowestLimit);
    for (auto &[point, role] : points) {
        point.value = std::min(point.value, series.ceiling);
        series.largest->add(point);
        if (role != Role::Good)
            series.marks.try_emplace(role, Points::create()).first->second->add(point);
    }
    series.types = types.join(", ");
    return series;
}

MagnitudeChart::MagnitudeChart() : RangeChart("magnitudeChart", Qt::Vertical)
{
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    axisRect()->setRangeDrag(Qt::Horizontal);
    axisRect()->setRangeZoom(Qt::Horizontal);
    setToolTip(Tr::tr("Click to select, drag to pan, scroll to zoom, and double-click to see the whole"));
    const auto wholeNumbers = QSharedPointer<QCPAxisTickerFixed>::create();
    wholeNumbers->setScaleStrategy(QCPAxisTickerFixed::ssMultiples);
    xAxis->setTicker(wholeNumbers);
    connect(this, &QCustomPlot::mouseDoubleClick, this, &MagnitudeChart::showWhole, Qt::QueuedConnection);
    connect(this, &QCustomPlot::mousePress, this, [this](QMouseEvent *event) { m_pressPosition = event->pos(); });
    connect(this, &QCustomPlot::mouseRelease, this, [this](QMouseEvent *event) {
        if (m_series.steps > 0 && (event->pos() - m_pressPosition).manhattanLength() < 4)
            clickAt(event->position());
    });
}

void MagnitudeChart::showSeries(MagnitudeSeries series)
{
    m_series = std::move(series);
    showWhole();
}

void MagnitudeChart::showWhole()
{
    const double margin = std::max(0.5, static_cast<double>(m_series.steps) / 100);
    xAxis->setRange(1 - margin, static_cast<double>(m_series.steps) + margin);
    bool isFound = false;
    const QCPRange values(m_series.largest->valueRange(isFound).lower, m_series.ceiling);
    yAxis->setRange(values.lower - values.size() * 0.06 - 1, values.upper + values.size() * 0.2 + 1);
    draw();
}

void MagnitudeChart::markStep(std::size_t index)
{
    m_marked = index;
    if (const auto key = static_cast<double>(index + 1); !xAxis->range().contains(key))
        xAxis->moveRange(key - xAxis->range().center());
    draw();
}

void MagnitudeChart::clickAt(QPointF pixel)
{
    constexpr double reach = 6;
    const double key = xAxis->pixelToCoord(pixel.x());
    double chosen = std::round(key);
    // Where many steps share a pixel, an origin is the one that is meant.
    for (const Role role : {Role::Entry, Role::Origin}) {
        const auto marks = m_series.marks.find(role);
        if (marks == m_series.marks.end())
            continue;
        const auto nearest = std::ranges::min_element(
            *marks->second, {}, [&](const QCPGraphData &mark) { return std::abs(mark.key - key); });
        if (std::abs(xAxis->coordToPixel(nearest->key) - pixel.x()) <= reach)
            chosen = nearest->key;
    }
    emit stepClicked(static_cast<std::size_t>(std::clamp(chosen, 1.0, static_cast<double>(m_series.steps))) - 1);
}

void MagnitudeChart::fill()
{
    if (m_series.limits->isEmpty())
        return showNote(Tr::tr("There are no floating-point results."));
    xAxis->setLabel(Tr::tr("order of execution"));
    yAxis->setLabel(Tr::tr("largest magnitude"));

    const auto addPoints = [this](const MagnitudeSeries::Points &points, QCPGraph::LineStyle style) {
        QCPGraph *graph = addGraph();
        graph->setData(points);
        graph->setLineStyle(style);
        return graph;
    };
    addPoints(m_series.limits, QCPGraph::lsStepCenter)->setPen(QPen(colorOf(Tone::Muted), 0, Qt::DashLine));
    QCPGraph *largest = addPoints(m_series.largest, QCPGraph::lsLine);
    largest->setPen(QPen(colorOf(Tone::Accent), 0));
    if (constexpr int fewPoints = 200; m_series.largest->size() < fewPoints)
        largest->setScatterStyle({QCPScatterStyle::ssDisc, colorOf(Tone::Accent), 4});
    // From the last role, so that origins lie on top.
    for (auto marks = m_series.marks.rbegin(); marks != m_series.marks.rend(); ++marks) {
        const Tone tone = toneOf(marks->first);
        addPoints(marks->second, QCPGraph::lsNone)
            ->setScatterStyle({tone == Tone::Failed ? QCPScatterStyle::ssTriangle : QCPScatterStyle::ssCircle,
                               colorOf(tone), colorOf(tone), tone == Tone::Failed ? 11.0 : 5.0});
    }

    QCPItemText *legend = addText(Tr::tr("dashed: the largest number of %1", m_series.types), Tone::Muted,
                                  Qt::AlignLeft | Qt::AlignVCenter);
    legend->position->setType(QCPItemPosition::ptAxisRectRatio);
    legend->position->setCoords(0, 0);
    auto *cursor = new QCPItemStraightLine(this);
    cursor->setLayer("grid");
    cursor->setPen(QPen(washOf(Tone::Accent), 7));
    cursor->point1->setCoords(static_cast<double>(m_marked + 1), 0);
    cursor->point2->setCoords(static_cast<double>(m_marked + 1), 1);
}

} // namespace oplab
