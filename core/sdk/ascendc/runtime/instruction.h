// The instruction stream's record. Every API call becomes one, and each consumer sees them all, in the
// order of execution.
#pragma once

#include <oplab/ascendc/runtime_calls.h>

#include <algorithm>
#include <array>
#include <variant>

namespace oplab::sim {

const char *opcodeName(Opcode opcode);
const char *pipeName(Pipe pipe);

inline const char *elementName(Element element)
{
    static constexpr std::array names = {"int8",   "uint8",   "int16",    "uint16",  "int32",   "uint32", "int64",
                                         "uint64", "float16", "bfloat16", "float32", "float64", "struct"};
    static_assert(names.size() == static_cast<std::size_t>(Element::Other) + 1);
    return names[static_cast<std::size_t>(element)];
}

constexpr std::uint32_t elementBytes(Element element)
{
    constexpr std::array<std::uint32_t, 13> bytes = {1, 1, 2, 2, 4, 4, 8, 8, 2, 2, 4, 8, 1};
    return bytes[static_cast<std::size_t>(element)];
}

constexpr std::uint64_t roundUpToBlock(std::uint64_t bytes)
{
    return (bytes + blockBytes - 1) / blockBytes * blockBytes;
}

/// Neighbouring active lanes of one repeat that are contiguous in every operand.
struct LaneRun
{
    std::uint32_t repeat = 0;
    std::uint32_t firstLane = 0;
    std::uint32_t length = 0;
};

struct VectorWork
{
    std::uint8_t mode = 0;
    /// The form is Count or Bits: the other two are resolved when the call is issued.
    Lanes lanes;
    /// Counted in the widest operand's elements.
    std::uint32_t lanesPerRepeat = 0;
    Operand destination;
    Operand source0;
    Operand source1;
    Operand selector;
    std::uint64_t scalarBits = 0;

    static std::uint8_t *addressOf(const Operand &operand, LaneRun run)
    {
        const std::size_t byte = std::size_t{run.firstLane} * elementBytes(operand.type);
        const std::size_t block =
            std::size_t{run.repeat} * operand.repeatStride + byte / blockBytes * operand.blockStride;
        return operand.address + block * blockBytes + byte % blockBytes;
    }

    /// Where a run starts in Compare's result, which has one bit per lane.
    std::size_t bitOf(LaneRun run) const { return std::size_t{run.repeat} * lanesPerRepeat + run.firstLane; }

    std::size_t selectorBitOf(LaneRun run) const
    {
        return static_cast<SelectMode>(mode) == SelectMode::RepeatBits ? run.firstLane : bitOf(run);
    }

    template <typename Visit>
    void forEachRun(Visit visit) const
    {
        if (lanes.form == Lanes::Form::Count) {
            for (std::uint64_t done = 0, repeat = 0; done < lanes.low; done += lanesPerRepeat, ++repeat) {
                const auto length =
                    static_cast<std::uint32_t>(std::min<std::uint64_t>(lanesPerRepeat, lanes.low - done));
                visit(LaneRun{static_cast<std::uint32_t>(repeat), 0, length});
            }
            return;
        }
        const bool dense = destination.blockStride == 1 && source0.blockStride == 1 && source1.blockStride == 1;
        const std::uint32_t contiguousLanes = dense ? lanesPerRepeat : lanesPerRepeat * blockBytes / repeatBytes;
        std::array<LaneRun, repeatBytes / 2> runs;
        std::size_t runCount = 0;
        for (std::uint32_t lane = 0; lane < std::min(lanesPerRepeat, 128U); ++lane) {
            if ((((lane < 64 ? lanes.low : lanes.high) >> lane % 64) & 1) == 0)
                continue;
            LaneRun *last = runCount > 0 ? &runs[runCount - 1] : nullptr;
            if (last != nullptr && last->firstLane + last->length == lane && lane % contiguousLanes != 0)
                ++last->length;
            else
                runs[runCount++] = {0, lane, 1};
        }
        for (std::uint32_t repeat = 0; repeat < lanes.repeats; ++repeat) {
            for (std::size_t index = 0; index < runCount; ++index)
                visit(LaneRun{repeat, runs[index].firstLane, runs[index].length});
        }
    }
};

struct CopyWork
{
    Operand destination;
    Operand source;
    std::uint32_t rows = 0;
    std::uint64_t sourceRowBytes = 0;
    /// More than sourceRowBytes when DataCopyPad fills up the row's blocks.
    std::uint64_t destinationRowBytes = 0;
    std::uint64_t sourcePitch = 0;
    std::uint64_t destinationPitch = 0;
    Padding padding;
    /// What DataCopy left out by rounding its count down to whole blocks.
    std::uint32_t droppedBytes = 0;
};

/// An access by the scalar unit. The kernel's own code moves the value.
struct ScalarWork
{
    Operand operand;
    std::uint64_t bytes = 0;
    bool writes = false;
};

/// A queue operation, flag or barrier.
struct SyncWork
{
    Pipe otherPipe = Pipe::Scalar;
    /// The buffer's index, or the flag's id.
    std::int32_t subject = 0;
};

/// One contiguous range that an instruction reads or writes.
struct Access
{
    const Operand &operand;
    const std::uint8_t *address;
    std::uint64_t bytes;
    bool writes;
};

struct Instruction
{
    Opcode opcode = Opcode::PipeBarrier;
    Pipe pipe = Pipe::Scalar;
    std::int32_t core = 0;
    /// A return address in the kernel's code.
    const void *callSite = nullptr;
    std::variant<SyncWork, VectorWork, CopyWork, ScalarWork> work;

