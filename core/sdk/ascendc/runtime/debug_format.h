// The text of the device's printf and DumpTensor.
#pragma once

#include <oplab/ascendc/runtime_calls.h>

#include <span>
#include <string>

namespace oplab::sim {

/// Each conversion follows its argument's real type, so %f prints a half and %d an int64. One with no
/// argument left stays as written.
std::string formatMessage(const char *format, std::span<const Argument> arguments);

/// `[1, 2, 3]`, or nested rows when there is a shape, with `-` where the values run out.
std::string formatTensor(const std::uint8_t *data, Element type, std::uint32_t count,
                         std::span<const std::uint32_t> shape);

} // namespace oplab::sim
