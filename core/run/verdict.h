#pragma once

#include "report/result.h"

namespace oplab {

/// Sets the status from the findings, the outputs and what the case expects.
void decideStatus(CaseResult &result, bool shouldHaveRun);

} // namespace oplab
