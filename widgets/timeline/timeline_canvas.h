#pragma once

#include "canvas_painter.h"
#include <QAbstractScrollArea>

class QContextMenuEvent;
class QKeyEvent;
class QMenu;
class QMouseEvent;
class QPaintEvent;
class QResizeEvent;
class QWheelEvent;

namespace oplab {

/// The lanes, and all that the mouse and the keys do on them.
class TimelineCanvas : public QAbstractScrollArea
{
    Q_OBJECT

public:
    static constexpr int namesWidth = 168;

    explicit TimelineCanvas(Timeline &timeline);

    CanvasGeometry canvasGeometry() const;
    /// The one under the point, or else the nearest within a few pixels.
    std::optional<SliceRef> sliceAt(QPoint point) const;

    /// Scrolls to the selection, or else to the first unfolded group, once the canvas has its new size.
    void scrollToOpenGroup();

signals:
    /// A menu is about to be shown for the selected slice.
    void sliceMenuOpening(QMenu &menu);

protected:
    void paintEvent(QPaintEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;
    bool viewportEvent(QEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;
    void keyPressEvent(QKeyEvent *event) override;
    void contextMenuEvent(QContextMenuEvent *event) override;

private:
    struct Drag
    {
        QPoint origin;
        CanvasGeometry geometry;
        bool selectsRegion = false;
        bool hasMoved = false;
    };

    const LaneLayout::Band *bandAt(QPoint point) const;
    std::optional<Tick> markerAt(QPoint point) const;
    QString tipAt(QPoint point) const;
    /// The time under the mouse; with the mouse elsewhere, that of the selection or the middle of the view.
    Tick focusTime() const;
    void fitScrollBar();
    void scrollTo(SliceRef slice);
    void pointAt(std::optional<QPoint> point);
    void dragTo(const Drag &drag, QPoint point);
    void clickName(QPoint point);
    void selectNeighbour(bool isBackward);
    void renameMarker(Tick time);

    Timeline &m_timeline;
    CanvasPainter m_painter;
    CanvasPainter::Pointer m_pointer;
    std::optional<QPoint> m_mouse;
    std::optional<Drag> m_drag;
};

} // namespace oplab
