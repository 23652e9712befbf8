#include "sparing_executor.h"

#include "machine.h"

namespace oplab::sim {

SparingExecutor::SparingExecutor(Machine &machine, std::set<std::uint64_t> executedSites,
                                 std::uintptr_t libraryBase)
    : m_machine(machine), m_executedSites(std::move(executedSites)), m_libraryBase(libraryBase)
{
    machine.replaceExecutor(*this);
}

void SparingExecutor::consume(const Instruction &instruction)
{
    Skipped behind;
    std::vector<const Operand *> destinations;
    const Operand *lastSource = nullptr;
    std::uint64_t writtenBytes = 0;
    instruction.forEachAccess([&](const Access &access) {
        if (access.writes) {
            if (destinations.empty() || destinations.back() != &access.operand)
                destinations.push_back(&access.operand);
            writtenBytes += access.bytes;
        } else if (std::exchange(lastSource, &access.operand) != &access.operand) {
            behind |= skippedBehind(instruction, access.operand);
        }
    });
    if (instruction.pipe == Pipe::Scalar && behind.any())
        askFor(behind);
    if (instruction.pipe == Pipe::Scalar || destinations.empty())
        return;

    const std::uint64_t site = reinterpret_cast<std::uintptr_t>(instruction.callSite) - m_libraryBase;
    if (m_executedSites.contains(site))
        Executor::consume(instruction);
    else
        behind.set(m_skippedNumbers.try_emplace(site, m_skippedNumbers.size()).first->second % behind.size());

    // Only a count or a single row is sure not to write one place twice.
    const auto *vector = std::get_if<VectorWork>(&instruction.work);
    const std::int16_t buffer = destinations.front()->buffer;
    const bool isWhole = buffer >= 0 && instruction.operation() == nullptr
                         && (vector == nullptr || vector->isCounted()) && !compares(instruction.opcode)
                         && writtenBytes == m_machine.core().buffers[buffer].bytes;
    for (const Operand *destination : destinations) {
        Skipped &written = skippedBehind(instruction, *destination);
        written = isWhole ? behind : written | behind;
    }
}

SparingExecutor::Skipped &SparingExecutor::skippedBehind(const Instruction &instruction, const Operand &operand)
{
    if (operand.buffer == globalBuffer)
        return m_skipped[{-1, DeviceMemory::slotOf(operand.address)}];
    return m_skipped[{instruction.core, operand.buffer}];
}

void SparingExecutor::askFor(const Skipped &needed) const
{
    Json sites = m_executedSites;
    for (const auto &[site, number] : m_skippedNumbers) {
        if (needed.test(number % needed.size()))
            sites.push_back(site);
    }
    sendEvent({{"event", "result"}, {"value", {{"needed_sites", sites}}}});
    endJob();
}

} // namespace oplab::sim
