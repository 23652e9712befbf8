#pragma once

#include "timeline.h"
#include "trace/pipes.h"

#include <QPixmap>
#include <QWidget>

class QMouseEvent;
class QPaintEvent;
class QPainter;

namespace oplab {

/// The whole trace, as how busy it is, with the stretch that is in sight. Dragging moves or redraws that stretch.
class OverviewStrip : public QWidget
{
public:
    explicit OverviewStrip(Timeline &timeline);

protected:
    void paintEvent(QPaintEvent *event) override;
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void mouseDoubleClickEvent(QMouseEvent *event) override;

private:
    TimeAxis axis() const;
    void measureActivity();
    void paintActivity(QPainter &painter);
    void paintMatches(QPainter &painter) const;

    Timeline &m_timeline;
    /// For each pipe, and each column: its share of the strip's height.
    std::map<PipeRole, std::vector<double>> m_activity;
    /// The width and the extent that the activity was measured for.
    std::pair<int, Tick> m_measuredFor;
    QPixmap m_picture;
    bool m_isPictureDark = false;
    int m_pressX = 0;
    TickRange m_pressView;
    bool m_movesView = false;
};

} // namespace oplab
