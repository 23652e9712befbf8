#pragma once

#include "trace/row.h"
#include <algorithm>
#include <cmath>

namespace oplab {

/// The stretch of time that is in sight, and those that were before it.
class TimeViewport
{
public:
    /// It stays within 0 and `extent`, and is never shorter than `shortest`.
    TimeViewport(Tick extent, Tick shortest);

    TickRange range() const { return m_range; }
    Tick extent() const { return m_extent; }
    void setExtent(Tick extent);

    /// The steps of one gesture are undone together.
    void show(TickRange range, bool continuesGesture);
    bool canUndo() const { return !m_earlier.empty(); }
    void undo();

    /// A factor below 1 zooms in. `anchor` keeps its place on the screen.
    TickRange zoomed(double factor, Tick anchor) const;
    /// By a share of what is in sight.
    TickRange panned(double share) const;

private:
    TickRange confined(TickRange range) const;

    Tick m_shortest;
    Tick m_extent;
    TickRange m_range;
    std::vector<TickRange> m_earlier;
};

/// Between times and the pixels of a strip that shows `view`.
struct TimeAxis
{
    TickRange view;
    double left = 0;
    double width = 1;

    double ticksPerPixel() const { return static_cast<double>(view.length()) / std::max(width, 1.0); }
    double xOf(Tick time) const { return left + static_cast<double>(time - view.start) / ticksPerPixel(); }
    /// Kept near the strip, since painting takes only so large a coordinate.
    double nearXOf(Tick time) const { return std::clamp(xOf(time), left - 4, left + width + 4); }
    Tick timeAt(double x) const { return view.start + std::llround((x - left) * ticksPerPixel()); }
};

} // namespace oplab
