#pragma once

#include "support/task.h"
#include "trace.h"

#include <limits>

namespace oplab {

/// What happens in a stretch of a trace. A slice that crosses its edge counts with the part inside.
struct RangeTotals
{
    struct OfTrack
    {
        /// Time in which any of its work runs, overlaps counted once; and in which it does nothing but wait.
        Tick busy = 0;
        Tick waiting = 0;
        std::size_t count = 0;
        std::uint64_t bytes = 0;
    };

    /// The tracks of one name, as MTE2 on every core.
    struct OfPipe
    {
        QString name;
        /// Shares of the range: the mean over the cores that have this pipe, and the largest.
        double busy = 0;
        double mostBusy = 0;
        double waiting = 0;
        std::size_t count = 0;
        std::uint64_t bytes = 0;
    };

    /// The slices of one name and call site on one pipe.
    struct OfInstruction
    {
        /// Those that it stands for. The first has its name and its stack.
        std::vector<std::uint32_t> labels;
        QString pipe;
        std::size_t count = 0;
        Tick total = 0;
        Tick shortest = std::numeric_limits<Tick>::max();
        Tick longest = 0;
        std::uint64_t bytes = 0;
        SliceRef longestSlice;
    };

    TickRange range;
    /// One for each of the trace's tracks, and empty for those not asked about.
    std::vector<OfTrack> tracks;
    std::vector<OfPipe> pipes;
    /// The largest total first.
    std::vector<OfInstruction> instructions;
    /// Entry n is the share of the range in which exactly n pipes of a core are busy, as a mean over the cores.
    /// Empty unless the tracks are pipes.
    std::vector<double> parallelism;

    static RangeTotals of(const Trace &trace, TickRange range, const std::vector<std::uint32_t> &tracks,
                          const Cancellation &cancellation);

    double meanParallelism() const;
};

/// Entry n is the time in which exactly n of these tracks are busy.
std::vector<Tick> concurrencyOf(const Trace &trace, const std::vector<std::uint32_t> &tracks, TickRange range);

} // namespace oplab
