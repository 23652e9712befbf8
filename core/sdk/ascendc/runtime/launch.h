#pragma once

#include "common/events.h"

namespace oplab::sim {

/// Runs the kernel that the request names on the tensors that it lists. docs/architecture.md has the fields.
Json launchKernel(const Json &request);

} // namespace oplab::sim
