#pragma once

#include "common/events.h"
#include "executor.h"

#include <bitset>
#include <map>
#include <set>
#include <vector>

namespace oplab::sim {

class Machine;

/// Stands in for the executor when only the schedule is wanted. It executes the call sites that the request names,
/// and notes which skipped ones each buffer depends on. Control flow can only see data through the scalar unit, so
/// when that reads such a buffer, the job ends and names the sites that the next attempt must execute too.
class SparingExecutor : public Executor
{
public:
    /// Takes the executor's place in the machine. Sites count from `libraryBase`.
    SparingExecutor(Machine &machine, std::set<std::uint64_t> executedSites, std::uintptr_t libraryBase);

    void consume(const Instruction &instruction) override;
    void requireData(const Instruction &read) override { consume(read); }

private:
    /// Bit n stands for the skipped sites whose number, modulo its size, is n.
    using Skipped = std::bitset<256>;

    Skipped &skippedBehind(const Instruction &instruction, const Operand &operand);
    [[noreturn]] void askFor(const Skipped &needed) const;

    Machine &m_machine;

    std::set<std::uint64_t> m_executedSites;
    std::uintptr_t m_libraryBase;
    std::map<std::uint64_t, std::size_t> m_skippedNumbers;
    /// By core and buffer, or by -1 and the slot of a tensor.
    std::map<std::pair<std::int32_t, std::size_t>, Skipped> m_skipped;
};

} // namespace oplab::sim
