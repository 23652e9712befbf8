#pragma once

#include "machine.h"

namespace oplab::sim {

/// Completes work that has its operands, its lanes as the kernel gave them, and lanesPerRepeat. Without
/// `takesMask`, it works on whole repeats.
void resolveLanes(Machine &machine, VectorWork &work, std::uint32_t repeats, bool takesMask = true);

/// Which pipe moves data between two memories.
Pipe copyingPipe(Space from, Space to);

} // namespace oplab::sim
