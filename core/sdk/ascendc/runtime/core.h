// One core's state: its buffers, its flags, and the settings that its instructions obey.
#pragma once

#include "buffer_table.h"
#include "early_waits.h"

#include <map>

namespace oplab::sim {

struct MatmulStaging;

struct Core
{
    /// Older chips have both units in one core.
    enum Kind : std::uint8_t { Both, Vector, Cube };

    static constexpr std::int32_t eventIdCount = 8;

    struct Flag
    {
        /// Sets less waits.
        std::int32_t pending = 0;
        bool isReserved = false;
        Actor lastCall;
    };

    Core(std::int32_t coreIndex, Kind coreKind, std::int32_t blockIndex, std::int32_t position,
         OnChipMemory &memory, const SpaceSizes &capacities)
        : index(coreIndex), kind(coreKind), block(blockIndex), subBlock(position), buffers(memory, capacities)
    {}

    /// The vendor's headers compile what a kind of core cannot do to nothing, and kernels rely on it.
    bool has(Space space) const
    {
        return kind == Both || space == Space::Global || (space == Space::Unified) == (kind == Vector);
    }
    bool has(Pipe pipe) const
    {
        return kind == Both
               || (kind == Cube ? pipe != Pipe::Vector
                                : pipe != Pipe::Cube && pipe != Pipe::Mte1 && pipe != Pipe::Fix);
    }

    /// A tensor that has no buffer counts as this core's, so that its use is reported.
    Space spaceOf(const Operand &operand) const
    {
        if (buffers.has(operand.buffer))
            return buffers[operand.buffer].space;
        return operand.buffer == globalBuffer ? Space::Global : kind == Cube ? Space::L1 : Space::Unified;
    }

    std::array<Flag, eventIdCount> &flagsBetween(Pipe from, Pipe to) { return flags[{from, to}]; }

    /// Vector cores are numbered first, then cube cores.
    std::int32_t index;
    Kind kind;
    std::int32_t block;
    std::int32_t subBlock;
    bool hasEnded = false;
    std::int64_t instructionsIssued = 0;

    BufferTable buffers;
    void *pipeObject = nullptr;
    bool hasClosedPipe = false;
    /// Queue handles, or 0 until first needed.
    std::int32_t registerQueue = 0;
    std::array<std::int32_t, onChipSpaceCount> wholeSpaceQueues{};
    std::map<std::pair<Space, std::uint64_t>, std::int32_t> stackQueues;
    std::map<const void *, std::shared_ptr<MatmulStaging>> matmuls;

    std::map<std::pair<Pipe, Pipe>, std::array<Flag, eventIdCount>> flags;
    EarlyWaits earlyWaits;
    /// TIK's compiler orders what the core did before this step against all that it does later.
    std::uint64_t orderedBefore = 0;
    /// The queue of the TIK tensor that is in each slot, and that tensor's number.
    std::map<std::int32_t, std::pair<std::int32_t, std::int32_t>> tensorSlots;

    std::array<std::uint64_t, 2> vectorMask = {~0ULL, ~0ULL};
    bool maskCounts = false;
    std::optional<float> deqScale;
    std::optional<std::uint64_t> padBits;
    AtomicMode atomic;
    Actor atomicSetBy;
    bool usesHf32 = false;
    bool hf32TiesGoAway = false;
    std::array<std::uint32_t, SortedLists::limit> mergedFrom{};
};

} // namespace oplab::sim
