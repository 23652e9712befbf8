// The library's tiling structures as host code fills them, and the sizes of its temporary buffers.
#pragma once

#include "platform.h"
#include "tiling_def.h"

#include <kernel_tiling/kernel_tiling.h>

#define OPLAB_SIGNED_SETTER(name) TILING_DATA_FIELD_DEF(std::int32_t, name)
#define OPLAB_UNSIGNED_SETTER(name) TILING_DATA_FIELD_DEF(std::uint32_t, name)

// clang-format off
namespace optiling {

BEGIN_TILING_DATA_DEF(TCubeTiling) OPLAB_CUBE_TILING_FIELDS(OPLAB_SIGNED_SETTER) END_TILING_DATA_DEF
BEGIN_TILING_DATA_DEF(SoftMaxTiling) OPLAB_SOFTMAX_TILING_FIELDS(OPLAB_UNSIGNED_SETTER) END_TILING_DATA_DEF
BEGIN_TILING_DATA_DEF(UnPadTiling) OPLAB_UNPAD_TILING_FIELDS(OPLAB_UNSIGNED_SETTER) END_TILING_DATA_DEF

} // namespace optiling
// clang-format on

namespace ge {

class Shape
{
public:
    Shape() = default;
    explicit Shape(std::vector<std::int64_t> dims) : m_dims(std::move(dims)) {}

    const std::vector<std::int64_t> &GetDims() const { return m_dims; }
    std::size_t GetDimNum() const { return m_dims.size(); }
    std::int64_t GetDim(std::size_t axis) const { return axis < m_dims.size() ? m_dims[axis] : 0; }

    std::int64_t GetShapeSize() const
    {
        std::int64_t size = m_dims.empty() ? 0 : 1;
        for (const std::int64_t dim : m_dims)
            size *= dim;
        return size;
    }

private:
    std::vector<std::int64_t> m_dims;
};

} // namespace ge

namespace oplab::host {

/// The simulator's functions use no temporary memory, so these sizes are its own. They are never 0, which host code
/// takes for a failure, and never more than a few copies of the data, so that a tiling which budgets for them fits.
constexpr std::uint32_t leastScratchBytes = 256;

inline void scratchRange(std::int64_t bytes, std::uint32_t &most, std::uint32_t &least)
{
    least = leastScratchBytes;
    most = static_cast<std::uint32_t>((bytes > least ? bytes + least - 1 : least) / least * least);
}

template <typename Plain, typename Tiling>
void fillRows(const ge::Shape &shape, Tiling &tiling)
{
    const auto columns = static_cast<std::uint32_t>(shape.GetDim(shape.GetDimNum() - 1));
    const auto size = static_cast<std::uint32_t>(shape.GetShapeSize());
    const Plain plain{columns > 0 ? size / columns : 0, columns, size};
    if constexpr (std::is_same_v<Plain, Tiling>)
        tiling = plain;
    else
        tiling.loadFrom(&plain);
}

} // namespace oplab::host

#define OPLAB_SCRATCH_SIZES(Name) \
    inline bool Get##Name##MaxMinTmpSize(const ge::Shape &shape, std::uint32_t typeSize, bool, \
                                         std::uint32_t &most, std::uint32_t &least) \
    { \
        oplab::host::scratchRange(shape.GetShapeSize() * typeSize, most, least); \
        return true; \
    } \
    inline void Get##Name##TmpBufferFactorSize(std::uint32_t, std::uint32_t &copies, std::uint32_t &extraBytes) \
    { \
        copies = 1; \
        extraBytes = 0; \
    }

namespace AscendC {

using TensorShape = ge::Shape;

// clang-format off
OPLAB_SCRATCH_SIZES(Sin) OPLAB_SCRATCH_SIZES(Cos) OPLAB_SCRATCH_SIZES(Tan) OPLAB_SCRATCH_SIZES(Asin)
OPLAB_SCRATCH_SIZES(Acos) OPLAB_SCRATCH_SIZES(Atan) OPLAB_SCRATCH_SIZES(Sinh) OPLAB_SCRATCH_SIZES(Cosh)
OPLAB_SCRATCH_SIZES(Tanh) OPLAB_SCRATCH_SIZES(Asinh) OPLAB_SCRATCH_SIZES(Acosh) OPLAB_SCRATCH_SIZES(Atanh)
OPLAB_SCRATCH_SIZES(Erf) OPLAB_SCRATCH_SIZES(Erfc) OPLAB_SCRATCH_SIZES(Lgamma) OPLAB_SCRATCH_SIZES(Log)
OPLAB_SCRATCH_SIZES(Log2) OPLAB_SCRATCH_SIZES(Log10) OPLAB_SCRATCH_SIZES(Floor) OPLAB_SCRATCH_SIZES(Ceil)
OPLAB_SCRATCH_SIZES(Round) OPLAB_SCRATCH_SIZES(Trunc) OPLAB_SCRATCH_SIZES(Frac) OPLAB_SCRATCH_SIZES(Sign)
OPLAB_SCRATCH_SIZES(Sigmoid) OPLAB_SCRATCH_SIZES(Fmod) OPLAB_SCRATCH_SIZES(Xor) OPLAB_SCRATCH_SIZES(Clamp)
OPLAB_SCRATCH_SIZES(Exp) OPLAB_SCRATCH_SIZES(Axpy)
    // clang-format on

