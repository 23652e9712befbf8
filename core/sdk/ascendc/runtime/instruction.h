// The instruction stream's record. Every API call becomes one or a few, and each consumer sees them all, in the
// order of execution.
#pragma once

#include "operation.h"
#include "vector_work.h"

#include <memory>
#include <variant>

namespace oplab::sim {

const char *opcodeName(Opcode opcode);
const char *pipeName(Pipe pipe);

/// How stores to global memory combine with what is there.
struct AtomicMode
{
    Atomic kind = Atomic::None;
    Element type = Element::Other;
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
    AtomicMode atomic;

    std::uint64_t leftPaddingBytes() const
    {
        return std::uint64_t{padding.leftElements} * elementBytes(destination.type);
    }
    bool padsWithGarbage() const { return !padding.fill && padding.leftElements + padding.rightElements > 0; }
};

/// An access by the scalar unit. The kernel's own code moves the value.
struct ScalarWork
{
    Operand operand;
    std::uint64_t bytes = 0;
    bool writes = false;
};

/// A flag or a barrier between one core's pipes. Queue operations come as the flags that a device uses for them.
struct SyncWork
{
    enum Kind : std::uint8_t { Set, Wait, Barrier, CacheFlush };

    Kind kind = Barrier;
    /// At the flag's other end.
    Pipe otherPipe = Pipe::Scalar;
    std::uint32_t id = 0;
};

/// A queue's flag has this id plus its buffer's index, so that it never meets one of the kernel's own.
constexpr std::uint32_t firstQueueFlag = 8;
/// For the flags that the vendor's compiler or library would add.
constexpr std::uint32_t automaticFlag = 1024;

/// One occasion on which some cores signal and some wait for all of them. Every signal is issued before any wait.
struct Meeting
{
    std::uint64_t id = 0;
    std::uint32_t signallers = 1;
    std::uint32_t waiters = 1;
};

struct MeetingWork
{
    Meeting meeting;
    bool isSignal = false;
};

/// A buffer begins its life, and holds nothing.
struct BufferWork
{
    LocalBuffer buffer;
};

using OperationWork = std::shared_ptr<const Operation>;

/// One contiguous range that an instruction reads or writes.
struct Access
{
    const Operand &operand;
    const std::uint8_t *address;
    std::uint64_t bytes;
    bool writes;
    bool isScratch = false;
    std::uint32_t alignment = blockBytes;
};

/// Who issued an instruction, and where.
struct Actor
{
    Opcode opcode = Opcode::PipeBarrier;
    Pipe pipe = Pipe::Scalar;
    std::int32_t core = 0;
    /// A return address in the kernel's code.
    const void *callSite = nullptr;
    /// How many instructions of the history came before it.
    std::uint64_t step = 0;
};

struct Instruction : Actor
{
    std::variant<SyncWork, MeetingWork, BufferWork, VectorWork, CopyWork, ScalarWork, OperationWork> work;

    template <typename Work>
    const Work *as() const
    {
        return std::get_if<Work>(&work);
    }

    const Operation *operation() const
    {
        return as<OperationWork>() != nullptr ? as<OperationWork>()->get() : nullptr;
    }

    bool touchesData() const
    {
        return as<SyncWork>() == nullptr && as<MeetingWork>() == nullptr && as<BufferWork>() == nullptr;
    }

    /// These are numbered from 0, in the order of execution, both in an element's history and in a trace.
    bool isInHistory() const
    {
        return touchesData() && opcode != Opcode::DumpTensor && opcode != Opcode::GetTilingData;
    }

    bool isAtomic() const
    {
        return (as<CopyWork>() != nullptr && as<CopyWork>()->atomic.kind != Atomic::None)
               || (operation() != nullptr && operation()->atomic != Atomic::None);
    }

    /// Leaves out those of no bytes.
    template <typename Visit>
    void forEachAccess(Visit visit) const
    {
        if (const auto *scalar = as<ScalarWork>()) {
            if (scalar->bytes > 0)
                visit(Access{scalar->operand, scalar->operand.address, scalar->bytes, scalar->writes, false, 1});
        } else if (const auto *copy = as<CopyWork>()) {
            visitRows(copy->source, copy->rows, copy->sourceRowBytes, copy->sourcePitch, false, visit);
            visitRows(copy->destination, copy->rows, copy->destinationRowBytes, copy->destinationPitch, true,
                      visit);
        } else if (const auto *vector = as<VectorWork>()) {
            vector->forEachLongRun([&](LaneRun run) { visitRun(*vector, run, visit); });
        } else if (operation() != nullptr) {
            for (const Use &use : operation()->uses) {
                const auto visitStretch = [&](const std::uint8_t *address, std::uint64_t bytes) {
                    visit(Access{use.matrix.operand, address, bytes, use.role != Use::Reads,
                                 use.role == Use::Scratch, use.alignment});
                };
                if (use.start == nullptr)
                    forEachStretch(use.matrix, std::cref(visitStretch));
                else if (use.matrix.columns.count > 0)
                    visitStretch(use.start, use.matrix.columns.count * elementBytes(use.matrix.operand.type));
            }
        }
    }

private:
    template <typename Visit>
    static void visitRows(const Operand &operand, std::uint64_t rows, std::uint64_t bytes, std::uint64_t pitch,
                          bool writes, Visit &visit)
    {
        if (pitch == bytes)
            bytes *= std::exchange(rows, 1);
        for (std::uint64_t row = 0; row < rows && bytes > 0; ++row)
            visit(Access{operand, operand.address + row * pitch, bytes, writes});
    }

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
        if (readsDestination(opcode))
            elements(vector.destination, false);
        if (opcode == Opcode::Select) {
            const bool rereads = static_cast<SelectMode>(vector.mode) == SelectMode::RepeatBits;
            bits(vector.selector, vector.selectorBitOf(run),
                 rereads ? std::min(run.length, vector.lanesPerRepeat) : run.length, false);
        }
        if (compares(opcode))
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
    /// The core will issue nothing more.
    virtual void endCore(std::int32_t /*core*/) {}
};

} // namespace oplab::sim
