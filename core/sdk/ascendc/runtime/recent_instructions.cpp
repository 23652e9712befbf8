#include "recent_instructions.h"

#include "machine.h"

#include <cstring>

namespace oplab::sim {

std::optional<std::uint64_t> RecentInstructions::Record::bitsAt(const std::uint8_t *address,
                                                                std::size_t bytes) const
{
    if (address < low || address >= high)
        return std::nullopt;
    std::optional<std::uint64_t> bits;
    std::size_t start = 0;
    instruction.forEachAccess([&](const Access &access) {
        if (const auto offset = static_cast<std::uint64_t>(address - access.address);
            access.writes && offset < access.bytes)
            std::memcpy(&bits.emplace(0), &written[start + offset], std::min(bytes, access.bytes - offset));
        start += access.writes ? access.bytes : 0;
    });
    return bits;
}

void RecentInstructions::consume(const Instruction &instruction)
{
    if (!instruction.isInHistory())
        return;
    Record &record = m_records.emplace_back(Record{instruction});
    instruction.forEachAccess([&](const Access &access) {
        if (const std::pair space(access.operand.buffer, m_machine.core().spaceOf(access.operand));
            space.second != Space::Unified && space.second != Space::Global
            && std::ranges::count(record.spaces, space) == 0)
            record.spaces.push_back(space);
        if (const BufferTable &buffers = m_machine.core().buffers; buffers.has(access.operand.buffer)) {
            if (const std::pair name(access.operand.buffer, buffers[access.operand.buffer].name);
                name.second != nullptr && std::ranges::count(record.names, name) == 0)
                record.names.push_back(name);
        }
        if (!access.writes && instruction.pipe == Pipe::Scalar)
            std::memcpy(&record.loadedBits, access.address,
                        std::min<std::uint64_t>(access.bytes, sizeof(record.loadedBits)));
        if (!access.writes || access.bytes == 0)
            return;
        record.low = record.written.empty() ? access.address : std::min(record.low, access.address);
        record.high = std::max(record.high, access.address + access.bytes);
        record.written.insert(record.written.end(), access.address, access.address + access.bytes);
    });
    m_bytes += sizeof(Record) + record.written.size();
    if (record.written.empty())
        return;
    m_writtenSlots.insert(DeviceMemory::slotOf(record.low));
    m_unsettled = instruction.pipe == Pipe::Scalar ? std::optional(end() - 1) : std::nullopt;
}

void RecentInstructions::settle()
{
    if (!m_unsettled || *m_unsettled < m_forgotten)
        return;
    Record &record = m_records[*m_unsettled - m_forgotten];
    std::memcpy(record.written.data(), record.low, record.written.size());
    // A structure's copy announces its store, then its load, and only then happens.
    if (*m_unsettled + 1 < end())
        m_unsettled.reset();
}

std::optional<std::uint64_t> RecentInstructions::writerOf(const std::uint8_t *address, std::int32_t core,
                                                          std::uint64_t reader) const
{
    if (!m_writtenSlots.contains(DeviceMemory::slotOf(address)))
        return std::nullopt;
    const bool isOnChip = DeviceMemory::isOnChip(address);
    for (std::uint64_t number = reader; number-- > m_forgotten;) {
        if (const Record &record = at(number);
            (!isOnChip || record.instruction.core == core) && record.bitsAt(address, 1))
            return number;
    }
    return std::nullopt;
}

bool RecentInstructions::mayHaveForgotten(const std::uint8_t *address, std::int32_t core) const
{
    return DeviceMemory::isOnChip(address)
               ? m_forgottenCores.contains(core)
               : m_forgotten > 0 && m_writtenSlots.contains(DeviceMemory::slotOf(address));
}

void RecentInstructions::forget()
{
    for (; m_bytes > budgetBytes / 2; ++m_forgotten) {
        m_bytes -= sizeof(Record) + m_records.front().written.size();
        m_forgottenCores.insert(m_records.front().instruction.core);
        m_records.pop_front();
    }
}

} // namespace oplab::sim
