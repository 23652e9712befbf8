#include "timeline_canvas.h"

#include "slice_details.h"

#include "common/controls.h"
#include "common/messages.h"
#include "tensor/number_text.h"
#include <QClipboard>
#include <QContextMenuEvent>
#include <QGuiApplication>
#include <QHelpEvent>
#include <QKeyEvent>
#include <QMenu>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>
#include <QResizeEvent>
#include <QScrollBar>
#include <QTimer>
#include <QToolTip>
#include <QWheelEvent>

namespace oplab {
namespace {

using Lane = LaneLayout::Lane;

constexpr double zoomStep = 0.75;
constexpr double panStep = 0.12;
/// In pixels.
constexpr int reach = 4;

} // namespace

TimelineCanvas::TimelineCanvas(Timeline &timeline) : m_timeline(timeline), m_painter(timeline)
{
    setObjectName("timelineCanvas");
    setAccessibleName(Tr::tr("Timeline"));
    setFrameShape(QFrame::NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    setMinimumSize(namesWidth + 80, 70);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    for (const auto signal : {&Timeline::scaleChanged, &Timeline::viewChanged, &Timeline::lanesChanged,
                              &Timeline::selected, &Timeline::regionChanged, &Timeline::marksChanged})
        connect(&timeline, signal, viewport(), qOverload<>(&QWidget::update));
    connect(&timeline, &Timeline::lanesChanged, this, &TimelineCanvas::fitScrollBar);
    connect(&timeline, &Timeline::revealRequested, this, &TimelineCanvas::scrollTo);
    scrollToOpenGroup();
}

void TimelineCanvas::scrollToOpenGroup()
{
    QTimer::singleShot(0, this, [this] {
        const LaneLayout &lanes = m_timeline.lanes();
        const auto open = std::ranges::find_if(
            lanes.bands(), [&](const LaneLayout::Band &band) { return !lanes.isFolded(band.lane); });
        if (const std::optional<SliceRef> selection = m_timeline.selection())
            scrollTo(*selection);
        else if (open != lanes.bands().end())
            verticalScrollBar()->setValue(open->top);
    });
}

CanvasGeometry TimelineCanvas::canvasGeometry() const
{
    return {viewport()->size(),           namesWidth,
            fontMetrics().height() + 6,   m_timeline.lanes().pinnedHeight(),
            verticalScrollBar()->value(), m_timeline.view()};
}

const LaneLayout::Band *TimelineCanvas::bandAt(QPoint point) const
{
    return m_timeline.lanes().bandAt(canvasGeometry().layoutY(point.y()));
}

std::optional<SliceRef> TimelineCanvas::sliceAt(QPoint point) const
{
    const LaneLayout::Band *band = bandAt(point);
    if (!band || point.x() < namesWidth)
        return std::nullopt;
    const int y = canvasGeometry().layoutY(point.y());
    const auto stripe = std::ranges::find_if(
        band->stripes, [y](const LaneLayout::Stripe &each) { return y <= each.top + each.height; });
    if (stripe == band->stripes.end())
        return std::nullopt;
    const TimeAxis axis = canvasGeometry().axis();
    const Tick time = axis.timeAt(point.x() + 0.5);
    const Row &row = m_timeline.trace().tracks[stripe->row.track].rows[stripe->row.row];
    const std::size_t next = row.countEndingBefore(time);
    std::optional<SliceRef> nearest;
    double least = reach * axis.ticksPerPixel();
    for (std::size_t index = next > 0 ? next - 1 : 0; index <= next && index < row.slices().size(); ++index) {
        const Slice &slice = row.slices()[index];
        if (const auto distance = static_cast<double>(std::max(slice.start - time, time - slice.end));
            distance <= least) {
            least = distance;
            nearest = {stripe->row.track, stripe->row.row, static_cast<std::uint32_t>(index)};
        }
    }
    return nearest;
}

std::optional<Tick> TimelineCanvas::markerAt(QPoint point) const
{
    const CanvasGeometry geometry = canvasGeometry();
    for (const auto &[time, name] : m_timeline.markers()) {
        const double past = point.x() - geometry.axis().xOf(time);
        if (past >= -reach
            && past <= reach
                           + (point.y() < geometry.rulerHeight ? fontMetrics().horizontalAdvance(name) + reach : 0))
            return time;
    }
    return std::nullopt;
}

QString TimelineCanvas::tipAt(QPoint point) const
{
    const LaneLayout::Band *band = bandAt(point);
    const Tick time = canvasGeometry().axis().timeAt(point.x());
    if (const std::optional<SliceRef> slice = sliceAt(point))
        return sliceSummary(m_timeline, *slice);
    if (const std::optional<Tick> marker = markerAt(point); marker && m_timeline.findings().contains(*marker))
        return m_timeline.findings().at(*marker);
    if (!band)
        return Tr::tr("Drag on the ruler to select a range, and double-click it to add a marker.");
    const QString name = m_timeline.lanes().fullNameOf(band->lane);
    if (point.x() < namesWidth)
        return band->lane.kind == Lane::OfTrack && m_timeline.trace().hasPipes
                   ? describePipe(m_timeline.lanes().nameOf(band->lane))
                   : name;
    const std::optional<double> value = band->lane.kind == Lane::OfCounter
                                            ? m_timeline.trace().counters[band->lane.index].peakIn(
                                                {time, canvasGeometry().axis().timeAt(point.x() + 1)})
                                            : std::nullopt;
    return value ? Tr::tr("%1: %2 at %3", name, figureText(*value, 6), m_timeline.scale().text(time)) : QString();
}

Tick TimelineCanvas::focusTime() const
{
    const TickRange view = m_timeline.view();
    if (m_mouse && m_mouse->x() >= namesWidth)
        return canvasGeometry().axis().timeAt(m_mouse->x());
    const std::optional<SliceRef> selection = m_timeline.selection();
    return selection ? std::clamp(m_timeline.trace().slice(*selection).start, view.start, view.end)
                     : view.start + view.length() / 2;
}

void TimelineCanvas::fitScrollBar()
{
    const int room = viewport()->height() - canvasGeometry().rulerHeight;
    verticalScrollBar()->setRange(0, std::max(m_timeline.lanes().height() - room, 0));
    verticalScrollBar()->setPageStep(std::max(room - m_timeline.lanes().pinnedHeight(), 1));
    verticalScrollBar()->setSingleStep(fontMetrics().height() + 4);
}

void TimelineCanvas::scrollTo(SliceRef slice)
{
    const CanvasGeometry geometry = canvasGeometry();
    const std::optional<LaneLayout::Stripe> stripe = m_timeline.lanes().stripeOf(slice);
    if (!stripe || stripe->top < geometry.pinnedHeight)
        return;
    const int y = geometry.screenY(stripe->top);
    if (y < geometry.rulerHeight + geometry.pinnedHeight || y + stripe->height > viewport()->height())
        verticalScrollBar()->setValue(stripe->top - geometry.pinnedHeight - verticalScrollBar()->pageStep() / 2);
}

void TimelineCanvas::pointAt(std::optional<QPoint> point)
{
    m_mouse = point;
    const LaneLayout::Band *band = point ? bandAt(*point) : nullptr;
    const CanvasPainter::Pointer pointer{band ? std::optional(band->lane) : std::nullopt,
                                         point ? sliceAt(*point) : std::nullopt};
    if (std::exchange(m_pointer, pointer) == pointer)
        return;
    viewport()->update();
    if (point && QToolTip::isVisible())
        QToolTip::showText(viewport()->mapToGlobal(*point), plainTip(tipAt(*point)), this);
}

void TimelineCanvas::paintEvent(QPaintEvent *)
{
    QPainter painter(viewport());
    m_painter.paint(painter, canvasGeometry(), m_pointer);
}

void TimelineCanvas::resizeEvent(QResizeEvent *)
{
    fitScrollBar();
}

void TimelineCanvas::changeEvent(QEvent *event)
{
    QAbstractScrollArea::changeEvent(event);
    if (event->type() == QEvent::PaletteChange || event->type() == QEvent::StyleChange)
        m_painter.restyle();
}

bool TimelineCanvas::viewportEvent(QEvent *event)
{
    if (event->type() == QEvent::Leave)
        pointAt(std::nullopt);
    if (event->type() != QEvent::ToolTip)
        return QAbstractScrollArea::viewportEvent(event);
    const auto *help = static_cast<QHelpEvent *>(event);
    QToolTip::showText(help->globalPos(), plainTip(tipAt(help->pos())), this);
    return true;
}

void TimelineCanvas::wheelEvent(QWheelEvent *event)
{
    const QPointF notches = QPointF(event->angleDelta()) / QWheelEvent::DefaultDeltasPerStep;
    QScrollBar &bar = *verticalScrollBar();
    if (event->position().x() < namesWidth || event->modifiers().testFlag(Qt::ShiftModifier))
        bar.setValue(bar.value() - qRound(3 * (notches.x() + notches.y()) * bar.singleStep()));
    else if (std::abs(notches.x()) > std::abs(notches.y()))
        m_timeline.glideTo(m_timeline.viewport().panned(-panStep * notches.x()));
    else
        m_timeline.glideTo(m_timeline.viewport().zoomed(std::pow(zoomStep, notches.y()),
                                                        canvasGeometry().axis().timeAt(event->position().x())));
    pointAt(event->position().toPoint());
}

void TimelineCanvas::mousePressEvent(QMouseEvent *event)
{
    const bool isLeft = event->button() == Qt::LeftButton;
    if (isLeft && event->pos().x() < namesWidth)
        clickName(event->pos());
    else if (isLeft || event->button() == Qt::MiddleButton)
        m_drag = {event->pos(), canvasGeometry(),
                  isLeft
                      && (event->pos().y() < canvasGeometry().rulerHeight
                          || event->modifiers().testFlag(Qt::ShiftModifier))};
}

void TimelineCanvas::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_drag)
        return pointAt(event->pos());
    m_drag->hasMoved = m_drag->hasMoved || (event->pos() - m_drag->origin).manhattanLength() > reach;
    if (m_drag->hasMoved)
        dragTo(*m_drag, event->pos());
}

