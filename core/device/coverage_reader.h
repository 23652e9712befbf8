#pragma once

#include "support/coverage.h"
#include "support/task.h"

namespace oplab {

/// Joins the counts that kernels have left in `folder`, where the compiler's notes on them are too. The gcov that
/// belongs to `compiler` reads them. Throws Error.
Coverage readCoverage(const QString &folder, const QString &compiler, const Cancellation &cancellation);

} // namespace oplab
