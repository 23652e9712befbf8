#pragma once

#include "event_batch.h"
#include "support/task.h"
#include "trace.h"

namespace oplab {

/// Ties flow events, whose `lane` is by now a track, to slices. A simulator's trace that has none gets a flow from
/// each flag's n-th set to its n-th wait.
void connectFlows(Trace &trace, std::vector<EventBatch::FlowPoint> points, ProblemCounts &problems,
                  const Cancellation &cancellation);

} // namespace oplab
