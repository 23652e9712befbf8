#pragma once

#include "common/events.h"

namespace oplab::aicpu {

/// Runs an AI CPU kernel on the request's tensor files, writes its outputs, and gives how long it took.
sim::Json runKernel(const sim::Json &request);

} // namespace oplab::aicpu
