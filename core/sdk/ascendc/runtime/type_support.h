#pragma once

#include "instruction.h"

namespace oplab::sim {

/// Stops the kernel if no SoC has this vector instruction for these element types.
void requireSupportedTypes(Opcode opcode, const VectorWork &work, bool skipsInvalidCasts);

} // namespace oplab::sim
