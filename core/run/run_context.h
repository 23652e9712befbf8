#pragma once

#include "device/device.h"
#include "msopst_config.h"
#include "overflow/dump_writer.h"
#include "project/project.h"
#include "run_folder.h"
#include "run_options.h"

namespace oplab {

/// What all of a run's threads share. It does not change while they run.
struct RunContext
{
    const RunOptions &options;
    const Cancellation &cancellation;
    Device &device;
    RunFolder folder;
    Phases phases = Phases::All;
    /// Where the data comes from, for Phases::RunOnEarlierData.
    std::vector<RunFolder> earlierRuns;
    bool needsPython = false;
    bool diagnoses = true;
    /// Null unless the run has a config.json of msProbe's.
    DumpWriter *dumpWriter = nullptr;
};

struct ClassicSettings;
/// For TBE and AI CPU operators. Warnings go to `problems`. Throws Error.
ClassicSettings classicSettingsOf(const RunOptions &options, const MsopstConfig &config,
                                  std::vector<Finding> &problems);

/// The device that the options ask for. Warnings go to `problems`. Throws Error.
std::unique_ptr<Device> makeDevice(const Project &project, const RunOptions &options, const MsopstConfig &config,
                                   std::vector<Finding> &problems);

} // namespace oplab
