#pragma once

#include "report/result.h"

namespace oplab {

/// Where a sub-case of a run has its profile, or would have.
QString profileFolderOf(const RunResult &run, const CaseResult &result);

/// Returns that folder. If the run did not time the sub-case, this first replays its kernel as it was then, and
/// adds the profile to the run folder. `run` need not have its cases. Throws Error.
QString ensureProfile(const RunResult &run, const CaseResult &result, const Cancellation &cancellation);

} // namespace oplab
