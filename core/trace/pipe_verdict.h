#pragma once

#include "bottleneck.h"

namespace oplab {

/// For a timeline of pipes. The analysis must have its totals and a critical path.
Bottleneck judgePipes(const Trace &trace, const ProfileAnalysis &analysis);

} // namespace oplab
