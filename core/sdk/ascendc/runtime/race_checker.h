#pragma once

#include "device_memory.h"
#include "finding_log.h"
#include "pipe_clocks.h"
#include "range_map.h"

namespace oplab::sim {

class Machine;

/// Finds two accesses to the same bytes, one of them a write, that nothing orders. The order in which the simulator
/// happened to run them plays no part.
class RaceChecker : public InstructionConsumer
{
public:
    /// Joins the machine's instruction stream.
    explicit RaceChecker(Machine &machine);

    void consume(const Instruction &instruction) override;
    void endCore(std::int32_t core) override;

private:
    /// The last access to each byte by one pipe, either reads or writes.
    struct Log
    {
        RangeMap<Stamp> stamps;
        std::uint32_t lastTick = 0;
    };

    struct BufferLogs
    {
        /// Bit n is set if log n has anything. Log 2p has pipe p's reads, and the next its writes.
        std::uint32_t used = 0;
        std::array<Log, 2 * pipeCount> logs;
    };

    /// Accesses that need no order among themselves. Two for each byte, from different cores, are enough to find
    /// nearly every race, and never make one up.
    struct SharedStamps
    {
        RangeMap<Stamp> latest;
        RangeMap<Stamp> ofOtherCore;

        void add(std::uint64_t first, std::uint64_t end, const Stamp &stamp);
    };

    struct TensorLogs
    {
        RangeMap<Stamp> writes;
        SharedStamps reads;
        SharedStamps atomics;
        /// Whole cache lines that a scalar unit has written to.
        RangeMap<Stamp> lines;
        /// By core, the scalar load that brought each line into its cache.
        std::unordered_map<std::int32_t, RangeMap<Stamp>> loadedLines;
    };

    struct Race
    {
        Stamp later;
        Stamp earlier;
        bool laterWrites = false;
        bool earlierWrites = false;
        const std::uint8_t *address = nullptr;
        std::uint64_t bytes = 0;
    };

    void checkOnChip(const Access &access);
    void checkGlobal(const Access &access, bool isAtomic);
    void checkCacheLines(TensorLogs &logs, const GlobalRegion &region, std::uint64_t first, std::uint64_t end);
    void checkFlushed(const Access &access, const Stamp &write);
    /// Gives the load that brought the line into the core's cache, which may be the one being checked.
    Stamp loadLine(TensorLogs &logs, std::uint64_t byte);
    void reportStale(const Access &access, const Stamp &write);
    template <typename Describe>
    void reportCacheFault(const Stamp &write, Describe describe);
    /// Within one core.
    bool needsOrder(const Stamp &earlier, bool earlierWrites, bool laterWrites) const;
    bool isOrdered(const Stamp &earlier, bool earlierWrites, bool laterWrites) const;
    bool compilerOrders(Pipe pipe) const;

    void noteRace(const Race &race, const Access &access);
    void settleOverwrites();
    void report(const Race &race, Gravity gravity, const Place &place, const char *excuse = nullptr);

    /// Two writes that leave the same bytes do no harm, which only shows once the later one has happened.
    struct Overwrite
    {
        Race race;
        Place place;
        std::vector<std::uint8_t> before;
    };

    Machine &m_machine;
    PipeClocks m_clocks;
    ByArea<BufferLogs> m_buffers;
    ByArea<TensorLogs> m_tensors;
    std::vector<Overwrite> m_overwrites;
    /// By core, the step of its last DataCacheCleanAndInvalid.
    std::vector<std::uint64_t> m_flushedAt;
    /// Of the instruction being checked.
    Stamp m_stamp;
    /// The cache line that the last scalar store went to, and that store.
    std::pair<std::uintptr_t, Stamp> m_lastLine;
};

} // namespace oplab::sim
