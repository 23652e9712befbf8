// Operators on whole tensors, as in `sum = left + right`.
#pragma once

#include "vector_forms.h"

namespace oplab::sim {

/// An operation that waits to be assigned to its destination.
template <typename T>
struct TensorExpression
{
    template <typename U>
    OPLAB_API void computeInto(const AscendC::LocalTensor<U> &dst) const
    {
        // And and Or count 16-bit lanes, and a comparison gives a bit for each element of its sources.
        const std::uint32_t count = opcode == Opcode::Compare                       ? left.GetSize()
                                    : opcode == Opcode::And || opcode == Opcode::Or ? dst.GetLength() / 2
                                                                                    : dst.GetSize();
        issueBinary(opcode, static_cast<std::uint8_t>(mode), countedLanes(count), dst, left, right);
    }

    AscendC::LocalTensor<T> left;
    AscendC::LocalTensor<T> right;
    Opcode opcode;
    CompareMode mode = {};
};

} // namespace oplab::sim

#define OPLAB_TENSOR_OPERATOR(symbol, ...) \
    template <typename T> \
    OPLAB_API oplab::sim::TensorExpression<T> operator symbol(const LocalTensor<T> &left, \
                                                              const LocalTensor<T> &right) \
    { \
        using namespace oplab::sim; \
        return {left, right, __VA_ARGS__}; \
    }

namespace AscendC {

OPLAB_TENSOR_OPERATOR(+, Opcode::Add)
OPLAB_TENSOR_OPERATOR(-, Opcode::Sub)
OPLAB_TENSOR_OPERATOR(*, Opcode::Mul)
OPLAB_TENSOR_OPERATOR(/, Opcode::Div)
OPLAB_TENSOR_OPERATOR(&, Opcode::And)
OPLAB_TENSOR_OPERATOR(|, Opcode::Or)
OPLAB_TENSOR_OPERATOR(<, Opcode::Compare, CompareMode::Less)
OPLAB_TENSOR_OPERATOR(>, Opcode::Compare, CompareMode::Greater)
OPLAB_TENSOR_OPERATOR(==, Opcode::Compare, CompareMode::Equal)
OPLAB_TENSOR_OPERATOR(<=, Opcode::Compare, CompareMode::LessEqual)
OPLAB_TENSOR_OPERATOR(>=, Opcode::Compare, CompareMode::GreaterEqual)
OPLAB_TENSOR_OPERATOR(!=, Opcode::Compare, CompareMode::NotEqual)

} // namespace AscendC
