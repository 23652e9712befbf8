#include "precision/chart.h"

#include "common/theme.h"
#include "precision/mark_style.h"
#include "support/tr.h"

#include "common/plot_style.h"
#include <QGuiApplication>
#include <QLineF>
#include <QLocale>
#include <QMetaObject>
#include <QMouseEvent>
#include <QPalette>
#include <QPen>

namespace oplab {

Chart::Chart(Inspection &inspection, const QString &name)
    : m_inspection(inspection), m_cursor(new QCPItemTracer(this)), m_note(new QCPItemText(this))
{
    setObjectName(name);
    setLocale(QLocale::c());
    setMinimumHeight(80);
    setInteractions(QCP::iRangeDrag | QCP::iRangeZoom);
    setToolTip(Tr::tr("Click to select, drag to pan, scroll to zoom, and double-click to see the whole"));
    m_cursor->setLayer("axes");
    m_cursor->setStyle(QCPItemTracer::tsCircle);
    m_cursor->setSize(13);
    m_note->position->setType(QCPItemPosition::ptAxisRectRatio);
    m_note->position->setCoords(0.5, 0.4);

    const auto startOver = [this] {
        m_needsRanges = true;
        refresh();
    };
    connect(&inspection, &Inspection::opened, this, startOver);
    connect(&inspection, &Inspection::measured, this, &Chart::refresh);
    connect(&inspection, &Inspection::selected, this, &Chart::markSelection);
    connect(this, &QCustomPlot::mouseDoubleClick, this, startOver, Qt::QueuedConnection);
    connect(this, &QCustomPlot::mousePress, this, [this](QMouseEvent *event) { m_pressPosition = event->pos(); });
    connect(this, &QCustomPlot::mouseRelease, this, [this](QMouseEvent *event) {
        if (const auto index = m_inspection.statistics() && (event->pos() - m_pressPosition).manhattanLength() < 4
                                   ? elementAt(event->position())
                                   : std::nullopt)
            m_inspection.select(*index);
    });
}

void Chart::refresh()
{
    m_isStale = !isVisible();
    if (m_isStale)
        return;
    clearPlottables();
    m_points.clear();
    applyTheme();
    showNote(m_inspection.statistics() ? QString() : Tr::tr("Measuring…"));
    try {
        if (m_inspection.statistics()) {
            fill();
            m_needsRanges = false;
        }
    } catch (const Error &error) {
        showNote(error.message());
    }
    markSelection();
}

void Chart::applyTheme()
{
    stylePlot(*this);
    m_cursor->setPen(QPen(colorOf(Tone::Accent), 2));
    QColor halo = QGuiApplication::palette().color(QPalette::Base);
    halo.setAlpha(150);
    m_cursor->setBrush(halo);
    m_note->setColor(colorOf(Tone::Muted));
    m_note->setFont(font());
}

void Chart::addPoints(const std::vector<Point> &points)
{
    std::map<Mark, QCPGraph *> graphs;
    // In order, so that the worse are drawn over the better.
    for (const Point &point : points)
        graphs[point.mark] = nullptr;
    for (auto &[mark, graph] : graphs) {
        const std::map<Mark, QCPScatterStyle::ScatterShape> shapes = {
            {Mark::Infinite, QCPScatterStyle::ssTriangle},
            {Mark::NotANumber, QCPScatterStyle::ssDiamond},
            {Mark::Unwritten, QCPScatterStyle::ssSquare}};
        const QColor color = isError(mark) ? colorOf(mark) : colorOf(Tone::Muted);
        graph = addGraph();
        graph->setLineStyle(QCPGraph::lsNone);
        graph->setAdaptiveSampling(false);
        graph->setScatterStyle(shapes.contains(mark)
                                   ? QCPScatterStyle(shapes.at(mark), color, color, 7)
                                   : QCPScatterStyle(QCPScatterStyle::ssDisc, color, isError(mark) ? 4.5 : 2));
    }
    for (const Point &point : points)
        graphs[point.mark]->addData(point.position.x(), point.position.y());
    m_points.insert(m_points.end(), points.begin(), points.end());
}

std::optional<std::uint64_t> Chart::elementAt(QPointF pixel) const
{
    constexpr double reach = 12;
    // An error wins over a right value that is a little nearer.
    const auto distanceTo = [&](const Point &point) {
        return QLineF(pixel, {xAxis->coordToPixel(point.position.x()), yAxis->coordToPixel(point.position.y())})
                   .length()
               + (isError(point.mark) ? 0 : 3);
    };
    const auto nearest = std::ranges::min_element(m_points, {}, distanceTo);
    return nearest != m_points.end() && distanceTo(*nearest) <= reach ? std::optional(nearest->index)
                                                                      : std::nullopt;
}

void Chart::showNote(const QString &text)
{
    m_note->setText(text);
}

void Chart::markSelection()
{
    if (m_isStale || !isVisible()) {
        m_isStale = true;
        return;
    }
    std::optional<QPointF> place;
    try {
        if (m_inspection.statistics() && m_inspection.selection())
            place = placeOf(m_inspection.tensor()->rowAt(*m_inspection.selection()));
    } catch (const Error &error) {
        showNote(error.message());
    }
    m_cursor->setVisible(place && std::isfinite(place->x()) && std::isfinite(place->y()));
    if (m_cursor->visible())
        m_cursor->position->setCoords(*place);
    replot(rpQueuedReplot);
}

void Chart::showEvent(QShowEvent *event)
{
    QCustomPlot::showEvent(event);
    if (m_isStale)
        refresh();
}

void Chart::changeEvent(QEvent *event)
{
    QCustomPlot::changeEvent(event);
    if (event->type() == QEvent::PaletteChange)
        QMetaObject::invokeMethod(this, &Chart::refresh, Qt::QueuedConnection);
}

} // namespace oplab
