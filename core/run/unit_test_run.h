#pragma once

#include "run.h"

namespace oplab {

/// As runCases(), for options that have a type of unit test. Their case path is a test file, or a folder of them.
RunResult runUnitTests(const RunOptions &options, RunObserver &observer, const Cancellation &cancellation);

} // namespace oplab
