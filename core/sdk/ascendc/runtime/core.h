// One core's state: its unified buffer and the queues carved from it, its flags and its vector mask.
#pragma once

#include "common/events.h"
#include "device_memory.h"

#include <oplab/ascendc/runtime_calls.h>

#include <array>
#include <deque>
#include <map>
#include <tuple>
#include <vector>

namespace oplab::sim {

class Core
{
public:
    struct Buffer
    {
        std::uint8_t *begin = nullptr;
        /// Where a device would put it. The end may lie past the capacity, which only matters once touched.
        std::uint64_t offset = 0;
        std::uint64_t bytes = 0;
        std::int32_t queue = 0;
        bool allocated = false;
    };

    Core(std::int32_t index, UnifiedBuffer memory) : m_index(index), m_memory(memory) {}

    std::int32_t index() const { return m_index; }
    const UnifiedBuffer &memory() const { return m_memory; }
    const std::vector<Buffer> &buffers() const { return m_buffers; }

    void resetBuffers();
    std::int32_t createQueue(std::uint32_t buffers, std::uint64_t bytes);
    void setQueuePipes(std::int32_t queue, Pipe filler, Pipe user) { queueAt(queue).pipes = {filler, user}; }
    /// The pipe that fills the buffers of its queue, and the one that uses them.
    std::pair<Pipe, Pipe> pipesOfBuffer(std::int32_t buffer) const
    {
        return m_queues[m_buffers[buffer].queue - 1].pipes;
    }
    LocalBuffer firstBuffer(std::int32_t queue);
    LocalBuffer allocate(std::int32_t queue);
    void enqueue(std::int32_t queue, LocalBuffer buffer);
    LocalBuffer dequeue(std::int32_t queue);
    void release(LocalBuffer buffer);
    std::int32_t queuedCount(std::int32_t queue);
    std::int32_t idleCount(std::int32_t queue);

    std::int32_t nextEventId(Pipe from, Pipe to, bool reserve);
    void releaseEventId(Pipe from, Pipe to, std::int32_t id);
    void setFlag(Pipe from, Pipe to, std::int32_t id);
    void waitFlag(Pipe from, Pipe to, std::int32_t id);
    /// Called when the kernel returns, to report a wait that would never end.
    void finish();

    void *pipeObject = nullptr;
    std::array<std::uint64_t, 2> vectorMask = {~0ULL, ~0ULL};

private:
    static constexpr std::int32_t eventIdCount = 8;

    struct Queue
    {
        std::size_t firstBuffer = 0;
        std::size_t bufferCount = 0;
        std::size_t nextToAllocate = 0;
        std::deque<std::size_t> waiting;
        std::pair<Pipe, Pipe> pipes = {Pipe::All, Pipe::All};
    };

    struct Flags
    {
        std::array<std::int32_t, eventIdCount> pending{};
        std::array<bool, eventIdCount> reserved{};
    };

    Queue &queueAt(std::int32_t handle);
    std::size_t indexOf(LocalBuffer buffer) const;
    LocalBuffer viewOf(std::size_t index) const;
    Flags &flags(Pipe from, Pipe to, std::int32_t id = 0);
    Message unsetFlagMessage(Pipe from, Pipe to, std::int32_t id) const;

    std::int32_t m_index;
    UnifiedBuffer m_memory;
    std::uint64_t m_usedBytes = 0;
    std::vector<Buffer> m_buffers;
    std::vector<Queue> m_queues;
    std::array<std::array<Flags, 8>, 8> m_flags{};
    std::map<std::tuple<Pipe, Pipe, std::int32_t>, CallStack> m_unansweredWaits;
};

} // namespace oplab::sim
