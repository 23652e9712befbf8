#pragma once

#include "case.h"

namespace oplab {

/// The sub-case at `position` of a fuzz case, with each "fuzz" replaced from `drawn`, one of the
/// dictionaries that its function returned. Nothing, and errors in `problems`, if the result is not valid.
std::optional<SubCase> applyFuzzDraw(const CaseDocument &document, const Case &fuzzed, const Json &drawn,
                                     std::size_t position, std::vector<Finding> &problems);

} // namespace oplab
