// Element-wise arithmetic. Template and parameter lists follow the vendor's, because kernels pass these
// functions as template arguments.
#pragma once

#include "vector_forms.h"

#define OPLAB_BINARY_MASKED(Name, Mask) \
    template <typename T, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src0, const LocalTensor<T> &src1, \
                        Mask mask, const std::uint8_t repeatTime, const BinaryRepeatParams &params) \
    { \
        using namespace oplab::sim; \
        issueBinary(Opcode::Name, 0, maskedLanes(isSetMask, mask, repeatTime), dst, src0, src1, params); \
    }
#define OPLAB_BINARY(Name) \
    template <typename T> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src0, const LocalTensor<T> &src1, \
                        const std::int32_t &count) \
    { \
        using namespace oplab::sim; \
        issueBinary(Opcode::Name, 0, countedLanes(count), dst, src0, src1); \
    } \
    OPLAB_FOR_BOTH_MASKS(OPLAB_BINARY_MASKED, Name)

#define OPLAB_CONVERTING_BINARY_MASKED(Name, Mask) \
    template <typename T, typename U, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<U> &src0, const LocalTensor<U> &src1, \
                        oplab::sim::ReadOnly<Mask> mask, const std::uint8_t repeatTime, \
                        const BinaryRepeatParams &params) \
    { \
        using namespace oplab::sim; \
        issueBinary(Opcode::Name, 0, maskedLanes(isSetMask, mask, repeatTime), dst, src0, src1, params); \
    }

#define OPLAB_CONVERTING_BINARY(Name) \
    template <typename T, typename U> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<U> &src0, const LocalTensor<U> &src1, \
                        const std::int32_t &count) \
    { \
        using namespace oplab::sim; \
        issueBinary(Opcode::Name, 0, countedLanes(count), dst, src0, src1); \
    } \
    OPLAB_FOR_BOTH_MASKS(OPLAB_CONVERTING_BINARY_MASKED, Name)

#define OPLAB_WITH_SCALAR_MASKED(Name, Mask) \
    template <typename T, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, \
                        const oplab::sim::ScalarOf<T> &scalar, Mask mask, const std::uint8_t repeatTime, \
                        const UnaryRepeatParams &params) \
    { \
        using namespace oplab::sim; \
        issueUnary(Opcode::Name, 0, maskedLanes(isSetMask, mask, repeatTime), dst, src, toBits(scalar), params); \
    }
#define OPLAB_WITH_SCALAR(Name) \
    template <typename T, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, \
                        const oplab::sim::ScalarOf<T> &scalar, const std::int32_t &count) \
    { \
        using namespace oplab::sim; \
        issueUnary(Opcode::Name, 0, isSetMask ? countedLanes(count) : Lanes{Lanes::Form::LastMask, 1}, dst, src, \
                   toBits(scalar)); \
    } \
    OPLAB_FOR_BOTH_MASKS(OPLAB_WITH_SCALAR_MASKED, Name)

#define OPLAB_UNARY_MASKED(Name, Mask) \
    template <typename T, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, Mask mask, \
                        const std::uint8_t repeatTime, const UnaryRepeatParams &params) \
    { \
        using namespace oplab::sim; \
        issueUnary(Opcode::Name, 0, maskedLanes(isSetMask, mask, repeatTime), dst, src, 0, params); \
    }
#define OPLAB_UNARY(Name) \
    template <typename T> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, const std::int32_t &count) \
    { \
        using namespace oplab::sim; \
        issueUnary(Opcode::Name, 0, countedLanes(count), dst, src); \
    } \
    OPLAB_FOR_BOTH_MASKS(OPLAB_UNARY_MASKED, Name)

#define OPLAB_ROUNDING_SHIFT_MASKED(Name, Mask) \
    template <typename T, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, \
                        const oplab::sim::ScalarOf<T> &scalar, Mask mask, const std::uint8_t repeatTime, \
                        const UnaryRepeatParams &params, bool roundEn) \
    { \
        using namespace oplab::sim; \
        issueUnary(Opcode::Name, roundEn, maskedLanes(isSetMask, mask, repeatTime), dst, src, toBits(scalar), \
                   params); \
    }

