#pragma once

#include "project/operator_sources.h"
#include "signature.h"

namespace oplab {

/// From an AI Core or AI CPU information file. An AI CPU operator's prototype gives what that leaves out.
Signature readIniSignature(const OperatorSource &source, Task &task);

} // namespace oplab
