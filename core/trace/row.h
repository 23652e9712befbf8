#pragma once

#include <cstdint>
#include <span>
#include <vector>

namespace oplab {

/// From the start of a trace. Trace::ticksPerUnit says how long one is.
using Tick = std::int64_t;

struct TickRange
{
    Tick start = 0;
    Tick end = 0;

    Tick length() const { return end - start; }
    bool operator==(const TickRange &) const = default;
};

/// What few slices have in common is in their label, and the rest stays in the file until it is asked for.
struct Slice
{
    static constexpr std::uint32_t labelLimit = 1U << 24;

    Tick start = 0;
    Tick end = 0;
    /// Of its event, in the trace's files taken one after the other.
    std::uint64_t offset : 40 = 0;
    std::uint64_t label : 24 = 0;
    /// The low half of the instruction's address, or 0.
    std::uint32_t address = 0;
    std::uint32_t bytes = 0;

    Tick duration() const { return end - start; }
};

enum class SliceKind : std::uint8_t { Work, Wait, Set };

/// What a row has in one column of pixels, or in one stretch of time.
struct Cell
{
    static constexpr std::uint32_t full = 127;

    /// Of the slice that takes most of it.
    std::uint32_t label : 24 = 0;
    /// Never 0 if there is any slice, however short.
    std::uint32_t cover : 7 = 0;
    /// It lies inside one slice, and is not where that ends.
    std::uint32_t isInside : 1 = 0;
};

/// Slices of one kind whose starts and ends are both in order. Only sets may overlap.
class Row
{
public:
    Row(SliceKind kind, std::vector<Slice> slices, Tick span);

    SliceKind kind() const { return m_kind; }
    const std::vector<Slice> &slices() const { return m_slices; }
    /// The number of slices that end, or start, before `time`.
    std::size_t countEndingBefore(Tick time) const;
    std::size_t countStartingBefore(Tick time) const;

    /// Fills one cell for each pixel, and adds the slices at least `wideFrom` pixels wide to `wide`. The cost
    /// follows the pixels, and not the slices.
    void sample(TickRange view, std::span<Cell> pixels, int wideFrom, std::vector<std::uint32_t> &wide) const;

private:
    void summarise(Tick span);
    void sampleSlices(TickRange view, std::span<Cell> pixels, int wideFrom, std::vector<std::uint32_t> &wide) const;
    void sampleSummary(std::size_t level, TickRange view, std::span<Cell> pixels, int wideFrom,
                       std::vector<std::uint32_t> &wide) const;

    SliceKind m_kind;
    std::vector<Slice> m_slices;
    /// A cell of level n is 2^(m_finestShift + n) ticks long. A short row has no levels.
    int m_finestShift = 0;
    std::vector<std::vector<Cell>> m_levels;
};

} // namespace oplab
