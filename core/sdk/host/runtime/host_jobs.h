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

/// Runs the "call" of a launch's argument on the request's bytes, and gives them back with room to spare.
sim::Json fillStructure(const sim::Json &request);

/// What GET_TPL_TILING_KEY made this key from; empty if it did not.
std::vector<std::uint64_t> templateArgumentsOf(std::uint64_t key);

} // namespace oplab::host
