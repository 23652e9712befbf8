// Stops the kernel at element types that no SoC has an instruction for.
#pragma once

#include "machine.h"

namespace oplab::sim {

/// These two are for the call that is under way.
void requireSupportedType(Machine &machine, Element type);
void requireSupportedTypes(Machine &machine, const VectorWork &work);

void requireAtomic(Machine &machine, Atomic atomic, Element type);

} // namespace oplab::sim
