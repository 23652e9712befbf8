#pragma once

#include "trace.h"

namespace oplab {

struct RelatedSlice
{
    /// Such as "Waited for".
    QString relation;
    SliceRef slice;
};

/// What a slice is tied to: the ends of its arrows and, for work on a pipe, the work on the far side of the flags
/// just before and after it.
std::vector<RelatedSlice> slicesRelatedTo(const Trace &trace, SliceRef ref);

} // namespace oplab
