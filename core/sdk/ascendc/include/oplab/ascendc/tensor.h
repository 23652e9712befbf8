// GlobalTensor and LocalTensor: typed views of global memory and of an on-chip buffer.
#pragma once

#include "cores.h"
#include "scalar_types.h"

namespace AscendC {

enum class TPosition : std::uint8_t {
    GM,
    A1,
    A2,
    B1,
    B2,
    C1,
    C2,
    CO1,
    CO2,
    VECIN,
    VECOUT,
    VECCALC,
    TSCM,
    C2PIPE2GM,
    MAX,
    LCM = VECCALC,
};
using QuePosition = TPosition;

} // namespace AscendC

namespace oplab::sim {

template <typename T>
struct TensorExpression;

constexpr Space spaceOf(AscendC::TPosition position)
{
    constexpr Space spaces[] = {Space::Global,
                                Space::L1,
                                Space::L0A,
                                Space::L1,
                                Space::L0B,
                                Space::L1,
                                hasFixpipe ? Space::BiasTable : Space::L0C,
                                Space::L0C,
                                Space::Unified,
                                Space::Unified,
                                Space::Unified,
                                Space::Unified,
                                Space::L1,
                                Space::FixpipeBuffer,
                                Space::Global};
    return spaces[static_cast<int>(position)];
}

} // namespace oplab::sim

namespace AscendC {

enum class CacheRwMode : std::uint8_t { READ = 1, WRITE, RW };
enum class CacheMode : std::uint8_t { CACHE_MODE_DISABLE, CACHE_MODE_NORMAL };
enum class DataFormat : std::uint8_t { ND, NZ, NCHW, NC1HWC0, NHWC };

struct ShapeInfo
{
    static constexpr std::uint8_t maxRank = 8;

    ShapeInfo() = default;
    ShapeInfo(std::uint8_t rank, const std::uint32_t sizes[], DataFormat format = DataFormat::ND)
        : shapeDim(rank < maxRank ? rank : maxRank), dataFormat(format)
    {
        for (std::uint8_t axis = 0; axis < shapeDim; ++axis)
            shape[axis] = sizes[axis];
    }

    std::uint32_t shape[maxRank] = {};
    std::uint8_t shapeDim = 0;
    DataFormat dataFormat = DataFormat::ND;
};

template <typename T>
class GlobalTensor
{
public:
    using PrimType = T;

    /// The size is only a note for GetSize(), as on the device: accesses are checked against the whole
    /// tensor that the address lies in.
    OPLAB_API void SetGlobalBuffer(T *buffer, std::uint64_t size = 0)
    {
        address_ = buffer;
        m_size = size;
    }
    OPLAB_API T *GetPhyAddr(std::uint64_t offset = 0) const { return address_ + offset; }
    OPLAB_API std::uint64_t GetSize() const { return m_size; }
    /// A hint about speed, which changes no result.
    template <CacheRwMode use = CacheRwMode::RW>
    OPLAB_API void SetL2CacheHint(CacheMode mode)
    {
        oplab::sim::setBypassesL2(address_, mode == CacheMode::CACHE_MODE_DISABLE);
    }

    OPLAB_API T GetValue(std::uint64_t offset) const
    {
        return oplab::sim::fromBits<T>(oplab::sim::loadScalar((*this)[offset].operand(), sizeof(T)));
    }
    OPLAB_API void SetValue(std::uint64_t offset, T value) const
    {
        oplab::sim::storeScalar((*this)[offset].operand(), sizeof(T), oplab::sim::toBits(value));
    }
    OPLAB_API T &operator()(std::uint64_t offset) const { return address_[offset]; }

    template <typename U>
    OPLAB_API GlobalTensor<U> ReinterpretCast() const
    {
        GlobalTensor<U> other;
        other.SetGlobalBuffer(reinterpret_cast<U *>(address_), m_size * sizeof(T) / sizeof(U));
        return other;
    }
    /// Has no branch, which coverage would count as the caller's.
    OPLAB_API GlobalTensor operator[](std::uint64_t offset) const
    {
        GlobalTensor rest;
        rest.SetGlobalBuffer(address_ + offset, (m_size - offset) * (m_size > offset));
        return rest;
    }

    OPLAB_API oplab::sim::Operand operand() const
    {
        return {reinterpret_cast<std::uint8_t *>(const_cast<std::remove_cv_t<T> *>(address_)),
                oplab::sim::globalBuffer, oplab::sim::elementOf<T>()};
    }

    /// Public under this name in the vendor's class, and kernels do use it.
    T *address_ = nullptr;

private:
    std::uint64_t m_size = 0;
};

template <typename T>
class LocalTensor
{
public:
    using PrimType = T;

    LocalTensor() = default;
    OPLAB_API explicit LocalTensor(oplab::sim::LocalBuffer buffer) : m_buffer(buffer) {}

    OPLAB_API LocalTensor(TPosition position, std::uint32_t address, std::uint32_t size)
    {
        using namespace oplab::sim;
        const Space space = spaceOf(position);
        m_buffer = memoryAt(space, address, size * sizeof(T));
        static_cast<void>(space == Space::Unified ? markedSpace<Space::Unified>() : markedSpace<Space::L1>());
    }

    template <typename U>
    OPLAB_API const LocalTensor &operator=(
        const oplab::sim::TensorExpression<U> &expression) const // NOLINT(misc-unconventional-assign-operator)
    {
        expression.computeInto(*this);
        return *this;
    }

    OPLAB_API T *GetPhyAddr(std::uint32_t offset = 0) const
    {
        return reinterpret_cast<T *>(m_buffer.address) + offset;
    }
    OPLAB_API std::uint32_t GetSize() const { return m_buffer.bytes / sizeof(T); }
    OPLAB_API std::uint32_t GetLength() const { return m_buffer.bytes; }
    OPLAB_API void SetSize(std::uint32_t size) { m_buffer.bytes = size * sizeof(T); }
    OPLAB_API void SetBufferLen(std::uint32_t bytes) { m_buffer.bytes = bytes; }

    OPLAB_API T GetValue(std::uint32_t offset) const
    {
        return oplab::sim::fromBits<T>(oplab::sim::loadScalar((*this)[offset].operand(), sizeof(T)));
    }
    template <typename U>
    OPLAB_API void SetValue(std::uint32_t offset, U value) const
    {
        oplab::sim::storeScalar((*this)[offset].operand(), sizeof(T), oplab::sim::toBits(static_cast<T>(value)));
    }
    OPLAB_API T &operator()(std::uint32_t offset) const
    {
        oplab::sim::noteIndexed(m_buffer);
        return *GetPhyAddr(offset);
    }
    OPLAB_API LocalTensor operator[](std::uint32_t offset) const
    {
        const std::uint64_t skipped = std::uint64_t{offset} * sizeof(T);
        const auto rest = static_cast<std::uint32_t>((m_buffer.bytes - skipped) * (m_buffer.bytes > skipped));
        return LocalTensor({m_buffer.address + skipped, rest, m_buffer.index});
    }
    template <typename U>
    OPLAB_API LocalTensor<U> ReinterpretCast() const
    {
        return LocalTensor<U>(m_buffer);
    }

    OPLAB_API oplab::sim::LocalBuffer buffer() const { return m_buffer; }
    OPLAB_API oplab::sim::Operand operand(std::uint16_t blockStride = 1, std::uint16_t repeatStride = 8) const
    {
        return {m_buffer.address, m_buffer.index, oplab::sim::elementOf<T>(), blockStride, repeatStride};
    }

private:
    oplab::sim::LocalBuffer m_buffer;
};

} // namespace AscendC
