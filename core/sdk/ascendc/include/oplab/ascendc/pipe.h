// TPipe, which hands out on-chip memory, and the queues and scratch buffers that hold it.
#pragma once

#include "sync.h"
#include "tensor.h"

namespace AscendC {
class TPipe;
}

namespace oplab::sim {

template <AscendC::TPosition position>
class Queue
{
public:
    template <typename T>
    OPLAB_API AscendC::LocalTensor<T> AllocTensor()
    {
        return AscendC::LocalTensor<T>(allocateBuffer(m_handle));
    }
    template <typename T>
    OPLAB_API bool EnQue(const AscendC::LocalTensor<T> &tensor)
    {
        enqueueBuffer(m_handle, tensor.buffer());
        return true;
    }
    template <typename T>
    OPLAB_API AscendC::LocalTensor<T> DeQue()
    {
        return AscendC::LocalTensor<T>(dequeueBuffer(m_handle));
    }
    template <typename T>
    OPLAB_API void FreeTensor(const AscendC::LocalTensor<T> &tensor)
    {
        freeBuffer(tensor.buffer());
    }
    /// The simulator's queues hold no event ids.
    OPLAB_API void FreeAllEvent() {}
    OPLAB_API std::int32_t GetTensorCountInQue() const { return queuedBuffers(m_handle); }
    OPLAB_API bool HasTensorInQue() const { return queuedBuffers(m_handle) > 0; }
    OPLAB_API bool HasIdleBuffer() const { return idleBuffers(m_handle) > 0; }

protected:
    friend class AscendC::TPipe;
    std::int32_t m_handle = 0;
};

} // namespace oplab::sim

namespace AscendC {

template <TPosition position, std::int32_t depth, auto mask = 0>
class TQue : public oplab::sim::Queue<position>
{
public:
    OPLAB_API bool VacantInQue() const { return this->GetTensorCountInQue() < depth; }
};

template <TPosition position = TPosition::LCM>
class TBuf : public oplab::sim::Queue<position>
{
public:
    template <typename T>
    OPLAB_API LocalTensor<T> Get() const
    {
        return LocalTensor<T>(oplab::sim::firstBuffer(this->m_handle));
    }
    template <typename T>
    OPLAB_API LocalTensor<T> Get(std::uint32_t size) const
    {
        return GetWithOffset<T>(size, 0);
    }
    template <typename T>
    OPLAB_API LocalTensor<T> GetWithOffset(std::uint32_t size, std::uint32_t byteOffset) const
    {
        LocalTensor<T> tensor = Get<std::uint8_t>()[byteOffset].template ReinterpretCast<T>();
        tensor.SetSize(size);
        return tensor;
    }
};

class TPipe
{
public:
    OPLAB_API TPipe() { Init(); }
    OPLAB_API void Init() { oplab::sim::openPipe(this); }
    OPLAB_API void Reset() { oplab::sim::resetPipe(); }
    OPLAB_API void Destroy() { oplab::sim::resetPipe(); }

    template <TPosition position>
    OPLAB_API bool InitBuffer(oplab::sim::Queue<position> &queue, std::uint8_t buffers, std::uint32_t bytes)
    {
        constexpr bool inUnifiedBuffer =
            position == TPosition::VECIN || position == TPosition::VECOUT || position == TPosition::VECCALC;
        queue.m_handle = oplab::sim::createQueue(inUnifiedBuffer, buffers, bytes);
        using oplab::sim::Pipe;
        oplab::sim::setQueuePipes(queue.m_handle, position == TPosition::VECIN ? Pipe::Mte2 : Pipe::Vector,
                                  position == TPosition::VECOUT ? Pipe::Mte3 : Pipe::Vector);
        return true;
    }
    template <TPosition position>
    OPLAB_API bool InitBuffer(TBuf<position> &buffer, std::uint32_t bytes)
    {
        return InitBuffer(buffer, 1, bytes);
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

} // namespace AscendC

OPLAB_API AscendC::TPipe *GetTPipePtr()
{
    return static_cast<AscendC::TPipe *>(oplab::sim::currentPipe());
}

namespace AscendC {
using ::GetTPipePtr;
}
