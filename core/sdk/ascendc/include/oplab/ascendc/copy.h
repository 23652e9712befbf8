// DataCopy, which moves whole 32-byte blocks, and DataCopyPad, which moves bytes.
#pragma once

#include "tensor.h"

namespace oplab::sim {

template <typename Length>
struct CopyParameters
{
    CopyParameters() = default;
    // Kernels fill these from wider variables inside braces, so the constructor does the narrowing.
    // Only the wide form has a fifth, reserved value, and that is how a bare braced list picks its overload.
    template <typename... Reserved,
              typename = std::enable_if_t<sizeof...(Reserved) == (sizeof(Length) == 4 ? 1 : 0)>>
    OPLAB_API CopyParameters(std::uint64_t count, std::uint64_t length, std::uint64_t sourceGap,
                             std::uint64_t destinationGap, Reserved...)
        : blockCount(static_cast<std::uint16_t>(count)), blockLen(static_cast<Length>(length)),
          srcStride(static_cast<Length>(sourceGap)), dstStride(static_cast<Length>(destinationGap))
    {}

    OPLAB_API Rows rows(std::uint64_t lengthUnit, std::uint64_t sourceUnit, std::uint64_t destinationUnit) const
    {
        return {blockCount, blockLen * lengthUnit, srcStride * sourceUnit, dstStride * destinationUnit};
    }

    std::uint16_t blockCount = 1;
    Length blockLen = 0;
    // Newer toolkits renamed the strides, which were always gaps.
    union {
        Length srcStride = 0;
        Length srcGap;
    };
    union {
        Length dstStride = 0;
        Length dstGap;
    };
    std::uint32_t rsv = 0;
};

} // namespace oplab::sim

namespace AscendC {

using DataCopyParams = oplab::sim::CopyParameters<std::uint16_t>;
using DataCopyExtParams = oplab::sim::CopyParameters<std::uint32_t>;

template <typename T>
struct DataCopyPadExtParams
{
    DataCopyPadExtParams() = default;
    OPLAB_API DataCopyPadExtParams(bool pad, std::uint32_t left, std::uint32_t right, T value)
        : isPad(pad), leftPadding(static_cast<std::uint8_t>(left)), rightPadding(static_cast<std::uint8_t>(right)),
          paddingValue(value)
    {}

    bool isPad = false;
    std::uint8_t leftPadding = 0;
    std::uint8_t rightPadding = 0;
    T paddingValue = {};
};

/// Its paddingValue holds the element's bits.
using DataCopyPadParams = DataCopyPadExtParams<std::uint64_t>;

#define OPLAB_DATA_COPY(Destination, Source) \
    template <typename T> \
    OPLAB_API void DataCopy(const Destination<T> &dst, const Source<T> &src, const std::uint32_t count) \
    { \
        oplab::sim::issueCopy(dst.operand(), src.operand(), {1, std::uint64_t{count} * sizeof(T)}); \
    } \
    template <typename T> \
    OPLAB_API void DataCopy(const Destination<T> &dst, const Source<T> &src, const DataCopyParams &params) \
    { \
        constexpr auto block = oplab::sim::blockBytes; \
        oplab::sim::issueBlockCopy(dst.operand(), src.operand(), params.rows(block, block, block)); \
    }
OPLAB_DATA_COPY(LocalTensor, GlobalTensor)
OPLAB_DATA_COPY(GlobalTensor, LocalTensor)
OPLAB_DATA_COPY(LocalTensor, LocalTensor)
#undef OPLAB_DATA_COPY

// Gaps are in bytes on the global side and in blocks on the local side.
#define OPLAB_DATA_COPY_PAD(Parameters, PadParameters) \
    template <typename T> \
    OPLAB_API void DataCopyPad(const LocalTensor<T> &dst, const GlobalTensor<T> &src, const Parameters &params, \
                               const PadParameters &pad) \
    { \
        oplab::sim::issuePaddedCopy( \
            dst.operand(), src.operand(), params.rows(1, 1, oplab::sim::blockBytes), \
            {pad.isPad, pad.leftPadding, pad.rightPadding, oplab::sim::toBits(pad.paddingValue)}); \
    } \
    template <typename T> \
    OPLAB_API void DataCopyPad(const GlobalTensor<T> &dst, const LocalTensor<T> &src, const Parameters &params) \
    { \
        oplab::sim::issuePaddedCopy(dst.operand(), src.operand(), params.rows(1, oplab::sim::blockBytes, 1), {}); \
    }
OPLAB_DATA_COPY_PAD(DataCopyParams, DataCopyPadParams)
OPLAB_DATA_COPY_PAD(DataCopyExtParams, DataCopyPadExtParams<T>)
#undef OPLAB_DATA_COPY_PAD

/// What DataCopyPad pads with when its own parameters do not say.
template <typename T, TPosition position = TPosition::MAX>
OPLAB_API void SetPadValue(T value)
{
    oplab::sim::setPadValue(oplab::sim::toBits(value));
}

} // namespace AscendC
