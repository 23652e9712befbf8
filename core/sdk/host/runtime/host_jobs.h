// The jobs that run a project's op_host code. docs/architecture.md has their fields.
#pragma once

#include "common/events.h"

#include <oplab/host/registry.h>

namespace oplab::host {

/// Loads the request's library, and ends the job if it does not define the request's operator.
const Implementation &loadOperator(const sim::Json &request);

/// The operator's OpDef and tiling classes.
sim::Json describeOperator(const sim::Json &request);

/// Runs inference and tiling for one set of shapes, types and attributes.
sim::Json runTiling(const sim::Json &request);

} // namespace oplab::host
