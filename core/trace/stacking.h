#pragma once

#include "trace.h"

namespace oplab {

/// Puts each of a track's slices in the first row of its kind that has room, and makes its times count from the
/// start of `extent`.
std::vector<Row> stackIntoRows(std::vector<Slice> slices, const std::vector<Label> &labels, TickRange extent);

} // namespace oplab
