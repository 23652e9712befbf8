#pragma once

#include "device_memory.h"
#include "instruction.h"
#include "range_map.h"

#include <optional>

namespace oplab::sim {

/// Keeps marks on bits of tensors and buffers, and carries them from each instruction's operands to its results.
class FlowFollower
{
public:
    using Mark = std::uint32_t;

    /// `garbage` is the mark for what an instruction leaves undefined, if that is to have one.
    explicit FlowFollower(std::optional<Mark> garbage = {}) : m_garbage(garbage) {}
    virtual ~FlowFollower() = default;

    /// For an instruction that is about to be executed. Returns whether it reads marked bits.
    bool follow(const Instruction &instruction);

    void mark(const std::uint8_t *address, std::uint64_t bytes, Mark mark);
    void unmark(const std::uint8_t *address, std::uint64_t bytes);
    /// The whole tensor or buffer that the address lies in.
    void unmarkArea(const std::uint8_t *address) { m_marks[address].clear(); }

    /// Calls `visit(first, end, mark)`, with bits counted from the start of the tensor or buffer.
    template <typename Visit>
    void forEachMarked(const std::uint8_t *address, std::uint64_t bytes, Visit visit)
    {
        if (const std::uint64_t first = Bits{address}.first(); m_hasMarks)
            m_marks[address].forEach(first, first + bytes * 8, visit);
    }

protected:
    /// What a result gets from these bits of an area, which have `mark`.
    virtual Mark passedOn(Mark mark, const std::uint8_t *area, std::uint64_t first, std::uint64_t end) = 0;
    /// What a result keeps of two marks that both lead to it.
    virtual Mark merged(Mark one, Mark /*other*/) { return one; }

private:
    using Marks = RangeMap<Mark, 19>;

    /// Elements of `width` bits each, from bit `bit` after an address.
    struct Bits
    {
        const std::uint8_t *address = nullptr;
        std::uint64_t width = 1;
        std::uint64_t bit = 0;

        std::uint64_t first() const { return DeviceMemory::offsetInArea(address) * 8 + bit; }
    };

    struct Taint
    {
        const std::uint8_t *area = nullptr;
        std::uint64_t first = 0;
        std::uint64_t end = 0;
        Mark mark = 0;
    };

    /// Calls `visit(firstElement, endElement, mark)` for the marked among `count` elements.
    template <typename Visit>
    void forEachMarkedElement(Bits from, std::uint64_t count, Visit visit);
    void taint(Bits to, std::uint64_t firstElement, std::uint64_t endElement, Mark mark);
    void applyTaints();
    void flow(Bits to, Bits from, std::uint64_t count);
    void followLanes(const VectorWork &work, LaneRun run);
    void followSelect(const VectorWork &work, LaneRun run);
    void followCopy(const CopyWork &work);
    void followFlow(const Flow &flow);

    std::optional<Mark> m_garbage;
    ByArea<Marks> m_marks;
    bool m_hasMarks = false;
    Opcode m_opcode = Opcode::PipeBarrier;
    /// What the instruction's results will have, once its writes have been cleared.
    std::vector<Taint> m_taints;
};

} // namespace oplab::sim
