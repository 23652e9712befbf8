#pragma once

#include "sub_case.h"

namespace oplab {

/// Writes input `index` of a sub-case as a raw file. Random data depends on the seed, the sub-case's name and
/// the index, and on nothing else.
void writeInput(const SubCase &subCase, std::size_t index, std::uint64_t seed, const QString &path,
                const Cancellation &cancellation);

} // namespace oplab
