// Moves a run of lanes between an operand's own type and the wide type that arithmetic is done in.
#pragma once

#include <oplab/ascendc/runtime_calls.h>

namespace oplab::sim {

constexpr bool isFloating(Element type)
{
    return type >= Element::Half && type <= Element::Double;
}

/// For every type but double. Storing rounds to nearest, ties to even, and saturates an integer.
void loadLanes(const std::uint8_t *source, Element type, float *lanes, std::size_t count);
void storeLanes(const float *lanes, Element type, std::uint8_t *destination, std::size_t count);

/// For the integer types. Storing keeps the low bits.
void loadLanes(const std::uint8_t *source, Element type, std::int64_t *lanes, std::size_t count);
void storeLanes(const std::int64_t *lanes, Element type, std::uint8_t *destination, std::size_t count);

/// Cast: integer results saturate, and a NaN becomes 0.
void castLanes(const std::uint8_t *source, Element from, std::uint8_t *destination, Element to, CastMode mode,
               std::size_t count);

} // namespace oplab::sim
