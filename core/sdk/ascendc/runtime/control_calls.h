#pragma once

#include "machine.h"

namespace oplab::sim {

/// Reports flags that were waited for and never set, or the reverse. For when the kernel returns.
void checkEndOfCore(Machine &machine);
void checkEndOfLaunch(Machine &machine);
/// Reports a wait whose flag can only be set by what is behind it.
void stopIfStuck(Machine &machine, const std::optional<EarlyWaits::Wait> &wait);

/// The scalar unit waits for a meeting whose signals have all been issued.
inline void awaitMeeting(Machine &machine, const Meeting &meeting)
{
    machine.issue(Pipe::Scalar, MeetingWork{meeting, false});
}

} // namespace oplab::sim
