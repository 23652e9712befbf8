// The three ways to say which lanes a vector call works on: a count, a number of leading lanes per repeat,
// or a bit per lane.
#pragma once

#include "tensor.h"

namespace AscendC {

/// Strides are in 32-byte blocks, from start to start.
struct BinaryRepeatParams
{
    BinaryRepeatParams() = default;
    OPLAB_API BinaryRepeatParams(std::uint8_t dstBlock, std::uint8_t src0Block, std::uint8_t src1Block,
                                 std::uint8_t dstRepeat, std::uint8_t src0Repeat, std::uint8_t src1Repeat)
        : dstBlkStride(dstBlock), src0BlkStride(src0Block), src1BlkStride(src1Block), dstRepStride(dstRepeat),
          src0RepStride(src0Repeat), src1RepStride(src1Repeat)
    {}

    std::uint8_t dstBlkStride = 1;
    std::uint8_t src0BlkStride = 1;
    std::uint8_t src1BlkStride = 1;
    std::uint8_t dstRepStride = 8;
    std::uint8_t src0RepStride = 8;
    std::uint8_t src1RepStride = 8;
};

struct UnaryRepeatParams
{
    UnaryRepeatParams() = default;
    OPLAB_API UnaryRepeatParams(std::uint16_t dstBlock, std::uint16_t srcBlock, std::uint8_t dstRepeat,
                                std::uint8_t srcRepeat)
        : dstBlkStride(dstBlock), srcBlkStride(srcBlock), dstRepStride(dstRepeat), srcRepStride(srcRepeat)
    {}

    std::uint16_t dstBlkStride = 1;
    std::uint16_t srcBlkStride = 1;
    std::uint8_t dstRepStride = 8;
    std::uint8_t srcRepStride = 8;
};

constexpr std::uint64_t MASK_PLACEHOLDER = 0;

enum class MaskMode : std::uint8_t { NORMAL, COUNTER };

OPLAB_API void SetMaskCount()
{
    oplab::sim::setMaskCounts(true);
}
OPLAB_API void SetMaskNorm()
{
    oplab::sim::setMaskCounts(false);
}
OPLAB_API void ResetMask()
{
    oplab::sim::setVectorMask(~0ULL, ~0ULL);
}

template <typename T, MaskMode mode = MaskMode::NORMAL>
OPLAB_API void SetVectorMask(const std::uint64_t high, const std::uint64_t low)
{
    oplab::sim::setVectorMask(high, low);
}

template <typename T, MaskMode mode = MaskMode::NORMAL>
OPLAB_API void SetVectorMask(std::int32_t lanes)
{
    if constexpr (mode == MaskMode::COUNTER)
        oplab::sim::setVectorMask(0, lanes);
    else
        oplab::sim::setVectorMask(oplab::sim::lowBits(lanes > 64 ? lanes - 64 : 0), oplab::sim::lowBits(lanes));
}

} // namespace AscendC

namespace oplab::sim {

/// The mask parameter of the calls that take their bits as const.
template <typename Mask>
using ReadOnly = std::conditional_t<std::is_pointer_v<Mask>, const std::uint64_t *, Mask>;

OPLAB_API AscendC::LocalTensor<std::uint8_t> comparisonRegister()
{
    return AscendC::LocalTensor<std::uint8_t>(registerOf(Register::Comparison));
}

OPLAB_API Lanes countedLanes(std::uint32_t count)
{
    return {Lanes::Form::Count, 0, count};
}

OPLAB_API Lanes maskedLanes(bool setsMask, std::uint64_t leading, std::uint8_t repeats)
{
    return {setsMask ? Lanes::Form::Leading : Lanes::Form::LastMask, repeats, leading};
}

OPLAB_API Lanes maskedLanes(bool setsMask, const std::uint64_t *bits, std::uint8_t repeats)
{
    return setsMask ? Lanes{Lanes::Form::Bits, repeats, bits[0], bits[1]} : Lanes{Lanes::Form::LastMask, repeats};
}

template <typename D, typename S>
OPLAB_API void issueUnary(Opcode opcode, std::uint8_t mode, Lanes lanes, const AscendC::LocalTensor<D> &dst,
                          const AscendC::LocalTensor<S> &src, std::uint64_t scalarBits = 0,
                          AscendC::UnaryRepeatParams strides = {})
{
    issueVector(opcode, mode, lanes, dst.operand(strides.dstBlkStride, strides.dstRepStride),
                src.operand(strides.srcBlkStride, strides.srcRepStride), {}, {}, scalarBits);
}

template <typename D, typename S>
OPLAB_API void issueBinary(Opcode opcode, std::uint8_t mode, Lanes lanes, const AscendC::LocalTensor<D> &dst,
                           const AscendC::LocalTensor<S> &src0, const AscendC::LocalTensor<S> &src1,
                           AscendC::BinaryRepeatParams strides = {}, Operand selector = {})
{
    issueVector(opcode, mode, lanes, dst.operand(strides.dstBlkStride, strides.dstRepStride),
                src0.operand(strides.src0BlkStride, strides.src0RepStride),
                src1.operand(strides.src1BlkStride, strides.src1RepStride), selector, 0);
}

} // namespace oplab::sim

OPLAB_API void set_mask_count()
{
    AscendC::SetMaskCount();
}
OPLAB_API void set_mask_norm()
{
    AscendC::SetMaskNorm();
}
OPLAB_API void set_vector_mask(std::uint64_t high, std::uint64_t low)
{
    oplab::sim::setVectorMask(high, low);
}

/// Expands `Define(Name, Mask)` once for each of the two mask parameter types.
#define OPLAB_FOR_BOTH_MASKS(Define, Name) Define(Name, std::uint64_t) Define(Name, std::uint64_t *)
