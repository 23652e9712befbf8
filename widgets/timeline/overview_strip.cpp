#include "overview_strip.h"

#include "common/theme.h"
#include "row_painter.h"
#include <QGuiApplication>
#include <QMouseEvent>
#include <QPaintEvent>
#include <QPainter>

namespace oplab {

OverviewStrip::OverviewStrip(Timeline &timeline) : m_timeline(timeline)
{
    setObjectName("overview");
    setAccessibleName(Tr::tr("Overview"));
    setToolTip(Tr::tr("The whole trace. Drag to choose what is in sight, and double-click to see all."));
    setMinimumSize(60, 28);
    for (const auto signal : {&Timeline::viewChanged, &Timeline::marksChanged})
        connect(&timeline, signal, this, qOverload<>(&QWidget::update));
}

TimeAxis OverviewStrip::axis() const
{
    return {{0, m_timeline.viewport().extent()}, 0, static_cast<double>(width())};
}

void OverviewStrip::measureActivity()
{
    const Trace &trace = m_timeline.trace();
    std::vector<Cell> cells(width());

    std::vector<double> sums(cells.size());
    m_activity.clear();
    for (const Track &track : trace.tracks) {
        track.sampleWork(axis().view, cells);
        std::vector<double> &shares =
            m_activity[trace.hasPipes ? pipeNamed(track.name).value_or(PipeRole::Other) : PipeRole::Load];
        shares.resize(cells.size());
        for (std::size_t x = 0; x < cells.size(); ++x) {
            shares[x] += cells[x].cover;
            sums[x] += cells[x].cover;
        }
    }
    const double most = std::max(std::ranges::max(sums), 1.0);
    for (auto &[role, shares] : m_activity)
        std::ranges::transform(shares, shares.begin(), [most](double share) { return share / most; });
}

void OverviewStrip::paintActivity(QPainter &painter)
{
    const std::pair wanted(width(), axis().view.end);
    const bool isStale = std::exchange(m_measuredFor, wanted) != wanted;
    if (isStale)
        measureActivity();
    if (std::exchange(m_isPictureDark, isDarkTheme()) != isDarkTheme() || isStale) {
        m_picture = QPixmap(size());
        m_picture.fill(QGuiApplication::palette().color(QPalette::Base));
        QPainter picture(&m_picture);
        std::vector<double> bottoms(width(), height());
        for (const auto &[role, shares] : m_activity) {
            const QColor color = colorOf(role);
            for (int x = 0; x < width(); ++x) {
                const double top = bottoms[x] - shares[x] * (height() - 4);
                picture.fillRect(QRectF(x, top, 1, bottoms[x] - top), color);
                bottoms[x] = top;
            }
        }
    }
    painter.drawPixmap(rect(), m_picture);
}

void OverviewStrip::paintMatches(QPainter &painter) const
{
    const std::vector<SliceRef> &matches = m_timeline.matches();
    const auto startOf = [this](SliceRef ref) { return m_timeline.trace().slice(ref).start; };
    for (auto match = matches.begin(); match != matches.end();) {
        const int x = static_cast<int>(axis().xOf(startOf(*match)));
        painter.fillRect(x, 0, 2, 5, colorOf(Tone::Text));
        match = std::ranges::lower_bound(match + 1, matches.end(), axis().timeAt(x + 2), {}, startOf);
    }
}

void OverviewStrip::paintEvent(QPaintEvent *)
{
    QPainter painter(this);
    paintActivity(painter);
    const int left = std::min(static_cast<int>(axis().xOf(m_timeline.view().start)), width() - 3);
    const int right = std::max(qRound(axis().xOf(m_timeline.view().end)), left + 3);
    QColor veil = QGuiApplication::palette().color(QPalette::Window);
    veil.setAlpha(165);
    painter.fillRect(0, 0, left, height(), veil);
    painter.fillRect(right, 0, width() - right, height(), veil);
    paintMatches(painter);
    for (const auto &marker : m_timeline.markers())
        painter.fillRect(qRound(axis().xOf(marker.first)), 0, 1, height(), colorOf(Tone::Warning));
    painter.setPen(colorOf(Tone::Accent));
    painter.drawRect(left, 0, right - left - 1, height() - 1);
}

void OverviewStrip::mousePressEvent(QMouseEvent *event)
{
    constexpr int reach = 3;
    m_pressX = event->pos().x();
    m_pressView = m_timeline.view();
    m_movesView = m_pressView != axis().view && m_pressX >= axis().xOf(m_pressView.start) - reach
                  && m_pressX <= axis().xOf(m_pressView.end) + reach;
}

void OverviewStrip::mouseMoveEvent(QMouseEvent *event)
{
    const Tick from = axis().timeAt(m_pressX);
    const Tick to = axis().timeAt(std::clamp(event->pos().x(), 0, width()));
    if (m_movesView)
        m_timeline.glideTo({m_pressView.start + to - from, m_pressView.end + to - from});
    else if (std::abs(event->pos().x() - m_pressX) > 2)
        m_timeline.glideTo({std::min(from, to), std::max(from, to)});
}

void OverviewStrip::mouseReleaseEvent(QMouseEvent *event)
{
    const Tick start = axis().timeAt(event->pos().x()) - m_pressView.length() / 2;
    if (m_timeline.view() == m_pressView && !m_movesView)
        m_timeline.jumpTo({start, start + m_pressView.length()});
}

void OverviewStrip::mouseDoubleClickEvent(QMouseEvent *)
{
    m_timeline.jumpTo(axis().view);
}

} // namespace oplab
