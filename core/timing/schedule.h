#pragma once

#include "latencies.h"
#include "sdk/ascendc/runtime/instruction.h"
#include "sdk/ascendc/runtime/work_record.h"
#include "support/finding.h"
#include "support/task.h"

#include <span>

namespace oplab {

/// A call in the kernel's code.
struct WorkSite
{
    QString operation;
    /// The return address, from the start of the kernel's library.
    std::uint64_t address = 0;
    /// Innermost first, through inlined calls.
    std::vector<SourceLocation> stack;
};

/// What a launch gave the timing model.
struct Workload
{
    /// In the order of execution, which within a block is the order of issue.
    std::span<const sim::WorkRecord> records;
    std::vector<WorkSite> sites;
    std::uint32_t blockCount = 1;
    /// Block n runs on core n modulo this.
    std::uint32_t coreCount = 1;
};

/// When each instruction ran, by the model.
struct Schedule
{
    static constexpr std::uint32_t none = ~0U;

    struct Placement
    {
        Cycle start = 0;
        Cycle end = 0;
        /// For a wait, the record of its set.
        std::uint32_t set = none;
        /// Cycles lost to bank conflicts or, for a transfer, to other cores.
        std::uint32_t lost = 0;
        /// Its pipe was ready before the scalar unit had issued it.
        bool startsOnIssue = false;
    };

    /// What the scalar unit does between its own instructions.
    struct Overhead
    {
        enum Kind : std::uint8_t { StartUp, Issue, QueueFull, AwaitingLaunch };
        Kind kind = StartUp;
        /// Whose queue is full.
        sim::Pipe pipe = sim::Pipe::Scalar;
        std::uint32_t block = 0;
        std::uint32_t calls = 0;
        Cycle start = 0;
        Cycle end = 0;

        bool isWait() const { return kind >= QueueFull; }
    };

    struct Block
    {
        Cycle start = 0;
        Cycle end = 0;
    };

    /// One for each record.
    std::vector<Placement> placements;
    std::vector<Overhead> overheads;
    std::vector<Block> blocks;
    Cycle cycles = 0;
    /// A wait that is never answered, if there is one. Then nothing else here is complete.
    std::uint32_t stuckRecord = none;
};

/// A warm cache is as the same launch has just left it; a cold one is empty.
Schedule makeSchedule(const Workload &workload, const Latencies &latencies, bool isL2Warm,
                      const Cancellation &cancellation);

/// Barriers that hold all pipes run on the scalar unit.
inline sim::Pipe laneOf(const sim::WorkRecord &record)
{
    return record.pipe == sim::Pipe::All ? sim::Pipe::Scalar : record.pipe;
}

constexpr std::size_t pipeCount = static_cast<std::size_t>(sim::Pipe::All);

} // namespace oplab
