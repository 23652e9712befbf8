#pragma once

#include <string>

namespace oplab::sim {

/// Loads a library built from the user's sources and tells the engine where it lies in memory. Ends the
/// job with a build error if it calls something that nothing defines.
void *loadUserLibrary(const std::string &path);

} // namespace oplab::sim
