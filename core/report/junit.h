#pragma once

#include "result.h"

namespace oplab {

/// Unchecked sub-cases are skipped tests, unless `requireChecked` makes them failures.
QByteArray junitXml(const RunResult &run, bool requireChecked);

} // namespace oplab
