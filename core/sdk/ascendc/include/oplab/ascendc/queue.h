// The queues and scratch buffers that hold on-chip memory.
#pragma once

#include "sync.h"
#include "tensor.h"

namespace oplab::sim {

class MemorySource;

constexpr Pipe fillingPipe(AscendC::TPosition from, AscendC::TPosition to)
{
    const Space source = spaceOf(from);
    const Space destination = spaceOf(to);
    if (source == Space::L0C)
        return Pipe::Cube;
    if (source == Space::Unified)
        return destination == Space::Global ? Pipe::Vector : destination == Space::L1 ? Pipe::Mte3 : Pipe::Mte2;
    return source == Space::Global || destination == Space::Global ? Pipe::Mte2 : Pipe::Mte1;
}

constexpr Pipe usingPipe(AscendC::TPosition from, AscendC::TPosition to)
{
    const Space source = spaceOf(from);
    const Space destination = spaceOf(to);
    if (source == Space::L0C)
        return hasFixpipe ? Pipe::Fix : Pipe::Vector;
    if (destination == Space::Unified)
        return source == Space::Unified ? Pipe::Mte3 : Pipe::Vector;
    return destination == Space::Global ? Pipe::Mte3 : destination == Space::L1 ? Pipe::Mte1 : Pipe::Cube;
}

/// The two ends of the queue that a TQue at one position stands for.
constexpr AscendC::TPosition queueSource(AscendC::TPosition position)
{
    using P = AscendC::TPosition;
    if (position == P::VECIN || spaceOf(position) == Space::L1)
        return P::GM;
    return position == P::A2 || position == P::B2 || position == P::C2 || position == P::C2PIPE2GM ? P::A1
                                                                                                   : position;
}

constexpr AscendC::TPosition queueDestination(AscendC::TPosition position)
{
    using P = AscendC::TPosition;
    return position == P::VECOUT || position == P::CO2 || position == P::CO1 ? P::GM : position;
}

template <AscendC::TPosition from, AscendC::TPosition to>
OPLAB_API Space markedSpace()
{
    constexpr bool isAtSource = spaceOf(to) == Space::Global || spaceOf(from) == Space::L0C;
    // NOLINTNEXTLINE(bugprone-branch-clone): the two positions may be one.
    return markedSpace<spaceOf(isAtSource ? from : to)>();
}

template <AscendC::TPosition from, AscendC::TPosition to, std::int32_t depth>
class Queue
{
public:
    template <typename T>
    OPLAB_API AscendC::LocalTensor<T> AllocTensor()
    {
        return AscendC::LocalTensor<T>(allocateBuffer(m_handle));
    }
    template <typename T>
    OPLAB_API void AllocTensor(AscendC::LocalTensor<T> &tensor)
    {
        tensor = AllocTensor<T>();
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
    OPLAB_API void DeQue(AscendC::LocalTensor<T> &tensor)
    {
        tensor = DeQue<T>();
    }

    /// Orders the pipes of these two positions, and not the queue's own.
    template <AscendC::TPosition source, AscendC::TPosition destination, typename T>
    OPLAB_API bool EnQue(const AscendC::LocalTensor<T> &tensor)
    {
        enqueueBetween(m_handle, tensor.buffer(), fillingPipe(source, destination), usingPipe(source, destination));
        return true;
    }

    template <AscendC::TPosition source, AscendC::TPosition destination, typename T>
    OPLAB_API AscendC::LocalTensor<T> DeQue()
    {
        return DeQue<T>();
    }

    template <typename T>
    OPLAB_API void FreeTensor(const AscendC::LocalTensor<T> &tensor)
    {
        freeBufferOf(m_handle, tensor.buffer());
    }

    /// The simulator's queues hold no event ids.
    OPLAB_API void FreeAllEvent() {}

    OPLAB_API std::int32_t GetTensorCountInQue() const { return queuedBuffers(m_handle); }
    OPLAB_API bool HasTensorInQue() const { return queuedBuffers(m_handle) > 0; }
    OPLAB_API bool HasIdleBuffer() const { return idleBuffers(m_handle) > 0; }
    OPLAB_API bool VacantInQue() const { return GetTensorCountInQue() < depth; }

protected:
    friend class MemorySource;
    std::int32_t m_handle = 0;
};

} // namespace oplab::sim

namespace AscendC {

template <TPosition from, TPosition to, std::int32_t depth, auto mask = 0>
class TQueBind : public oplab::sim::Queue<from, to, depth>
{
};

template <TPosition position, std::int32_t depth, auto mask = 0>
class TQue : public TQueBind<oplab::sim::queueSource(position), oplab::sim::queueDestination(position), depth, mask>
{
};

template <TPosition position = TPosition::LCM>
class TBuf : public oplab::sim::Queue<position, position, 0>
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

    // On a TBuf these four keep no count and order nothing.
    template <typename T>
    OPLAB_API LocalTensor<T> AllocTensor() const
    {
        return Get<T>();
    }
    template <typename T>
    OPLAB_API bool EnQue(const LocalTensor<T> &) const
    {
        return true;
    }
    template <typename T>
    OPLAB_API LocalTensor<T> DeQue() const
    {
        return Get<T>();
    }
    template <typename T>
    OPLAB_API void FreeTensor(const LocalTensor<T> &) const
    {}
};

} // namespace AscendC
