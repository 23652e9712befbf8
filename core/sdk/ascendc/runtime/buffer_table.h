// A core's on-chip buffers, and the pools and queues that they belong to.
#pragma once

#include "device_memory.h"
#include "elements.h"

#include <deque>
#include <optional>

namespace oplab::sim {

using SpaceSizes = std::array<std::uint64_t, onChipSpaceCount>;

class BufferTable
{
public:
    /// The pool of what the simulator makes for itself: it takes no room, and no reset frees it.
    static constexpr std::int32_t ownPool = -2;

    struct Flag
    {
        Pipe from = Pipe::Scalar;
        Pipe to = Pipe::Scalar;
    };

    struct Buffer
    {
        enum State : std::uint8_t { Unused, Plain, Idle, Allocated };

        std::uint8_t *begin = nullptr;
        std::uint64_t bytes = 0;
        /// Where a device would put it, and where its pool ends. Lying past that only matters once touched.
        std::uint64_t offset = 0;
        std::uint64_t poolEnd = 0;
        Space space = Space::Unified;
        /// A buffer is Plain until it first goes through AllocTensor.
        State state = Unused;
        std::int32_t queue = 0;
        const void *madeAt = nullptr;
        const void *allocatedAt = nullptr;
        /// The kernel reaches it through operator().
        bool isIndexed = false;
        /// What the last FreeTensor set, until an AllocTensor waits for it. It passes to the next buffer with this
        /// index.
        std::optional<Flag> release;
        /// Of a TIK tensor.
        const char *name = nullptr;
    };

    struct Queue
    {
        QueueKind kind;
        std::int32_t pool = 0;
        std::vector<std::int16_t> buffers;
        std::size_t nextToAllocate = 0;
        std::deque<std::pair<std::int16_t, Flag>> waiting;
    };

    struct Pool
    {
        Space space = Space::Unified;
        std::uint64_t begin = 0;
        std::uint64_t next = 0;
        std::uint64_t end = 0;
        /// Its buffers are still good after a reset, until it hands their memory out again.
        bool isReset = false;
    };

    BufferTable(OnChipMemory &memory, const SpaceSizes &capacities);

    const OnChipMemory &memory() const { return m_memory; }
    const std::vector<Buffer> &buffers() const { return m_buffers; }
    bool has(std::int16_t index) const { return index >= 0 && static_cast<std::size_t>(index) < m_buffers.size(); }
    Buffer &operator[](std::size_t index) { return m_buffers[index]; }
    const Buffer &operator[](std::size_t index) const { return m_buffers[index]; }
    LocalBuffer viewOf(std::int16_t index) const
    {
        return {m_buffers[index].begin, static_cast<std::uint32_t>(m_buffers[index].bytes), index};
    }
    /// The nearest buffer, for a plain pointer.
    std::int16_t indexAt(const void *address) const;
    bool isOwn(const Buffer &buffer) const
    {
        return buffer.queue > 0 && m_queues[buffer.queue - 1].pool == ownPool;
    }

    /// Null if the handle is not that of a queue with buffers, or of a pool.
    Queue *queueAt(std::int32_t handle);
    Pool *poolAt(std::int32_t handle, Space space);

    /// The pool must exist. Gives 0 if that makes too many buffers.
    std::int32_t createQueue(std::int32_t pool, QueueKind kind, std::uint32_t count, std::uint64_t bytes,
                             const void *site);
    std::int32_t createPool(Pool &parent, std::uint64_t bytes, const Pool *sharesWith);
    /// Pool 0 takes all the others with it.
    void resetPool(std::int32_t handle);
    void dropQueue(Queue &queue);

private:
    void dropQueuesOf(std::int32_t pool);
    OnChipMemory &m_memory;
    std::vector<Buffer> m_buffers;
    std::deque<Queue> m_queues;
    std::array<Pool, onChipSpaceCount> m_spaces;
    std::deque<Pool> m_pools;
};

} // namespace oplab::sim
