#include "canvas_painter.h"

#include "common/icons.h"
#include "common/theme.h"
#include "tensor/number_text.h"
#include <QGuiApplication>
#include <QPainter>
#include <QPolygonF>

namespace oplab {
namespace {

using Lane = LaneLayout::Lane;

/// More than this many hide the slices and tell nothing, so then only those of the chosen slices are drawn.
constexpr std::size_t mostArrows = 60;

/// 1, 2 or 5 times a power of ten.
double roundStepFrom(double least)
{
    const double power = std::pow(10, std::floor(std::log10(least)));
    return power * (least <= power ? 1 : least <= 2 * power ? 2 : least <= 5 * power ? 5 : 10);
}

/// Text on a patch of colour, which starts at `corner`.
void paintTag(QPainter &painter, QPoint corner, const QString &text, Tone tone)
{
    const QRect area(corner, painter.fontMetrics().size(Qt::TextSingleLine, text) + QSize(8, 0));
    painter.fillRect(area, colorOf(tone));
    painter.setPen(QGuiApplication::palette().color(QPalette::Base));
    painter.drawText(area, Qt::AlignCenter | Qt::TextSingleLine, text);
}

} // namespace

void CanvasPainter::paint(QPainter &painter, const CanvasGeometry &geometry, const Pointer &pointer)
{
    m_geometry = geometry;
    m_arrows.clear();
    const QRect whole({}, geometry.size);
    const std::vector<LaneLayout::Band> &bands = m_timeline.lanes().bands();
    painter.fillRect(whole, QGuiApplication::palette().base());
    const int belowPinned = geometry.rulerHeight + geometry.pinnedHeight;
    painter.setClipRect(whole.adjusted(0, belowPinned, 0, 0));
    for (const LaneLayout::Band *band = m_timeline.lanes().bandAt(geometry.layoutY(belowPinned));
         band && band != bands.data() + bands.size() && geometry.screenY(band->top) < whole.height(); ++band)
        paintBand(painter, *band, pointer.lane == band->lane);
    painter.setClipping(false);
    for (auto band = bands.begin(); band != bands.end() && band->isPinned; ++band)
        paintBand(painter, *band, pointer.lane == band->lane);
    if (geometry.pinnedHeight > 0)
        painter.fillRect(0, belowPinned - 1, whole.width(), 1, colorOf(Tone::Muted));
    painter.fillRect(geometry.namesWidth - 1, 0, 1, whole.height(), colorOf(Tone::Border));
    if (bands.empty()) {
        painter.setPen(colorOf(Tone::Muted));
        painter.drawText(whole, Qt::AlignCenter, Tr::tr("No lane has such a name."));
    }

    paintRuler(painter);
    painter.setClipRect(whole.adjusted(geometry.namesWidth, geometry.rulerHeight, 0, 0));
    paintOverlays(painter, pointer);
    painter.setClipRect(whole.adjusted(geometry.namesWidth, 0, 0, 0));
    if (const std::optional<Timeline::Region> &region = m_timeline.region())
        paintRegion(painter, *region);
    paintMarkers(painter);
}

void CanvasPainter::paintBand(QPainter &painter, const LaneLayout::Band &band, bool isHovered)
{
    const Trace &trace = m_timeline.trace();
    const int top = m_geometry.screenY(band.top);
    const QRect area(m_geometry.namesWidth, top, m_geometry.size.width() - m_geometry.namesWidth, band.height);
    if (band.lane.kind == Lane::OfGroup)
        painter.fillRect(0, top, band.stripes.empty() ? m_geometry.size.width() : area.left(), band.height,
                         QGuiApplication::palette().window());
    painter.fillRect(0, area.bottom(), m_geometry.size.width(), 1, colorOf(Tone::Hover));
    paintName(painter, band, isHovered);
    if (band.lane.kind == Lane::OfCounter)
        paintCounter(painter, trace.counters[band.lane.index], area.adjusted(0, 2, 0, -1));
    for (const LaneLayout::Stripe &stripe : band.stripes) {
        const QRect strip(area.left(), top + stripe.top - band.top, area.width(), stripe.height);
        if (strip.bottom() < m_geometry.rulerHeight || strip.top() >= m_geometry.size.height())
            continue;
        SliceRef slice = stripe.row;
        for (const std::uint32_t index : m_rows.paint(painter, stripe.row, strip, m_geometry.view,
                                                      m_timeline.highlighted(), band.lane.kind == Lane::OfGroup)) {
            slice.index = index;
            if (band.lane.kind == Lane::OfTrack && m_timeline.overlays().arrows && m_arrows.size() <= mostArrows)
                std::ranges::copy(trace.flowsTo(slice), std::back_inserter(m_arrows));
        }
    }
}

void CanvasPainter::paintName(QPainter &painter, const LaneLayout::Band &band, bool isHovered) const
{
    const LaneLayout &lanes = m_timeline.lanes();
    const bool isGroup = band.lane.kind == Lane::OfGroup;
    const int height = painter.fontMetrics().height() + 6;
    // A tall lane's name stays in sight while any of the lane does.
    const int bandTop = m_geometry.screenY(band.top);
    const int top = band.isPinned ? bandTop
                                  : std::clamp(m_geometry.rulerHeight + m_geometry.pinnedHeight, bandTop,
                                               bandTop + band.height - height);
    const int left = isGroup || band.isPinned ? 18 : 28;
    const bool hasPin = !isGroup && (isHovered || band.isPinned);
    const QRect area(left, top, m_geometry.namesWidth - left - (hasPin ? 22 : 4), height);
    painter.setPen(colorOf(Tone::Text));
    painter.drawText(area, Qt::AlignVCenter | Qt::TextSingleLine,
                     painter.fontMetrics().elidedText(isGroup || band.isPinned ? lanes.fullNameOf(band.lane)
                                                                               : lanes.nameOf(band.lane),
                                                      Qt::ElideMiddle, area.width()));
    if (band.canFold)
        iconNamed(lanes.isFolded(band.lane) ? "folded" : "unfolded", Tone::Muted)
            .paint(&painter, QRect(left - 16, top, 14, height));
    if (hasPin)
        iconNamed("pin", band.isPinned ? Tone::Accent : Tone::Muted)
            .paint(&painter, QRect(m_geometry.namesWidth - 20, top, 14, height));
}

void CanvasPainter::paintCounter(QPainter &painter, const Counter &counter, const QRect &area) const
{
    const TimeAxis axis = m_geometry.axis();
    const double floor = std::min(counter.least, 0.0);
    const auto heightAt = [&](int x) {
        const std::optional<double> peak = counter.peakIn({axis.timeAt(x), axis.timeAt(x + 1)});
        return !peak                  ? 0
               : counter.most > floor ? 1 + qRound((*peak - floor) / (counter.most - floor) * (area.height() - 1))
                                      : 1;
    };
    const QColor color = colorOf(PipeRole::CubeFeed);
    for (int x = area.left(), from = x, height = heightAt(x); x <= area.right() + 1; ++x) {
        const int next = x <= area.right() ? heightAt(x) : -1;
        if (next != height)
            painter.fillRect(from, area.bottom() + 1 - height, x - from, height, color);
        from = std::exchange(height, next) == next ? from : x;
    }
    painter.setPen(colorOf(Tone::Text));
    painter.drawText(area.adjusted(4, 0, 0, 0), Qt::AlignTop, Tr::tr("up to %1", figureText(counter.most, 6)));
}

std::optional<QRectF> CanvasPainter::areaOf(SliceRef slice, TickRange part) const
{
    const std::optional<LaneLayout::Stripe> stripe = m_timeline.lanes().stripeOf(slice);
    if (!stripe)
        return std::nullopt;
    const int top = m_geometry.screenY(stripe->top);
    if (m_geometry.pinnedHeight > 0 && stripe->top >= m_geometry.pinnedHeight
        && top < m_geometry.rulerHeight + m_geometry.pinnedHeight)
        return std::nullopt;
    const double left = std::floor(m_geometry.axis().nearXOf(part.start));
    return QRectF(left, top, std::max(std::floor(m_geometry.axis().nearXOf(part.end)) - left, 1.0), stripe->height);
}

void CanvasPainter::paintCriticalPath(QPainter &painter) const
{
    const std::vector<PathStep> &path = m_timeline.analysis().criticalPath;
    const QColor color = colorOf(Tone::Failed);
    const auto endOf = [](const PathStep &step) { return step.part.end; };
    const Tick pixel = std::llround(m_geometry.axis().ticksPerPixel());
    // Of the steps that end within one pixel, only the first is drawn.
    for (auto step = std::ranges::upper_bound(path, m_geometry.view.start, {}, endOf);
         step != path.end() && step->part.start < m_geometry.view.end;
         step = std::ranges::upper_bound(step + 1, path.end(), step->part.end + pixel, {}, endOf)) {
        if (const std::optional<QRectF> area = areaOf(step->slice, step->part))
            painter.fillRect(area->toRect().adjusted(0, std::max(qRound(area->height()) - 3, 0), 0, 0), color);
    }
}

void CanvasPainter::paintArrow(QPainter &painter, const Flow &flow) const
{
    const Trace &trace = m_timeline.trace();
    // A flag goes from the end of its set to the end of its wait; any other flow from start to start.
    const bool isFlag = trace.hasPipes && trace.label(flow.to).kind == SliceKind::Wait;
    const auto placeOf = [&](SliceRef ref) -> std::optional<QPointF> {
        const Tick time = isFlag ? trace.slice(ref).end : trace.slice(ref).start;
        const std::optional<QRectF> area = areaOf(ref, {time, time});
        return area ? std::optional(QPointF(area->left() - 0.5, area->center().y())) : std::nullopt;
    };
    const std::optional<QPointF> from = placeOf(flow.from);
    const std::optional<QPointF> to = placeOf(flow.to);
    if (!from || !to || from == to)
        return;
    const QPointF back = (*from - *to) / QLineF(*from, *to).length();
    const QPointF side(-back.y(), back.x());
    painter.drawLine(*from, *to);
    painter.drawConvexPolygon(QPolygonF({*to, *to + 6 * back + 2.5 * side, *to + 6 * back - 2.5 * side}));
}

void CanvasPainter::paintOverlays(QPainter &painter, const Pointer &pointer)
{
    const Trace &trace = m_timeline.trace();
    if (m_timeline.overlays().criticalPath)
        paintCriticalPath(painter);
    painter.setPen(QPen(colorOf(Tone::Muted), 0));
    painter.setBrush(colorOf(Tone::Muted));
    for (std::size_t index = 0; m_arrows.size() <= mostArrows && index < m_arrows.size(); ++index)
        paintArrow(painter, m_arrows[index]);

    painter.setRenderHint(QPainter::Antialiasing);
    for (const auto &[slice, tone] :
         {std::pair(pointer.slice, Tone::Accent), std::pair(m_timeline.selection(), Tone::Text)}) {
        if (!slice)
            continue;
        painter.setPen(QPen(colorOf(tone), 1.5));
        painter.setBrush(Qt::NoBrush);
        if (const std::optional<QRectF> area = areaOf(*slice, {trace.slice(*slice).start, trace.slice(*slice).end}))
            painter.drawRect(*area);
        painter.setBrush(colorOf(tone));
        for (const std::span<const Flow> flows : {trace.flowsTo(*slice), trace.flowsFrom(*slice)}) {
            for (const Flow &flow : flows.first(std::min(flows.size(), mostArrows)))
                paintArrow(painter, flow);
        }
    }
    painter.setRenderHint(QPainter::Antialiasing, false);
}

void CanvasPainter::paintRegion(QPainter &painter, const Timeline::Region &region) const
{
    const int left = qRound(m_geometry.axis().nearXOf(region.range.start));
    const int right = qRound(m_geometry.axis().nearXOf(region.range.end));
    const int firstLane = m_geometry.rulerHeight;
    painter.fillRect(left, 0, right - left, region.tracks.empty() ? m_geometry.size.height() : firstLane,
                     washOf(Tone::Accent));
    for (const LaneLayout::Band &band : m_timeline.lanes().bands()) {
        const int top = m_geometry.screenY(band.top);
        const int visibleTop = std::max(top, firstLane + (band.isPinned ? 0 : m_geometry.pinnedHeight));
        if (!band.stripes.empty() && top + band.height > visibleTop
            && std::ranges::binary_search(region.tracks, band.stripes.front().row.track))
            painter.fillRect(left, visibleTop, right - left, top + band.height - visibleTop, washOf(Tone::Accent));
    }
    for (const int x : {left, right})
        painter.fillRect(x, 0, 1, m_geometry.size.height(), colorOf(Tone::Accent));
    if (right > m_geometry.namesWidth)
        paintTag(painter, {std::max(left, m_geometry.namesWidth), 0},
                 m_timeline.scale().text(region.range.length()), Tone::Accent);
}

void CanvasPainter::paintRuler(QPainter &painter) const
{
    const TimeScale &scale = m_timeline.scale();
    const TimeAxis axis = m_geometry.axis();
    const int height = m_geometry.rulerHeight;
    painter.fillRect(0, height - 1, m_geometry.size.width(), 1, colorOf(Tone::Border));
    const bool isModelled = m_timeline.trace().isModelled();
    painter.setPen(colorOf(isModelled ? Tone::Warning : Tone::Muted));
    painter.drawText(QRect(8, 0, m_geometry.namesWidth - 12, height), Qt::AlignVCenter,
                     isModelled ? Tr::tr("%1, modelled", scale.unitName()) : scale.unitName());

    const int spacing = painter.fontMetrics().horizontalAdvance(scale.number(axis.view.end)) + 44;
    const double finest = scale.showsCycles() ? 1 : 0.001;
    const double step =
        scale.ticksPerShownUnit()
        * roundStepFrom(std::max(spacing * axis.ticksPerPixel() / scale.ticksPerShownUnit(), finest));
    painter.setPen(colorOf(Tone::Muted));
    for (Tick count = std::llround(std::ceil(static_cast<double>(axis.view.start) / step));; ++count) {
        const Tick time = std::llround(static_cast<long double>(count) * step);
        if (time > axis.view.end)
            break;
        const int x = qRound(axis.nearXOf(time));
        painter.fillRect(x, height / 2, 1, height / 2, colorOf(Tone::Muted));
        painter.drawText(QRect(x + 4, 0, spacing, height), Qt::AlignVCenter,
                         scale.number(time).section(u'.', 0, step < scale.ticksPerShownUnit() ? 1 : 0));
    }
}

void CanvasPainter::paintMarkers(QPainter &painter) const
{
    for (const auto &[time, name] : m_timeline.markers()) {
        if (time < m_geometry.view.start || time > m_geometry.view.end)
            continue;
        const int x = qRound(m_geometry.axis().xOf(time));
        const Tone tone = m_timeline.findings().contains(time) ? Tone::Failed : Tone::Warning;
        painter.fillRect(x, 0, 1, m_geometry.size.height(), colorOf(tone));
        paintTag(painter, {x, 0}, painter.fontMetrics().elidedText(name, Qt::ElideRight, 160), tone);
    }
}

} // namespace oplab
