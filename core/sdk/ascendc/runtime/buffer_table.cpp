#include "buffer_table.h"

#include <algorithm>

namespace oplab::sim {

BufferTable::BufferTable(OnChipMemory &memory, const SpaceSizes &capacities) : m_memory(memory)
{
    for (std::size_t space = 0; space < onChipSpaceCount; ++space)
        m_spaces[space] = {static_cast<Space>(space), 0, 0, capacities[space]};
}

std::int16_t BufferTable::indexAt(const void *address) const
{
    const std::size_t index = m_memory.bufferNear(address);
    return index < m_buffers.size() ? static_cast<std::int16_t>(index) : unboundBuffer;
}

BufferTable::Queue *BufferTable::queueAt(std::int32_t handle)
{
    const auto index = static_cast<std::size_t>(handle) - 1;
    return index < m_queues.size() && !m_queues[index].buffers.empty() ? &m_queues[index] : nullptr;
}

BufferTable::Pool *BufferTable::poolAt(std::int32_t handle, Space space)
{
    if (handle == 0)
        return space != Space::Global ? &m_spaces[static_cast<std::size_t>(space)] : nullptr;
    const auto index = static_cast<std::size_t>(handle) - 1;
    return index < m_pools.size() ? &m_pools[index] : nullptr;
}

std::int32_t BufferTable::createQueue(std::int32_t pool, QueueKind kind, std::uint32_t count, std::uint64_t bytes,
                                      const void *site)
{
    if (pool > 0 && std::exchange(poolAt(pool, kind.space)->isReset, false))
        dropQueuesOf(pool);
    // A queue that was given no buffers keeps its handle, so that using it is an error of its own.
    auto queue = std::ranges::find(m_queues, unmadePool, &Queue::pool);
    if (queue == m_queues.end())
        queue = m_queues.emplace(queue);
    *queue = {kind, pool};
    const auto handle = static_cast<std::int32_t>(queue - m_queues.begin() + 1);

    Pool unlimited{kind.space, 0, 0, OnChipMemory::bufferCapacity};
    Pool &source = pool == ownPool ? unlimited : *poolAt(pool, kind.space);
    bytes = roundUpToBlock(bytes);
    while (queue->buffers.size() < count) {
        const std::size_t index = std::ranges::find(m_buffers, Buffer::Unused, &Buffer::state) - m_buffers.begin();
        if (index == OnChipMemory::bufferLimit)
            return 0;
        m_buffers.resize(std::max(m_buffers.size(), index + 1));
        const std::uint64_t end = pool == ownPool ? source.end : std::min(source.end, poolAt(0, kind.space)->end);
        const std::optional<Flag> release = m_buffers[index].release;
        m_buffers[index] = {m_memory.prepareBuffer(index, std::min(bytes, end)),
                            bytes,
                            source.next,
                            end,
                            kind.space,
                            Buffer::Plain,
                            handle,
                            site};
        m_buffers[index].release = release;
        source.next += pool == ownPool ? 0 : bytes;
        queue->buffers.push_back(static_cast<std::int16_t>(index));
    }
    return handle;
}

std::int32_t BufferTable::createPool(Pool &parent, std::uint64_t bytes, const Pool *sharesWith)
{
    bytes = roundUpToBlock(bytes);
    const std::uint64_t begin =
        sharesWith != nullptr ? sharesWith->begin : std::exchange(parent.next, parent.next + bytes);
    m_pools.push_back({parent.space, begin, begin, begin + bytes});
    return static_cast<std::int32_t>(m_pools.size());
}

void BufferTable::dropQueue(Queue &queue)
{
    for (const std::int16_t index : queue.buffers)
        m_buffers[index] = {.begin = m_buffers[index].begin, .release = m_buffers[index].release};
    queue = {{}, unmadePool};
}

void BufferTable::dropQueuesOf(std::int32_t pool)
{
    for (Queue &queue : m_queues) {
        if (pool == 0 ? queue.pool >= 0 : queue.pool == pool)
            dropQueue(queue);
    }
}

void BufferTable::resetPool(std::int32_t handle)
{
    if (handle == 0) {
        dropQueuesOf(0);
        m_pools.clear();
        for (Pool &space : m_spaces)
            space.next = 0;
    } else if (Pool *pool = poolAt(handle, Space::Global)) {
        pool->next = pool->begin;
        pool->isReset = true;
    }
}

} // namespace oplab::sim
