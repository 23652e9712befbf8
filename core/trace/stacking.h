#pragma once

#include "event_batch.h"
#include "trace.h"

namespace oplab {

/// Totals and the critical path look at every row for each slice, so the depth needs a limit.
constexpr std::uint32_t rowLimit = 1000;

/// Puts each of a track's slices in the first row of its kind that has room, and makes its times count from the
/// start of `extent`.
std::vector<Row> stackIntoRows(std::vector<Slice> slices, const std::vector<Label> &labels, TickRange extent,
                               ProblemCounts &problems);

} // namespace oplab
