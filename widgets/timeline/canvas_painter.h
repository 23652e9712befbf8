#pragma once

#include "row_painter.h"
#include "timeline.h"

class QPainter;

namespace oplab {

/// Where things are on a canvas: names on the left, a ruler on top, and pinned lanes that do not scroll.
struct CanvasGeometry
{
    QSize size;
    int namesWidth = 0;
    int rulerHeight = 0;
    int pinnedHeight = 0;
    int scroll = 0;
    TickRange view;

    TimeAxis axis() const
    {
        return {view, static_cast<double>(namesWidth), static_cast<double>(size.width() - namesWidth)};
    }
    /// Between the lane layout's heights and the screen's.
    int screenY(int y) const { return rulerHeight + y - (y < pinnedHeight ? 0 : scroll); }
    int layoutY(int y) const { return y - rulerHeight + (y - rulerHeight < pinnedHeight ? 0 : scroll); }
    /// Where a click pins a lane.
    bool isOnPin(int x) const { return x >= namesWidth - 22 && x < namesWidth; }
};

/// Paints one frame of a timeline.
class CanvasPainter
{
public:
    struct Pointer
    {
        std::optional<LaneLayout::Lane> lane;
        std::optional<SliceRef> slice;

        bool operator==(const Pointer &) const = default;
    };

    explicit CanvasPainter(const Timeline &timeline) : m_timeline(timeline), m_rows(timeline.trace()) {}

    void restyle() { m_rows.restyle(); }
    void paint(QPainter &painter, const CanvasGeometry &geometry, const Pointer &pointer);

private:
    void paintBand(QPainter &painter, const LaneLayout::Band &band, bool isHovered);
    void paintName(QPainter &painter, const LaneLayout::Band &band, bool isHovered) const;
    void paintCounter(QPainter &painter, const Counter &counter, const QRect &area) const;
    void paintCriticalPath(QPainter &painter) const;
    void paintArrow(QPainter &painter, const Flow &flow) const;
    void paintOverlays(QPainter &painter, const Pointer &pointer);
    void paintRegion(QPainter &painter, const Timeline::Region &region) const;
    void paintRuler(QPainter &painter) const;
    void paintMarkers(QPainter &painter) const;
    /// Nothing if its lane is hidden, or lies under the pinned ones.
    std::optional<QRectF> areaOf(SliceRef slice, TickRange part) const;

    const Timeline &m_timeline;
    RowPainter m_rows;
    /// Of the frame that is being painted.
    CanvasGeometry m_geometry;
    std::vector<Flow> m_arrows;
};

} // namespace oplab
