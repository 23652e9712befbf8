#pragma once

#include "project/operator_sources.h"

namespace oplab {

/// The operator that a file or a project folder declares. `name` and `soc` may be empty, and choose among several.
/// Throws Error unless that leaves one.
OperatorSource findOperator(const QString &path, const QString &name, const QString &soc);

} // namespace oplab
