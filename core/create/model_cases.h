#pragma once

#include "create_cases.h"
#include "signature.h"

namespace oplab {

/// A case for each node of the options' model that is the operator and fits it. If there is none, a warning says
/// why.
Json modelCases(const Signature &signature, const CreateOptions &options, Task &task);

} // namespace oplab
