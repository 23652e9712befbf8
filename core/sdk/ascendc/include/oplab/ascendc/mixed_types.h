// Calls whose tensors differ in type. The vendor's compiler only looks at such a call if it is used, so kernels
// have them in the branches that `if constexpr` discards; g++ wants a function for them all the same.
#pragma once

#include "tensor.h"

namespace oplab::sim {

template <typename First, typename... Others>
constexpr bool areOneType = (std::is_same_v<First, Others> && ...);

} // namespace oplab::sim

#define OPLAB_REFUSE_MIXED(Name, ...) \
    { \
        static_assert(oplab::sim::areOneType<__VA_ARGS__>, \
                      #Name " takes tensors of one type. Cast converts one."); \
    }

// The ellipsis makes these a worse match than any form that does take the arguments.
#define OPLAB_MIXED_TWO(Name) \
    template <typename T, typename U, typename = std::enable_if_t<!oplab::sim::areOneType<T, U>>> \
    void Name(const LocalTensor<T> &, const LocalTensor<U> &, ...) OPLAB_REFUSE_MIXED(Name, T, U)
#define OPLAB_MIXED_THREE(Name) \
    template <typename T, typename U, typename V, typename = std::enable_if_t<!oplab::sim::areOneType<T, U, V>>> \
    void Name(const LocalTensor<T> &, const LocalTensor<U> &, const LocalTensor<V> &, ...) \
        OPLAB_REFUSE_MIXED(Name, T, U, V)

namespace AscendC {

OPLAB_MIXED_THREE(Add)
OPLAB_MIXED_THREE(Sub)
OPLAB_MIXED_THREE(Mul)
OPLAB_MIXED_THREE(Div)
OPLAB_MIXED_THREE(Max)
OPLAB_MIXED_THREE(Min)
OPLAB_MIXED_THREE(ReduceSum)
OPLAB_MIXED_THREE(ReduceMax)
OPLAB_MIXED_THREE(ReduceMin)
OPLAB_MIXED_TWO(Adds)
OPLAB_MIXED_TWO(Muls)
OPLAB_MIXED_TWO(Maxs)
OPLAB_MIXED_TWO(Mins)
OPLAB_MIXED_TWO(Abs)
OPLAB_MIXED_TWO(Exp)
OPLAB_MIXED_TWO(Ln)
OPLAB_MIXED_TWO(Sqrt)
OPLAB_MIXED_TWO(Rsqrt)
OPLAB_MIXED_TWO(Reciprocal)
OPLAB_MIXED_TWO(Relu)

template <typename Bits, typename T, typename U, typename = std::enable_if_t<!oplab::sim::areOneType<T, U>>>
void Compare(const LocalTensor<Bits> &, const LocalTensor<T> &, const LocalTensor<U> &, ...)
    OPLAB_REFUSE_MIXED(Compare, T, U)

} // namespace AscendC