void TimelineCanvas::dragTo(const Drag &drag, QPoint point)
{
    const TimeAxis axis = drag.geometry.axis();
    const Tick from = axis.timeAt(drag.origin.x());
    if (!drag.selectsRegion) {
        const Tick distance = from - axis.timeAt(point.x());
        viewport()->setCursor(Qt::ClosedHandCursor);
        m_timeline.glideTo({axis.view.start + distance, axis.view.end + distance});
        verticalScrollBar()->setValue(drag.geometry.scroll + drag.origin.y() - point.y());
        return;
    }
    const Tick to = std::clamp(axis.timeAt(point.x()), axis.view.start, axis.view.end);
    const int first = drag.geometry.layoutY(drag.origin.y());
    const int last = canvasGeometry().layoutY(point.y());
    if (from != to)
        m_timeline.setRegion(Timeline::Region{
            {std::min(from, to), std::max(from, to)},
            first < 0 ? std::vector<std::uint32_t>()
                      : m_timeline.lanes().tracksBetween(std::min(first, last), std::max(first, last))});
}

void TimelineCanvas::mouseReleaseEvent(QMouseEvent *event)
{
    viewport()->unsetCursor();
    if (const std::optional<Drag> drag = std::exchange(m_drag, std::nullopt); drag && !drag->hasMoved) {
        m_timeline.setRegion(std::nullopt);
        m_timeline.select(sliceAt(event->pos()));
    }
}

