#pragma once

#include "machine.h"

namespace oplab::sim {

/// Reports flags that were waited for and never set, or the reverse. For when the kernel returns.
void checkEndOfCore(Machine &machine);

/// The scalar unit waits for a meeting whose signals have all been issued.
inline void awaitMeeting(Machine &machine, const Meeting &meeting)
{
    machine.issue(Pipe::Scalar, MeetingWork{meeting, false});
}

} // namespace oplab::sim
