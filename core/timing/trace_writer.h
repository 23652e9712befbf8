#pragma once

#include "timed_launch.h"

namespace oplab {

/// A trace has the start of the schedule, up to about this many instructions.
constexpr std::size_t tracedInstructionLimit = 500'000;

/// In the form of the vendor's all-core trace.json. Throws Error.
void writeTrace(const TimedLaunch &launch, const QString &path, const Cancellation &cancellation,
                std::size_t instructionLimit = tracedInstructionLimit);

} // namespace oplab
