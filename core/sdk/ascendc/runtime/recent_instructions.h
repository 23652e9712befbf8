#pragma once

#include "instruction.h"

#include <deque>
#include <functional>
#include <optional>
#include <set>
#include <vector>

namespace oplab::sim {

class Machine;

/// The latest instructions that touched data, each with the bytes that it wrote.
class RecentInstructions : public InstructionConsumer
{
public:
    struct Record
    {
        Instruction instruction;
        /// The bounds of what it wrote.
        const std::uint8_t *low = nullptr;
        const std::uint8_t *high = nullptr;
        /// Its writes, one after the other.
        std::vector<std::uint8_t> written;
        /// Of the buffers that it names, which may be gone by the time the history is told.
        std::vector<std::pair<std::int16_t, Space>> spaces;
        std::vector<std::pair<std::int16_t, const char *>> names;
        /// The first bytes that a scalar load read.
        std::uint64_t loadedBits = 0;

        /// The up to eight bytes that it left at an address; nothing if it did not write there.
        std::optional<std::uint64_t> bitsAt(const std::uint8_t *address, std::size_t bytes) const;
    };

    explicit RecentInstructions(const Machine &machine) : m_machine(machine) {}

    /// Must come after the executor.
    void consume(const Instruction &instruction) override;
    /// The kernel's own code makes a scalar store, after announcing it. This takes the value, so it must be called
    /// before each instruction executes, and when a core ends.
    void settle();

    /// Instructions are numbered from 0 in the order of execution; those before begin() are forgotten.
    std::uint64_t begin() const { return m_forgotten; }
    std::uint64_t end() const { return m_forgotten + m_records.size(); }
    const Record &at(std::uint64_t number) const { return m_records[number - m_forgotten]; }

    /// The last before `reader` to write an address. On chip, only `core`'s own count.
    std::optional<std::uint64_t> writerOf(const std::uint8_t *address, std::int32_t core,
                                          std::uint64_t reader) const;
    /// Whether a forgotten instruction could have written it.
    bool mayHaveForgotten(const std::uint8_t *address, std::int32_t core) const;

    bool isOverBudget() const { return m_bytes > budgetBytes; }
    /// Forgets the older half.
    void forget();

private:
    static constexpr std::uint64_t budgetBytes = std::uint64_t{256} << 20;

    const Machine &m_machine;
    std::deque<Record> m_records;
    std::uint64_t m_forgotten = 0;
    std::uint64_t m_bytes = 0;
    std::set<std::size_t> m_writtenSlots;
    std::set<std::int32_t> m_forgottenCores;
    std::optional<std::uint64_t> m_unsettled;
};

} // namespace oplab::sim
