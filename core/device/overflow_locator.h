#pragma once

#include "launch.h"
#include "overflow/kernel_overflow.h"

namespace oplab {

/// Gives the simulator's account of overflow the user's own lines, buffers and outputs.
KernelOverflow locateOverflow(Json sites, const Launch &launch, const SubCase &subCase, bool isWhole);

} // namespace oplab
