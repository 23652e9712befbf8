// TPipe and the pools, which hand out on-chip memory.
#pragma once

#include "queue.h"

namespace AscendC {
template <TPosition position, std::uint32_t bufferLimit>
class TBufPool;
}

namespace oplab::sim {

/// The whole of a core's memory, whose handle is 0, or a pool cut from it.
class MemorySource
{
public:
    template <AscendC::TPosition from, AscendC::TPosition to, std::int32_t depth>
    OPLAB_API bool InitBuffer(Queue<from, to, depth> &queue, std::uint8_t buffers, std::uint32_t bytes)
    {
        queue.m_handle = createBuffers(
            m_pool, {markedSpace<from, to>(), fillingPipe(from, to), usingPipe(from, to), depth}, buffers, bytes);
        return true;
    }

    template <AscendC::TPosition position>
    OPLAB_API bool InitBuffer(AscendC::TBuf<position> &buffer, std::uint32_t bytes)
    {
        buffer.m_handle =
            createBuffers(m_pool, {markedSpace<position, position>(), Pipe::Vector, Pipe::Vector}, 1, bytes);
        return true;
    }

    template <AscendC::TPosition position, std::uint32_t bufferLimit>
    OPLAB_API bool InitBufPool(AscendC::TBufPool<position, bufferLimit> &pool, std::uint32_t bytes)
    {
        return InitBufPool(pool, bytes, MemorySource());
    }

    template <AscendC::TPosition position, std::uint32_t bufferLimit>
    OPLAB_API bool InitBufPool(AscendC::TBufPool<position, bufferLimit> &pool, std::uint32_t bytes,
                               const MemorySource &sharesWith)
    {
        static_cast<MemorySource &>(pool).m_pool = createPool(m_pool, spaceOf(position), bytes, sharesWith.m_pool);
        return true;
    }

    OPLAB_API void Reset() { resetPool(m_pool); }

protected:
    std::int32_t m_pool = 0;
};

} // namespace oplab::sim

namespace AscendC {

template <TPosition position, std::uint32_t bufferLimit = 4>
class TBufPool : public oplab::sim::MemorySource
{
public:
    OPLAB_API TBufPool() { m_pool = oplab::sim::unmadePool; }
};

class TPipe : public oplab::sim::MemorySource
{
public:
    OPLAB_API TPipe() { Init(); }
    OPLAB_API ~TPipe() { oplab::sim::closePipe(this); }

    OPLAB_API void Init() { oplab::sim::openPipe(this); }

    OPLAB_API void Destroy()
    {
        pipe_barrier(PIPE_ALL);
        Reset();
    }

    OPLAB_API TEventID FetchEventID(HardEvent event) { return nextId(event, false); }
    template <HardEvent event>
    OPLAB_API TEventID FetchEventID()
    {
        return nextId(event, false);
    }
    template <HardEvent event>
    OPLAB_API TEventID AllocEventID()
    {
        return nextId(event, true);
    }

    template <HardEvent event>
    OPLAB_API void ReleaseEventID(TEventID id)
    {
        oplab::sim::releaseEventId(oplab::sim::signallingPipe(event), oplab::sim::waitingPipe(event), id);
    }

private:
    static OPLAB_API TEventID nextId(HardEvent event, bool reserve)
    {
        return static_cast<TEventID>(
            oplab::sim::nextEventId(oplab::sim::signallingPipe(event), oplab::sim::waitingPipe(event), reserve));
    }
};

/// All the memory that InitBuffer has not handed out.
template <typename T, TPosition position>
OPLAB_API bool PopStackBuffer(LocalTensor<T> &tensor)
{
    tensor = LocalTensor<T>(oplab::sim::remainingMemory(oplab::sim::spaceOf(position)));
    return true;
}

enum class Hardware : std::uint8_t { GM, UB, L1, L0A, L0B, L0C, BIAS, FIXBUF, MAX };

template <Hardware hardware = Hardware::UB>
class LocalMemAllocator
{
public:
    OPLAB_API std::uint32_t GetCurAddr() const { return m_used; }

    template <TPosition position, typename T>
    OPLAB_API LocalTensor<T> Alloc(std::uint32_t size)
    {
        const LocalTensor<T> tensor(position, m_used, size);
        m_used += (size * sizeof(T) + oplab::sim::blockBytes - 1) / oplab::sim::blockBytes * oplab::sim::blockBytes;
        return tensor;
    }

    template <TPosition position, typename T, std::uint32_t size>
    OPLAB_API LocalTensor<T> Alloc()
    {
        return Alloc<position, T>(size);
    }
    template <typename T>
    OPLAB_API LocalTensor<T> Alloc(std::uint32_t size)
    {
        return Alloc<usualPosition(), T>(size);
    }
    template <typename T, std::uint32_t size>
    OPLAB_API LocalTensor<T> Alloc()
    {
        return Alloc<usualPosition(), T>(size);
    }

private:
    static constexpr TPosition usualPosition()
    {
        constexpr TPosition positions[] = {TPosition::GM, TPosition::VECCALC, TPosition::A1, TPosition::A2,
                                           TPosition::B2, TPosition::CO1,     TPosition::C2, TPosition::C2PIPE2GM};
        return positions[static_cast<int>(hardware)];
    }

    std::uint32_t m_used = 0;
};

} // namespace AscendC

OPLAB_API AscendC::TPipe *GetTPipePtr()
{
    return static_cast<AscendC::TPipe *>(oplab::sim::currentPipe());
}

namespace AscendC {
using ::GetTPipePtr;
}
