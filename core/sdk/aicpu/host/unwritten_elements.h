#pragma once

#include "guarded_buffer.h"

#include <vector>

namespace oplab::aicpu {

/// The elements of an output that have kept their filler through every run so far. A kernel may happen to write
/// the filler's own value, so each run has another, and nothing is claimed before an element has kept 64 bits.
class UnwrittenElements
{
public:
    UnwrittenElements(const GuardedBuffer &buffer, std::uint64_t elementBytes, std::string maskPath);

    /// After each run, whose filler's variant is the number of runs before it.
    void strikeOutWritten();
    bool needsAnotherRun() const;
    /// Sends the finding, if there is one, and writes a bit for each element to the mask's file.
    void report() const;

private:
    const GuardedBuffer &m_buffer;
    std::uint64_t m_elementBytes;
    std::string m_maskPath;
    std::vector<bool> m_isUnwritten;
    std::uint64_t m_count;
    int m_runs = 0;
};

} // namespace oplab::aicpu
