// The library's element-wise functions. The simulator needs no temporary memory for them, and leaves it untouched.
#pragma once

#include "vector_forms.h"

namespace oplab::sim {
using Scratch = AscendC::LocalTensor<std::uint8_t>;
}

#define OPLAB_LIBRARY_UNARY(Name) \
    template <typename T, bool isReuseSource = false, bool isFast = false> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, const std::uint32_t count) \
    { \
        oplab::sim::issueUnary(oplab::sim::Opcode::Name, 0, oplab::sim::countedLanes(count), dst, src); \
    } \
    template <typename T, bool isReuseSource = false, bool isFast = false> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, const oplab::sim::Scratch &, \
                        const std::uint32_t count) \
    { \
        Name(dst, src, count); \
    } \
    template <typename T, bool isReuseSource = false, bool isFast = false> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, const oplab::sim::Scratch & = {}) \
    { \
        Name(dst, src, src.GetSize()); \
    }

/// The three shorter forms of a function that has `(dst, left, right, count)`. `Sized` names the operand that is a
/// tensor.
#define OPLAB_LIBRARY_SHORTER_FORMS(Name, Left, Right, Sized) \
    template <typename T, bool isReuseSource = false> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const Left &left, const Right &right, \
                        const oplab::sim::Scratch &, const std::uint32_t count) \
    { \
        Name<T>(dst, left, right, count); \
    } \
    template <typename T, bool isReuseSource = false> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const Left &left, const Right &right, \
                        const oplab::sim::Scratch & = {}) \
    { \
        Name<T>(dst, left, right, (Sized).GetSize()); \
    }

#define OPLAB_LIBRARY_BINARY(Name) \
    template <typename T, bool isReuseSource = false> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &left, const LocalTensor<T> &right, \
                        const std::uint32_t count) \
    { \
        oplab::sim::issueBinary(oplab::sim::Opcode::Name, 0, oplab::sim::countedLanes(count), dst, left, right); \
    } \
    OPLAB_LIBRARY_SHORTER_FORMS(Name, LocalTensor<T>, LocalTensor<T>, left)

#define OPLAB_LIBRARY_CLAMP(Name) \
    template <typename T, bool isReuseSource = false> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, const oplab::sim::ScalarOf<T> limit, \
                        const std::uint32_t count) \
    { \
        using namespace oplab::sim; \
        issueUnary(Opcode::Name, 0, countedLanes(count), dst, src, toBits(limit)); \
    } \
    template <typename T, bool isReuseSource = false> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, const oplab::sim::Scratch &, \
                        const oplab::sim::ScalarOf<T> limit, const std::uint32_t count) \
    { \
        Name(dst, src, limit, count); \
    }

namespace AscendC {

OPLAB_LIBRARY_UNARY(Sin)
OPLAB_LIBRARY_UNARY(Cos)
OPLAB_LIBRARY_UNARY(Tan)
OPLAB_LIBRARY_UNARY(Asin)
OPLAB_LIBRARY_UNARY(Acos)
OPLAB_LIBRARY_UNARY(Atan)
OPLAB_LIBRARY_UNARY(Sinh)
OPLAB_LIBRARY_UNARY(Cosh)
OPLAB_LIBRARY_UNARY(Tanh)
OPLAB_LIBRARY_UNARY(Asinh)
OPLAB_LIBRARY_UNARY(Acosh)
OPLAB_LIBRARY_UNARY(Atanh)
OPLAB_LIBRARY_UNARY(Erf)
OPLAB_LIBRARY_UNARY(Erfc)
OPLAB_LIBRARY_UNARY(Lgamma)
OPLAB_LIBRARY_UNARY(Log)
OPLAB_LIBRARY_UNARY(Log2)
OPLAB_LIBRARY_UNARY(Log10)
OPLAB_LIBRARY_UNARY(Floor)
OPLAB_LIBRARY_UNARY(Ceil)
OPLAB_LIBRARY_UNARY(Round)
OPLAB_LIBRARY_UNARY(Trunc)
OPLAB_LIBRARY_UNARY(Frac)
OPLAB_LIBRARY_UNARY(Sign)
OPLAB_LIBRARY_UNARY(Sigmoid)
OPLAB_LIBRARY_UNARY(Silu)
OPLAB_LIBRARY_UNARY(Gelu)
OPLAB_LIBRARY_UNARY(FasterGelu)
OPLAB_LIBRARY_BINARY(Power)
OPLAB_LIBRARY_BINARY(Fmod)
OPLAB_LIBRARY_BINARY(Xor)
OPLAB_LIBRARY_CLAMP(ClampMax)
OPLAB_LIBRARY_CLAMP(ClampMin)

template <typename T, bool isReuseSource = false>
OPLAB_API void Power(const LocalTensor<T> &dst, const LocalTensor<T> &base, const oplab::sim::ScalarOf<T> &exponent,
                     const std::uint32_t count)
{
    using namespace oplab::sim;
    issueUnary(Opcode::Power, 0, countedLanes(count), dst, base, toBits(exponent));
}
OPLAB_LIBRARY_SHORTER_FORMS(Power, LocalTensor<T>, oplab::sim::ScalarOf<T>, left)

template <typename T, bool isReuseSource = false>
OPLAB_API void Power(const LocalTensor<T> &dst, const oplab::sim::ScalarOf<T> &base, const LocalTensor<T> &exponent,
                     const std::uint32_t count)
{
    using namespace oplab::sim;
    issueUnary(Opcode::Power, scalarComesFirst, countedLanes(count), dst, exponent, toBits(base));
}
OPLAB_LIBRARY_SHORTER_FORMS(Power, oplab::sim::ScalarOf<T>, LocalTensor<T>, right)

template <typename T, bool isReuseSource = false>
OPLAB_API void Swish(const LocalTensor<T> &dst, const LocalTensor<T> &src, std::uint32_t count,
                     const oplab::sim::ScalarOf<T> beta)
{
    using namespace oplab::sim;
    issueUnary(Opcode::Swish, 0, countedLanes(count), dst, src, toBits(beta));
}

template <typename T, std::uint8_t taylorExpandLevel, bool isReuseSource = false>
OPLAB_API void Exp(const LocalTensor<T> &dst, const LocalTensor<T> &src, const oplab::sim::Scratch &,
                   const std::uint32_t count)
{
    oplab::sim::issueUnary(oplab::sim::Opcode::Exp, 0, oplab::sim::countedLanes(count), dst, src);
}

} // namespace AscendC
