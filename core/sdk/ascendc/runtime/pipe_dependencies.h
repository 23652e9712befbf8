#pragma once

#include "core.h"
#include "range_map.h"

namespace oplab::sim {

/// Finds the flags that TIK's compiler would place: which instructions of a core's other pipes each one must wait
/// for. On chip it goes by a device's addresses, so tensors that take turns in one place depend on each other.
class PipeDependencies
{
public:
    /// For each pipe, the number of its last instruction to wait for, or 0.
    using Awaited = std::array<std::uint64_t, pipeCount>;

    /// Numbers must rise. What the pipe has waited for already is left out.
    Awaited add(const Core &core, const Instruction &instruction, std::uint64_t number)
    {
        const auto own = static_cast<std::size_t>(instruction.pipe);
        Awaited awaited{};
        instruction.forEachAccess([&](const Access &access) {
            const bool isGlobal = access.operand.buffer == globalBuffer;
            if (!isGlobal && core.buffers[access.operand.buffer].queue == core.registerQueue)
                return;
            const std::uint64_t first = DeviceMemory::offsetInArea(access.address)
                                        + (isGlobal ? 0 : core.buffers[access.operand.buffer].offset);
            auto &uses = m_uses[{core.spaceOf(access.operand), DeviceMemory::slotOf(access.address)}];
            for (std::size_t pipe = 0; pipe < pipeCount; ++pipe) {
                const auto await = [&](std::uint64_t, std::uint64_t, std::uint64_t earlier) {
                    if (pipe != own && earlier > m_known[own][pipe])
                        awaited[pipe] = m_known[own][pipe] = earlier;
                };
                uses[pipe].writes.forEach(first, first + access.bytes, await);
                if (access.writes)
                    uses[pipe].reads.forEach(first, first + access.bytes, await);
            }
            (access.writes ? uses[own].writes : uses[own].reads).assign(first, first + access.bytes, number);
        });
        return awaited;
    }

    void noteWaited(Pipe waiter, Pipe awaited, std::uint64_t number)
    {
        m_known[static_cast<std::size_t>(waiter)][static_cast<std::size_t>(awaited)] = number;
    }

private:
    struct Uses
    {
        RangeMap<std::uint64_t> reads;
        RangeMap<std::uint64_t> writes;
    };

    std::map<std::pair<Space, std::size_t>, std::array<Uses, pipeCount>> m_uses;
    std::array<Awaited, pipeCount> m_known{};
};

} // namespace oplab::sim