    /// These are numbered from 0, in the order of execution, both in an element's history and in a trace.
    bool isInHistory() const
    {
        return !std::holds_alternative<SyncWork>(work) && opcode != Opcode::DumpTensor
               && opcode != Opcode::GetTilingData;
    }

    template <typename Visit>
    void forEachAccess(Visit visit) const
    {
        if (const auto *scalar = std::get_if<ScalarWork>(&work)) {
            visit(Access{scalar->operand, scalar->operand.address, scalar->bytes, scalar->writes});
        } else if (const auto *copy = std::get_if<CopyWork>(&work)) {
            for (std::uint64_t row = 0; row < copy->rows; ++row) {
                visit(Access{copy->source, copy->source.address + row * copy->sourcePitch, copy->sourceRowBytes,
                             false});
                visit(Access{copy->destination, copy->destination.address + row * copy->destinationPitch,
                             copy->destinationRowBytes, true});
            }
        } else if (const auto *vector = std::get_if<VectorWork>(&work)) {
            if (vector->lanes.form != Lanes::Form::Count)
                vector->forEachRun([&](LaneRun run) { visitRun(*vector, run, visit); });
            else if (vector->lanes.low > 0)
                visitRun(*vector, {0, 0, static_cast<std::uint32_t>(vector->lanes.low)}, visit);
        }
    }

private:
    template <typename Visit>
    void visitRun(const VectorWork &vector, LaneRun run, Visit &visit) const
    {
        const auto elements = [&](const Operand &operand, bool writes) {
            if (operand.buffer != noOperand)
                visit(Access{operand, VectorWork::addressOf(operand, run),
                             std::uint64_t{run.length} * elementBytes(operand.type), writes});
        };
        const auto bits = [&](const Operand &operand, std::size_t first, std::size_t count, bool writes) {
            visit(Access{operand, operand.address + first / 8, (first % 8 + count + 7) / 8, writes});
        };
        elements(vector.source0, false);
        elements(vector.source1, false);
        if (opcode == Opcode::Axpy)
            elements(vector.destination, false);
        if (opcode == Opcode::Select) {
            const bool rereads = static_cast<SelectMode>(vector.mode) == SelectMode::RepeatBits;
            bits(vector.selector, vector.selectorBitOf(run),
                 rereads ? std::min(run.length, vector.lanesPerRepeat) : run.length, false);
        }
        if (opcode == Opcode::Compare || opcode == Opcode::CompareScalar)
            bits(vector.destination, vector.bitOf(run), run.length, true);
        else
            elements(vector.destination, true);
    }
};

class InstructionConsumer
{
public:
    virtual ~InstructionConsumer() = default;
    virtual void consume(const Instruction &instruction) = 0;
};

} // namespace oplab::sim
