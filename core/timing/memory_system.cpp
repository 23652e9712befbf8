#include "memory_system.h"

#include <algorithm>
#include <utility>

namespace oplab {
namespace {

/// Returns when a resource that serves one packet at a time is done with this one.
double serve(double &freeAt, double now, std::uint64_t bytes, double rate)
{
    return bytes == 0 ? now : freeAt = std::max(freeAt, now) + static_cast<double>(bytes) / rate;
}

} // namespace

double MemorySystem::movePacket(const sim::WorkRecord &transfer, Progress &progress, double now)
{
    const std::uint64_t rowBytes = transfer.bytes / std::max(transfer.count, 1U);
    const std::uint64_t end = std::min(progress.bytes + packetBytes, transfer.bytes);
    std::uint64_t memoryBytes = 0;
    std::uint64_t cachedBytes = 0;
    std::uint64_t missedBytes = 0;
    while (progress.bytes < end) {
        const std::uint64_t inRow = progress.bytes % rowBytes;
        const std::uint64_t address = transfer.address + progress.bytes / rowBytes * transfer.pitch + inRow;
        const std::uint64_t bytes =
            std::min({rowBytes - inRow, lineBytes - address % lineBytes, end - progress.bytes});
        bool isMiss = true;
        memoryBytes += transfer.bypassesL2 ? bytes : touch(address / lineBytes, transfer.writes, isMiss);
        (isMiss ? missedBytes : cachedBytes) += bytes;
        progress.bytes += bytes;
    }
    progress.hasMissed = progress.hasMissed || missedBytes > 0;

    const auto all = static_cast<double>(cachedBytes + missedBytes);
    const double alone =
        now
        + (transfer.pipe == sim::Pipe::Fix ? all / m_latencies.fixpRate
           : transfer.writes               ? all / m_latencies.storeRate
           : transfer.to != sim::Space::Unified
               ? all * std::max(1.0, m_latencies.cubeLoadShortestRow / static_cast<double>(rowBytes))
                     / m_latencies.cubeLoadRate
               : static_cast<double>(cachedBytes) / m_latencies.cachedLoadRate
                     + static_cast<double>(missedBytes) / m_latencies.loadRate);
    const double shared =
        std::max(serve(m_memoryFreeAt, now, memoryBytes, m_latencies.memoryRate),
                 serve(m_l2FreeAt, now, transfer.bypassesL2 ? 0 : cachedBytes + missedBytes, m_latencies.l2Rate));
    progress.queued += std::max(shared - alone, 0.0);
    return std::max(alone, shared);
}

std::uint64_t MemorySystem::touch(std::uint64_t line, bool writes, bool &isMiss)
{
    const auto [place, isNew] = m_places.try_emplace(line, m_lines.size());
    isMiss = isNew;
    if (!isNew) {
        m_lines[place->second].isDirty |= writes;
        return 0;
    }
    // A store fills its line without reading it, and reaches memory when the line is pushed out.
    std::uint64_t moved = writes ? 0 : lineBytes;
    if (m_lines.size() < m_latencies.l2Bytes / lineBytes) {
        m_lines.push_back({line, writes});
        return moved;
    }
    place->second = m_oldest;
    const Line evicted = std::exchange(m_lines[m_oldest], {line, writes});
    m_oldest = (m_oldest + 1) % m_lines.size();
    m_places.erase(evicted.number);
    return moved + (evicted.isDirty ? lineBytes : 0);
}

} // namespace oplab
