// Cast, and Compare and Select with their one bit per element.
#pragma once

#include "vector_forms.h"

#define OPLAB_CAST_MASKED(Name, Mask) \
    template <typename T, typename U, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<U> &src, const RoundMode &mode, \
                        oplab::sim::ReadOnly<Mask> mask, const std::uint8_t repeatTime, \
                        const UnaryRepeatParams &params) \
    { \
        using namespace oplab::sim; \
        issueUnary(Opcode::Name, static_cast<std::uint8_t>(mode), maskedLanes(isSetMask, mask, repeatTime), dst, \
                   src, 0, params); \
    }

#define OPLAB_COMPARE_MASKED(Name, Mask) \
    template <typename T, typename U, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<U> &dst, const LocalTensor<T> &src0, const LocalTensor<T> &src1, \
                        CMPMODE mode, oplab::sim::ReadOnly<Mask> mask, std::uint8_t repeatTime, \
                        const BinaryRepeatParams &params) \
    { \
        using namespace oplab::sim; \
        issueBinary(Opcode::Name, static_cast<std::uint8_t>(mode), maskedLanes(isSetMask, mask, repeatTime), dst, \
                    src0, src1, params); \
    }

#define OPLAB_COMPARE_SCALAR_MASKED(Name, Mask) \
    template <typename T, typename U, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<U> &dst, const LocalTensor<T> &src, \
                        const oplab::sim::ScalarOf<T> scalar, CMPMODE mode, oplab::sim::ReadOnly<Mask> mask, \
                        std::uint8_t repeatTime, const UnaryRepeatParams &params) \
    { \
        using namespace oplab::sim; \
        issueUnary(Opcode::CompareScalar, static_cast<std::uint8_t>(mode), \
                   maskedLanes(isSetMask, mask, repeatTime), dst, src, toBits(scalar), params); \
    }
#define OPLAB_COMPARE_SCALAR(Name) \
    template <typename T, typename U> \
    OPLAB_API void Name(const LocalTensor<U> &dst, const LocalTensor<T> &src, \
                        const oplab::sim::ScalarOf<T> scalar, CMPMODE mode, std::uint32_t count) \
    { \
        using namespace oplab::sim; \
        issueUnary(Opcode::CompareScalar, static_cast<std::uint8_t>(mode), countedLanes(count), dst, src, \
                   toBits(scalar)); \
    } \
    OPLAB_FOR_BOTH_MASKS(OPLAB_COMPARE_SCALAR_MASKED, Name)

#define OPLAB_SELECT_MASKED(Name, Mask) \
    template <typename T, typename U, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<U> &selMask, const LocalTensor<T> &src0, \
                        const LocalTensor<T> &src1, SELMODE mode, Mask mask, std::uint8_t repeatTime, \
                        const BinaryRepeatParams &params) \
    { \
        using namespace oplab::sim; \
        issueBinary(Opcode::Name, static_cast<std::uint8_t>(mode), maskedLanes(isSetMask, mask, repeatTime), dst, \
                    src0, src1, params, selMask.operand()); \
    } \
    template <typename T, typename U, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<U> &selMask, const LocalTensor<T> &src0, \
                        oplab::sim::ScalarOf<T> scalar, SELMODE mode, Mask mask, std::uint8_t repeatTime, \
                        const BinaryRepeatParams &params) \
    { \
        using namespace oplab::sim; \
        issueVector(Opcode::Name, static_cast<std::uint8_t>(mode), maskedLanes(isSetMask, mask, repeatTime), \
                    dst.operand(params.dstBlkStride, params.dstRepStride), \
                    src0.operand(params.src0BlkStride, params.src0RepStride), {}, selMask.operand(), \
                    toBits(scalar)); \
    }