    inline void GetGeluMaxMinTmpSize(const ge::Shape &shape, std::uint32_t typeSize, std::uint32_t &most,
                                     std::uint32_t &least)
{
    oplab::host::scratchRange(shape.GetShapeSize() * typeSize, most, least);
}

inline std::uint32_t GetGeluMinTmpSize(const ge::Shape &, std::uint32_t)
{
    return oplab::host::leastScratchBytes;
}

inline void GetSiluTmpSize(const ge::Shape &, std::uint32_t, bool, std::uint32_t &most, std::uint32_t &least)
{
    most = least = 0;
}

inline void GetSwishTmpSize(const ge::Shape &, std::uint32_t, bool, std::uint32_t &most, std::uint32_t &least)
{
    most = least = 0;
}

inline void GetArithProgressionMaxMinTmpSize(std::uint32_t &most, std::uint32_t &least)
{
    most = least = 0;
}

inline void GetArangeMaxMinTmpSize(std::uint32_t &most, std::uint32_t &least)
{
    most = least = 0;
}

inline void GetPowerMaxMinTmpSize(const ge::Shape &base, const ge::Shape &exponent, bool, std::uint32_t typeSize,
                                  bool, std::uint32_t &most, std::uint32_t &least)
{
    GetGeluMaxMinTmpSize(base.GetShapeSize() > exponent.GetShapeSize() ? base : exponent, typeSize, most, least);
}

inline void GetSumMaxMinTmpSize(std::uint32_t, std::uint32_t, bool, std::uint32_t &most, std::uint32_t &least)
{
    oplab::host::scratchRange(0, most, least);
}

inline void GetMeanMaxMinTmpSize(std::uint32_t, std::uint32_t, std::uint32_t, bool, std::uint32_t &most,
                                 std::uint32_t &least)
{
    oplab::host::scratchRange(0, most, least);
}

inline void GetAscendDequantMaxMinTmpSize(const ge::Shape &shape, std::uint32_t typeSize, std::uint32_t &most,
                                          std::uint32_t &least)
{
    GetGeluMaxMinTmpSize(shape, typeSize, most, least);
}

inline void GetBroadCastMaxMinTmpSize(const platform_ascendc::PlatformAscendC &, const ge::Shape &,
                                      const ge::Shape &to, std::uint32_t typeSize, bool, std::uint32_t &most,
                                      std::uint32_t &least)
{
    GetGeluMaxMinTmpSize(to, typeSize, most, least);
}

inline void GetUnPadMaxMinTmpSize(const platform_ascendc::PlatformAscendC &, const ge::Shape &shape,
                                  std::uint32_t typeSize, std::uint32_t &most, std::uint32_t &least)
{
    GetGeluMaxMinTmpSize(shape, typeSize, most, least);
}

/// One record for each element.
inline std::uint32_t GetSortTmpSize(const platform_ascendc::PlatformAscendC &, std::uint32_t count, std::uint32_t)
{
    return count * 8;
}

inline std::uint32_t GetConcatTmpSize(const platform_ascendc::PlatformAscendC &, std::uint32_t, std::uint32_t)
{
    return 0;
}

template <typename... Options>
std::uint32_t GetSoftMaxMaxTmpSize(const ge::Shape &shape, Options...)
{
    std::uint32_t most = 0;
    std::uint32_t least = 0;
    GetGeluMaxMinTmpSize(shape, sizeof(float), most, least);
    return most;
}

template <typename... Options>
std::uint32_t GetSoftMaxMinTmpSize(const ge::Shape &, Options...)
{
    return oplab::host::leastScratchBytes;
}

template <typename... Options>
std::uint32_t GetSoftMaxFlashV2MaxTmpSize(const ge::Shape &shape, Options...)
{
    return GetSoftMaxMaxTmpSize(shape);
}

template <typename... Options>
std::uint32_t GetSoftMaxFlashV2MinTmpSize(const ge::Shape &shape, Options...)
{
    return GetSoftMaxMinTmpSize(shape);
}

// The simulator's functions read only the shape from their tilings.
template <typename Tiling>
void SoftMaxTilingFunc(const ge::Shape &shape, std::uint32_t, std::uint32_t, Tiling &tiling)
{
    oplab::host::fillRows<tiling::SoftMaxTiling>(shape, tiling);
}

template <typename Tiling, typename... Options>
void SoftMaxFlashV2TilingFunc(const ge::Shape &shape, std::uint32_t, std::uint32_t, std::uint32_t, Tiling &tiling,
                              Options...)
{
    oplab::host::fillRows<tiling::SoftMaxTiling>(shape, tiling);
}

template <typename Tiling>
void UnPadTilingFunc(const ge::Shape &shape, std::uint32_t, std::uint32_t, Tiling &tiling)
{
    oplab::host::fillRows<tiling::UnPadTiling>(shape, tiling);
}

} // namespace AscendC
