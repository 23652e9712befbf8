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
    /// Block n takes the place of block n minus this.
    std::uint32_t blocksAtOnce = 1;
    std::uint32_t vectorsPerBlock = 1;
    std::uint32_t cubesPerBlock = 0;

    // A program is one core's part of one block. Those of vector cores are numbered first, and so are the cores.
    std::uint32_t programCount() const { return blockCount * (vectorsPerBlock + cubesPerBlock); }
    std::uint32_t places() const { return std::min(blockCount, blocksAtOnce); }
    std::uint32_t coreCount() const { return places() * (vectorsPerBlock + cubesPerBlock); }
    bool isOnCube(std::uint32_t program) const { return program >= blockCount * vectorsPerBlock; }
    std::uint32_t blockOf(std::uint32_t program) const
    {
        return isOnCube(program) ? program - blockCount * vectorsPerBlock : program / vectorsPerBlock;
    }
    std::uint32_t coreOf(std::uint32_t program) const
    {
        return isOnCube(program) ? places() * vectorsPerBlock + blockOf(program) % places()
                                 : program % (places() * vectorsPerBlock);
    }
    std::uint32_t firstProgramOf(std::uint32_t core) const
    {
        return core < places() * vectorsPerBlock ? core : core + (blockCount - places()) * vectorsPerBlock;
    }

    /// On the same core; nothing after its last.
    std::optional<std::uint32_t> programAfter(std::uint32_t program) const
    {
        return blockOf(program) + places() < blockCount
                   ? std::optional(program + places() * (isOnCube(program) ? 1 : vectorsPerBlock))
                   : std::nullopt;
    }
};

/// When each instruction ran, by the model.
struct Schedule
{
    static constexpr std::uint32_t none = ~0U;

    struct Placement
    {
        Cycle start = 0;
        Cycle end = 0;
        /// For a wait, the record of its set or of the last signal.
        std::uint32_t set = none;
        /// Cycles lost to bank conflicts or, for a transfer, to other cores.
        std::uint32_t lost = 0;
        /// Its pipe was ready before the scalar unit had issued it.
        bool startsOnIssue = false;

        bool isReached() const { return end > 0; }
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
    /// A wait that is never answered, if there is one. Such waits last to the end, and what follows is not reached.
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

using sim::pipeCount;

} // namespace oplab
