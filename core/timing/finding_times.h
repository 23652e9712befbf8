#pragma once

#include "schedule.h"

namespace oplab {

/// For a trace's header: each finding that is about an instruction, with when that began, in microseconds. A race
/// is there twice, once for each access.
Json findingTimes(const std::vector<Finding> &findings, const Workload &workload, const Schedule &schedule,
                  const Latencies &latencies);

} // namespace oplab