namespace AscendC {

// In the order of oplab::sim::CastMode, CompareMode and SelectMode.
enum class RoundMode : std::uint8_t {
    CAST_NONE,
    CAST_RINT,
    CAST_FLOOR,
    CAST_CEIL,
    CAST_ROUND,
    CAST_TRUNC,
    CAST_ODD
};
enum class CMPMODE : std::uint8_t { LT, GT, EQ, LE, GE, NE };
enum class SELMODE : std::uint8_t { VSEL_CMPMASK_SPR, VSEL_TENSOR_SCALAR_MODE, VSEL_TENSOR_TENSOR_MODE };

OPLAB_FOR_BOTH_MASKS(OPLAB_CAST_MASKED, Cast)
OPLAB_FOR_BOTH_MASKS(OPLAB_COMPARE_MASKED, Compare)
OPLAB_FOR_BOTH_MASKS(OPLAB_SELECT_MASKED, Select)
OPLAB_COMPARE_SCALAR(CompareScalar)
OPLAB_COMPARE_SCALAR(Compares)

/// What Cast from int32 to half multiplies by.
OPLAB_API void SetDeqScale(half scale)
{
    oplab::sim::setDeqScale(scale);
}

// The forms that keep their bits in the vector unit's comparison register.
template <typename T, bool isSetMask = true, typename Mask>
OPLAB_API void Compare(const LocalTensor<T> &src0, const LocalTensor<T> &src1, CMPMODE mode, Mask mask,
                       const BinaryRepeatParams &params)
{
    using namespace oplab::sim;
    issueBinary(Opcode::Compare, static_cast<std::uint8_t>(mode), maskedLanes(isSetMask, mask, 1),
                comparisonRegister(), src0, src1, params);
}

template <typename T, SELMODE mode>
OPLAB_API void Select(const LocalTensor<T> &dst, const LocalTensor<T> &src0, const LocalTensor<T> &src1,
                      std::uint8_t repeatTime, const BinaryRepeatParams &params)
{
    using namespace oplab::sim;
    static_assert(mode == SELMODE::VSEL_CMPMASK_SPR,
                  "the simulator has this form of Select for VSEL_CMPMASK_SPR only");
    issueBinary(Opcode::Select, 0, {Lanes::Form::LastMask, repeatTime}, dst, src0, src1, params,
                comparisonRegister().operand());
}

template <typename T, typename U>
OPLAB_API void Cast(const LocalTensor<T> &dst, const LocalTensor<U> &src, const RoundMode &mode,
                    const std::uint32_t count)
{
    using namespace oplab::sim;
    issueUnary(Opcode::Cast, static_cast<std::uint8_t>(mode), countedLanes(count), dst, src);
}

template <typename T, typename U>
OPLAB_API void Compare(const LocalTensor<U> &dst, const LocalTensor<T> &src0, const LocalTensor<T> &src1,
                       CMPMODE mode, std::uint32_t count)
{
    using namespace oplab::sim;
    issueBinary(Opcode::Compare, static_cast<std::uint8_t>(mode), countedLanes(count), dst, src0, src1);
}

template <typename T, typename U>
OPLAB_API void Select(const LocalTensor<T> &dst, const LocalTensor<U> &selMask, const LocalTensor<T> &src0,
                      const LocalTensor<T> &src1, SELMODE mode, std::uint32_t count)
{
    using namespace oplab::sim;
    issueBinary(Opcode::Select, static_cast<std::uint8_t>(mode), countedLanes(count), dst, src0, src1, {},
                selMask.operand());
}

template <typename T, typename U>
OPLAB_API void Select(const LocalTensor<T> &dst, const LocalTensor<U> &selMask, const LocalTensor<T> &src0,
                      oplab::sim::ScalarOf<T> scalar, SELMODE mode, std::uint32_t count)
{
    using namespace oplab::sim;
    issueVector(Opcode::Select, static_cast<std::uint8_t>(mode), countedLanes(count), dst.operand(), src0.operand(),
                {}, selMask.operand(), toBits(scalar));
}

} // namespace AscendC
