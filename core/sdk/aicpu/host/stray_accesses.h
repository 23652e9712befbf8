// Accesses outside an AI CPU kernel's tensors. Each ends the job with a finding.
#pragma once

#include "guarded_buffer.h"

#include <deque>
#include <functional>

namespace oplab::aicpu {

/// From now on, a fault in the guards of these buffers is out of bounds, and not a mere crash.
void watchGuards(const std::deque<GuardedBuffer> &buffers);

/// Looks for a write that fell short of the guards. To find its line, the buffer is moved against the guard on that
/// side for `runAgain`.
void stopIfWrittenAround(GuardedBuffer &buffer, const std::function<void()> &runAgain);

} // namespace oplab::aicpu
