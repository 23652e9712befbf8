#pragma once

#include "overflow/kernel_overflow.h"
#include "report/result.h"

namespace oplab {

/// Where a sub-case of a run has its account of overflow, or would have.
QString overflowPathOf(const RunResult &run, const CaseResult &result);

/// If the run did not look for overflow, this first replays the kernel as it was then, and adds the account to the
/// run folder. `run` need not have its cases. Throws Error.
KernelOverflow overflowOf(const RunResult &run, const CaseResult &result, const Cancellation &cancellation);

} // namespace oplab
