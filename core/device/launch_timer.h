#pragma once

#include "cases/sub_case.h"
#include "launch.h"
#include "sim_host.h"
#include "timing/timing_options.h"

namespace oplab {

struct LaunchOutcome
{
    /// The simulator's own, on this machine.
    double seconds = 0;
    /// Nothing if none was asked for, or a warning says why there is none.
    std::optional<ModelledTime> time;
};

/// Runs a launch. If `options` ask for it, this also schedules it, and writes the trace and the metrics to
/// `profileFolder`. Nothing, and an error among the task's findings, if the kernel did not get to its end.
std::optional<LaunchOutcome> runLaunch(SimHost &host, const Launch &launch, const SubCase &subCase,
                                       const TensorPaths &kernelPaths, const TimingOptions &options,
                                       const QString &profileFolder, Task &task);

/// Where a profile folder has its trace.
QString tracePathIn(const QString &profileFolder);

} // namespace oplab
