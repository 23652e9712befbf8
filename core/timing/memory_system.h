#pragma once

#include "latencies.h"
#include "sdk/ascendc/runtime/work_record.h"

#include <unordered_map>
#include <vector>

namespace oplab {

/// Global memory and its L2 cache, which all cores share. A transfer goes through in packets, and each packet
/// queues behind those of the other cores.
class MemorySystem
{
public:
    /// How far a transfer has got.
    struct Progress
    {
        std::uint64_t bytes = 0;
        /// Cycles lost to other cores' packets.
        double queued = 0;
        bool hasMissed = false;
    };

    explicit MemorySystem(const Latencies &latencies) : m_latencies(latencies) {}

    /// Moves the next packet, and returns when that ends. Calls must come in the order of `now`.
    double movePacket(const sim::WorkRecord &transfer, Progress &progress, double now);
    /// Leaves the cache as it is, as between two launches.
    void restartClock() { m_memoryFreeAt = m_l2FreeAt = 0; }

private:
    static constexpr std::uint64_t lineBytes = 512;
    static constexpr std::uint64_t packetBytes = 4096;

    struct Line
    {
        std::uint64_t number = 0;
        bool isDirty = false;
    };

    /// Returns the bytes that this moves to or from memory.
    std::uint64_t touch(std::uint64_t line, bool writes, bool &isMiss);

    const Latencies &m_latencies;
    /// First in, first out: a ring, and each line's place in it.
    std::vector<Line> m_lines;
    std::unordered_map<std::uint64_t, std::size_t> m_places;
    std::size_t m_oldest = 0;
    double m_memoryFreeAt = 0;
    double m_l2FreeAt = 0;
};

} // namespace oplab
