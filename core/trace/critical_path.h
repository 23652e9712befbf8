#pragma once

#include "support/task.h"
#include "time_scale.h"

namespace oplab {

// What led to what, as far as a trace of pipes shows it. Oplab's traces say it exactly. In the vendor's it is
// inferred from flags and from which slice ends as another starts.

/// A slice, with the part of it that held up the end.
struct PathStep
{
    SliceRef slice;
    TickRange part;
};

/// The chain of slices, each waiting for the one before, that ends last. It is in the order of time, and empty
/// unless the tracks are pipes. Gaps between its steps are time that the trace does not explain.
std::vector<PathStep> findCriticalPath(const Trace &trace, const Cancellation &cancellation);

/// The work whose end let a wait go on, seen through any flags in between. Nothing if the wait was not held up, or
/// the trace does not show by what.
std::optional<SliceRef> awaitedWork(const Trace &trace, SliceRef wait);

/// A sentence on what a wait waited for, or whom a set released. Empty for other slices.
QString explainSync(const Trace &trace, SliceRef slice, const TimeScale &scale);

/// Such as "DataCopy on MTE2 (add.cpp:35)".
QString describeSlice(const Trace &trace, SliceRef slice);

} // namespace oplab
