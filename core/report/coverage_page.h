#pragma once

#include "result.h"

namespace oplab {

/// A page that needs no other file, with each of the run's measured files and its lines in green and red.
QByteArray coveragePage(const RunResult &run);

} // namespace oplab
