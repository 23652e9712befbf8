#pragma once

#include "run.h"

namespace oplab {

/// As runCases(), for options that have a type of unit test. Their case path is a test file, or a folder of them.
RunResult runUnitTests(const RunOptions &options, RunObserver &observer, const Cancellation &cancellation);

/// The names of their cases. It imports or builds the files, and so runs the user's code. Throws Error.
QStringList listUnitTests(const RunOptions &options, const Cancellation &cancellation);

} // namespace oplab