void TimelineCanvas::mouseDoubleClickEvent(QMouseEvent *event)
{
    if (event->pos().x() < namesWidth || event->button() != Qt::LeftButton)
        mousePressEvent(event);
    else if (event->pos().y() >= canvasGeometry().rulerHeight)
        m_timeline.zoomToSelection();
    else if (const std::optional<Tick> marker = markerAt(event->pos()))
        renameMarker(*marker);
    else
        m_timeline.setMarker(canvasGeometry().axis().timeAt(event->pos().x()));
}

void TimelineCanvas::clickName(QPoint point)
{
    const LaneLayout::Band *band = bandAt(point);
    if (!band)
        return;
    const bool pins = band->lane.kind != Lane::OfGroup && canvasGeometry().isOnPin(point.x());
    m_timeline.changeLanes([pins, clicked = *band](LaneLayout &lanes) {
        if (pins)
            lanes.setPinned(clicked.lane, !clicked.isPinned);
        else if (clicked.canFold)
            lanes.setFolded(clicked.lane, !lanes.isFolded(clicked.lane));
    });
}

void TimelineCanvas::selectNeighbour(bool isBackward)
{
    const Trace &trace = m_timeline.trace();
    if (std::optional<SliceRef> slice = m_timeline.selection()) {
        slice->index += isBackward ? -1U : 1U;
        if (slice->index < trace.tracks[slice->track].rows[slice->row].slices().size())
            m_timeline.goTo(*slice);
    } else {
        m_timeline.glideTo(m_timeline.viewport().panned(isBackward ? -panStep : panStep));
    }
}

