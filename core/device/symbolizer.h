#pragma once

#include "support/finding.h"

namespace oplab {

/// The innermost place in the user's own files, inlined calls included. `returnOffsets` are return addresses
/// from the start of the library, innermost first; those outside it are passed over.
SourceLocation innermostUserLocation(const QString &library, const std::vector<std::uint64_t> &returnOffsets);

} // namespace oplab
