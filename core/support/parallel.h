#pragma once

#include <cstddef>
#include <functional>

namespace oplab {

/// The processors that this process may use.
std::size_t processorCount();

/// Calls `work(item, thread)` for each item below `count`, with `thread` below processorCount(). The first
/// exception stops the rest and is thrown again here.
void parallelFor(std::size_t count, const std::function<void(std::size_t item, std::size_t thread)> &work);

} // namespace oplab