void TimelineCanvas::renameMarker(Tick time)
{
    if (const QString name =
            askForText(this, Tr::tr("Rename Marker"), Tr::tr("Name:"), m_timeline.markers().at(time));
        !name.isEmpty())
        m_timeline.setMarker(time, name);
}

void TimelineCanvas::keyPressEvent(QKeyEvent *event)
{
    const int key = event->modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier) ? 0 : event->key();
    const double speed = event->modifiers().testFlag(Qt::ShiftModifier) ? 3 : 1;
    if (key == Qt::Key_W || key == Qt::Key_S) {
        m_timeline.glideTo(
            m_timeline.viewport().zoomed(std::pow(zoomStep, key == Qt::Key_W ? speed : -speed), focusTime()));
    } else if (key == Qt::Key_A || key == Qt::Key_D) {
        m_timeline.glideTo(m_timeline.viewport().panned(panStep * (key == Qt::Key_D ? speed : -speed)));
    } else if (key == Qt::Key_Left || key == Qt::Key_Right) {
        selectNeighbour(key == Qt::Key_Left);
    } else if (key == Qt::Key_M) {
        m_timeline.setMarker(focusTime());
    } else if (key == Qt::Key_Escape) {
        m_timeline.setRegion(std::nullopt);
        m_timeline.select(std::nullopt);
        m_timeline.highlight({});
    } else {
        return QAbstractScrollArea::keyPressEvent(event);
    }
    pointAt(m_mouse);
}

void TimelineCanvas::contextMenuEvent(QContextMenuEvent *event)
{
    QMenu menu(this);
    const Tick time = focusTime();
    if (const std::optional<SliceRef> slice =
            event->reason() == QContextMenuEvent::Keyboard ? m_timeline.selection() : sliceAt(event->pos())) {
        m_timeline.select(slice);
        emit sliceMenuOpening(menu);
        menu.addSeparator();
        if (const std::optional<SliceRef> work = m_timeline.trace().label(*slice).kind == SliceKind::Wait
                                                     ? awaitedWork(m_timeline.trace(), *slice)
                                                     : std::nullopt)
            menu.addAction(Tr::tr("Go to What It &Waited For"), [this, work] { m_timeline.goTo(*work); });
        menu.addAction(Tr::tr("&Highlight All of This Name"), [this, slice] {
            m_timeline.highlight(
                labelsMatching(m_timeline.trace(), {m_timeline.trace().label(*slice).title(), true, true}));
        });
        menu.addAction(Tr::tr("&Copy Details"),
                       [this, slice] { QGuiApplication::clipboard()->setText(sliceSummary(m_timeline, *slice)); });
    }
    if (m_timeline.selection() || m_timeline.region())
        menu.addAction(Tr::tr("&Zoom to Selection"), [this] { m_timeline.zoomToSelection(); });
    menu.addSeparator();
    if (const std::optional<Tick> marker = markerAt(event->pos())) {
        menu.addAction(Tr::tr("Re&name Marker…"), [this, marker] { renameMarker(*marker); });
        menu.addAction(Tr::tr("&Remove Marker"), [this, marker] { m_timeline.removeMarkers({*marker, *marker}); });
    } else {
        menu.addAction(Tr::tr("Add &Marker"), [this, time] { m_timeline.setMarker(time); });
    }
    menu.addSeparator();
    if (const LaneLayout::Band *band = bandAt(event->pos()); band && band->lane.kind != Lane::OfGroup) {
        menu.addAction(band->isPinned ? Tr::tr("Un&pin Lane") : Tr::tr("&Pin Lane to the Top"),
                       [this, lane = band->lane, pins = !band->isPinned] {
                           m_timeline.changeLanes([&](LaneLayout &lanes) { lanes.setPinned(lane, pins); });
                       });
    }
    for (const bool folds : {true, false})
        menu.addAction(folds ? Tr::tr("&Fold All") : Tr::tr("&Unfold All"), [this, folds] {
            m_timeline.changeLanes([&](LaneLayout &lanes) { lanes.foldGroups(folds); });
        });
    menu.exec(event->globalPos());
}

} // namespace oplab
