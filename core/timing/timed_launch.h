#pragma once

#include "schedule.h"

namespace oplab {

/// A scheduled launch, with all that its trace and its metrics say.
struct TimedLaunch
{
    const Workload &workload;
    const Latencies &latencies;
    const Schedule &schedule;
    QString op;
    /// What two runs must share for their times to be comparable, and where the kernel's files are.
    Json setup;
    std::uint32_t vectorCoresPerCore = 1;

    double taskMicroseconds() const
    {
        return latencies.microseconds(schedule.cycles) + latencies.dispatchMicroseconds;
    }
};

} // namespace oplab
