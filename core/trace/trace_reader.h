#pragma once

#include "support/task.h"
#include "trace.h"

namespace oplab {

/// Shared between a thread that loads and one that watches.
struct LoadProgress
{
    std::atomic<std::uint64_t> bytesRead = 0;
    std::atomic<std::uint64_t> bytesInAll = 0;
};

constexpr std::uint64_t traceLimitBytes = std::uint64_t{64} << 30;

/// Reads Chrome trace JSON, in any of the vendor's dialects, into one timeline. What cannot be read is counted
/// among its problems. Throws Error for a file that is no trace at all.
Trace readTrace(const std::vector<TracePart> &parts, const Cancellation &cancellation, LoadProgress &progress,
                std::size_t chunkBytes = 1 << 19);

/// Throws Error if there is no such file.
TracePart wholeFile(const QString &path);

} // namespace oplab
