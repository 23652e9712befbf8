#include "time_viewport.h"

namespace oplab {

TimeViewport::TimeViewport(Tick extent, Tick shortest)
    : m_shortest(std::max<Tick>(shortest, 1)), m_extent(std::max(extent, m_shortest)), m_range{0, m_extent}
{}

void TimeViewport::setExtent(Tick extent)
{
    m_extent = std::max(extent, m_shortest);
    m_range = confined(m_range);
}

void TimeViewport::show(TickRange range, bool continuesGesture)
{
    range = confined(range);
    if (range != m_range && (!continuesGesture || m_earlier.empty()))
        m_earlier.push_back(m_range);
    m_range = range;
}

void TimeViewport::undo()
{
    if (!canUndo())
        return;
    m_range = confined(m_earlier.back());
    m_earlier.pop_back();
}

TickRange TimeViewport::zoomed(double factor, Tick anchor) const
{
    const auto before = static_cast<double>(m_range.length());
    const double after =
        std::clamp(before * factor, static_cast<double>(m_shortest), static_cast<double>(m_extent));
    const Tick start = anchor - std::llround(static_cast<double>(anchor - m_range.start) * after / before);
    return {start, start + std::llround(after)};
}

TickRange TimeViewport::panned(double share) const
{
    const Tick distance = std::llround(static_cast<double>(m_range.length()) * share);
    return {m_range.start + distance, m_range.end + distance};
}

TickRange TimeViewport::confined(TickRange range) const
{
    const Tick length = std::clamp(range.length(), m_shortest, m_extent);
    const Tick start = std::clamp<Tick>(range.start - (length - range.length()) / 2, 0, m_extent - length);
    return {start, start + length};
}

} // namespace oplab
