#pragma once

#include "project/operator_sources.h"
#include "signature.h"

namespace oplab {

/// From the operator's REG_OP block in a header under the project's op_proto; nothing if there is none.
std::optional<Signature> readProtoSignature(const OperatorSource &source, Task &task);

} // namespace oplab
