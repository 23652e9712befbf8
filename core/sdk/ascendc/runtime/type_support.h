#pragma once

#include "instruction.h"

namespace oplab::sim {

/// Stops the kernel if no SoC has this vector instruction for these element types.
void requireSupportedTypes(Opcode opcode, const VectorWork &work);

} // namespace oplab::sim