#define OPLAB_AXPY_MASKED(Name, Mask) \
    template <typename T, typename U, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<U> &src, \
                        const oplab::sim::ScalarOf<U> &scalar, Mask mask, const std::uint8_t repeatTime, \
                        const UnaryRepeatParams &params) \
    { \
        using namespace oplab::sim; \
        issueUnary(Opcode::Name, 0, maskedLanes(isSetMask, mask, repeatTime), dst, src, toBits(scalar), params); \
    }

#define OPLAB_DUPLICATE_MASKED(Name, Mask) \
    template <typename T, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const oplab::sim::ScalarOf<T> &scalar, Mask mask, \
                        const std::uint8_t repeatTime, const std::uint16_t blockStride, \
                        const std::uint8_t repeatStride) \
    { \
        using namespace oplab::sim; \
        issueVector(Opcode::Name, 0, maskedLanes(isSetMask, mask, repeatTime), \
                    dst.operand(blockStride, repeatStride), {}, {}, {}, toBits(scalar)); \
    }

namespace AscendC {

OPLAB_BINARY(Add)
OPLAB_BINARY(Sub)
OPLAB_BINARY(Mul)
OPLAB_BINARY(Div)
OPLAB_BINARY(Max)
OPLAB_BINARY(Min)
OPLAB_BINARY(And)
OPLAB_BINARY(Or)
OPLAB_BINARY(AddRelu)
OPLAB_BINARY(SubRelu)
OPLAB_BINARY(FusedMulAdd)
OPLAB_BINARY(FusedMulAddRelu)
OPLAB_CONVERTING_BINARY(MulAddDst)
OPLAB_CONVERTING_BINARY(MulCast)
OPLAB_CONVERTING_BINARY(AddReluCast)
OPLAB_CONVERTING_BINARY(SubReluCast)

OPLAB_WITH_SCALAR(Adds)
OPLAB_WITH_SCALAR(Muls)
OPLAB_WITH_SCALAR(Maxs)
OPLAB_WITH_SCALAR(Mins)
OPLAB_WITH_SCALAR(LeakyRelu)
OPLAB_WITH_SCALAR(ShiftLeft)
OPLAB_WITH_SCALAR(ShiftRight)
OPLAB_FOR_BOTH_MASKS(OPLAB_ROUNDING_SHIFT_MASKED, ShiftRight)

OPLAB_UNARY(Abs)
OPLAB_UNARY(Exp)
OPLAB_UNARY(Ln)
OPLAB_UNARY(Sqrt)
OPLAB_UNARY(Rsqrt)
OPLAB_UNARY(Reciprocal)
OPLAB_UNARY(Relu)
OPLAB_UNARY(Not)

OPLAB_FOR_BOTH_MASKS(OPLAB_AXPY_MASKED, Axpy)
OPLAB_FOR_BOTH_MASKS(OPLAB_DUPLICATE_MASKED, Duplicate)

template <typename T, typename U>
OPLAB_API void Axpy(const LocalTensor<T> &dst, const LocalTensor<U> &src, const oplab::sim::ScalarOf<U> &scalar,
                    const std::int32_t &count)
{
    using namespace oplab::sim;
    issueUnary(Opcode::Axpy, 0, countedLanes(count), dst, src, toBits(scalar));
}

template <typename T>
OPLAB_API void Duplicate(const LocalTensor<T> &dst, const oplab::sim::ScalarOf<T> &scalar,
                         const std::int32_t &count)
{
    using namespace oplab::sim;
    issueVector(Opcode::Duplicate, 0, countedLanes(count), dst.operand(), {}, {}, {}, toBits(scalar));
}

/// The name of FusedMulAddRelu in newer toolkits.
template <typename T>
OPLAB_API void MulAddRelu(const LocalTensor<T> &dst, const LocalTensor<T> &src0, const LocalTensor<T> &src1,
                          const std::int32_t &count)
{
    FusedMulAddRelu(dst, src0, src1, count);
}

} // namespace AscendC
