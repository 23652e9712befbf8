#pragma once

#include "signature.h"

namespace oplab {

/// Cases without shapes, whose sub-cases are the operator's declared combinations.
Json declaredCases(Signature signature, Task &task);

} // namespace oplab
