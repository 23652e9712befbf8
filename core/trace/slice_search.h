#pragma once

#include "support/task.h"
#include "trace.h"

namespace oplab {

/// One flag for each of a trace's labels.
using LabelSet = std::vector<bool>;

struct SearchTerms
{
    QString text;
    bool matchesCase = false;
    bool matchesWholeWord = false;
};

/// Those with the text in their name, their API call, their flag or one of their lines, as in "add.cpp:35".
LabelSet labelsMatching(const Trace &trace, const SearchTerms &terms);

/// The slices of these labels on these tracks, in the order of their starts.
std::vector<SliceRef> slicesOf(const Trace &trace, const LabelSet &labels, const std::vector<std::uint32_t> &tracks,
                               const Cancellation &cancellation);

/// Up to `count` slices of a group on either side of `time`, in the order of their starts.
std::vector<SliceRef> slicesAround(const Trace &trace, const Group &group, Tick time, std::size_t count);

/// The slice of a step in an element's history, in a trace of Oplab's. Nothing if the trace stops before it.
std::optional<SliceRef> sliceOfStep(const Trace &trace, std::uint64_t address, std::uint64_t number, int block);

} // namespace oplab
