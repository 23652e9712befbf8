// Sums in the order of the vector unit, rounded to their type after every addition.
#pragma once

#include <oplab/ascendc/runtime_calls.h>

#include <span>

namespace oplab::sim {

/// How often addRounded() has held a half back, and the two terms when it first did since `count` was 0.
struct HeldSums
{
    std::uint64_t count = 0;
    float left = 0;
    float right = 0;
};
inline HeldSums heldSums;

/// A half stays at its largest finite value.
float addRounded(float left, float right, Element type);

/// Neighbours are added, then neighbouring sums, and so on. Uses up `values`.
float sumAsTree(std::span<float> values, Element type);

} // namespace oplab::sim
