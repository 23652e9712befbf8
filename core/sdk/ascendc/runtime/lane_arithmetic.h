// What each element-wise instruction computes.
#pragma once

#include "vector_work.h"

#include <cmath>

namespace oplab::sim {

/// One run's values, widened. `left` also receives the result.
template <typename Wide>
struct Registers
{
    std::array<Wide, repeatBytes> left;
    std::array<Wide, repeatBytes> right;
    /// The destination's, for the instructions that read it.
    std::array<Wide, repeatBytes> old;
    std::size_t count = 0;

    /// `compute` takes the first one, two or three of those.
    template <typename Compute>
    void apply(Compute compute)
    {
        for (std::size_t lane = 0; lane < count; ++lane) {
            if constexpr (std::is_invocable_v<Compute, Wide>)
                left[lane] = static_cast<Wide>(compute(left[lane]));
            else if constexpr (std::is_invocable_v<Compute, Wide, Wide>)
                left[lane] = static_cast<Wide>(compute(left[lane], right[lane]));
            else
                left[lane] = compute(left[lane], right[lane], old[lane]);
        }
    }
};

// Unlike fmax and fmin, the vector unit's maximum and minimum pass a NaN on. They put -0 below +0.
inline float maximum(float a, float b)
{
    return a > b || std::isnan(a) || (a == b && std::signbit(b)) ? a : b;
}

inline float minimum(float a, float b)
{
    return a < b || std::isnan(a) || (a == b && std::signbit(a)) ? a : b;
}

void compute(Opcode opcode, const VectorWork &work, Registers<float> &lanes);
void compute(Opcode opcode, const VectorWork &work, Registers<std::int64_t> &lanes);

} // namespace oplab::sim
