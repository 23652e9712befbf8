#include "launch_timer.h"

#include "build_cache.h"
#include "soc.h"
#include "support/files.h"
#include "symbolizer.h"
#include "timing/metric_files.h"
#include "timing/trace_writer.h"

#include <QIODevice>

namespace oplab {
namespace {

/// Each takes about 100 bytes while it is scheduled.
constexpr std::uint64_t recordLimit = 20'000'000;

/// Skips all arithmetic at first, and tries again with what the kernel's scalar code turns out to read.
std::optional<Json> launchSparingly(SimHost &host, const QString &library, Json request, Task &task)
{
    constexpr int attemptLimit = 4;
    request["executed_sites"] = Json::array();
    for (int attempt = 1; attempt <= attemptLimit; ++attempt) {
        QStringList printed;
        Task trial{task.cancellation, [&](const QString &line) { printed << line; }, task.timeoutSeconds};
        std::optional<Json> answer = host.call("launch", library, request, trial);
        if (answer && answer->contains("needed_sites")) {
            request["executed_sites"] = answer->at("needed_sites");
            continue;
        }
        std::ranges::for_each(printed, task.log);
        std::ranges::move(trial.findings, std::back_inserter(task.findings));
        return answer;
    }
    request.erase("executed_sites");
    return host.call("launch", library, request, task);
}

QString tensorsText(const std::vector<TensorDescription> &tensors)
{
    QStringList texts;
    for (const TensorDescription &tensor : tensors)
        texts << (tensor.type ? infoOf(*tensor.type).name + (u' ' + shapeText(tensor.shape)) : "-");
    return texts.join("; ");
}

Json setupOf(const Launch &launch, const SubCase &subCase, const TimingOptions &options, const Soc &soc)
{
    return {{"op", subCase.settings->op},
            {"case", subCase.name},
            {"soc", launch.soc},
            {"block_dim", launch.tiling.at("block_dim")},
            {"cores", soc.vectorCores},
            {"l2", l2StateNames[static_cast<int>(options.l2)]},
            {"inputs", tensorsText(subCase.inputs)},
            {"outputs", tensorsText(subCase.outputs)},
            {"attributes", memberOf(subCase.toJson(), "attr").empty() ? "" : subCase.toJson().at("attr").dump()},
            {"narrowed", launch.isNarrowed},
            {"library", launch.library}};
}

std::optional<ModelledTime> modelTime(const Launch &launch, const SubCase &subCase, const TimingOptions &options,
                                      const Json &recording, const QString &recordsPath, const QString &folder,
                                      Task &task)
{
    if (recording.at("is_outdated"))
        throw Error(Tr::tr("This kernel was built by an earlier release of Oplab. Run the case again."));
    if (recording.at("is_over_limit")) {
        task.warn(kinds::notTimed,
                  Tr::tr("The timing model takes up to %1 instructions, and this kernel has more.", recordLimit));
        return std::nullopt;
    }
    QFile file(recordsPath);
    const uchar *mapped = file.open(QIODevice::ReadOnly) ? file.map(0, file.size()) : nullptr;
    if (!recording.at("is_written") || (mapped == nullptr && file.size() > 0))
        throw Error(Tr::tr("Cannot write %1. Is the disk full?", recordsPath));

    const Soc soc = Soc::named(launch.soc).value();
    Workload workload{{reinterpret_cast<const sim::WorkRecord *>(mapped), file.size() / sizeof(sim::WorkRecord)},
                      {},
                      launch.tiling.at("block_dim"),
                      static_cast<std::uint32_t>(soc.vectorCores)};
    const Symbolizer symbolizer(launch.library);
    for (const Json &site : recording.at("sites"))
        workload.sites.push_back(
            {site.at("operation"), site.at("site"), symbolizer.userLocations(site.at("site"))});

    const Latencies latencies = Latencies::of(soc.name);
    const Schedule schedule = makeSchedule(workload, latencies, options.l2 == L2State::Warm, task.cancellation);
    if (schedule.stuckRecord != Schedule::none) {
        const sim::WorkRecord &record = workload.records[schedule.stuckRecord];
        const WorkSite &site = workload.sites[record.site];
        task.warn(
            kinds::notTimed,
            Tr::tr("In the timing model, block %1 never gets past this %2: the flag that it needs is set only by "
                   "an instruction that waits behind it. A device would probably hang.",
                   record.block, site.operation),
            site.stack.empty() ? SourceLocation() : site.stack.front());
        return std::nullopt;
    }

    const TimedLaunch timed{workload,
                            latencies,
                            schedule,
                            subCase.settings->op,
                            setupOf(launch, subCase, options, soc),
                            static_cast<std::uint32_t>(soc.vectorCores / soc.cubeCores)};
    ModelledTime time{schedule.cycles, timed.taskMicroseconds(), tracePathIn(folder)};
    makeFolder(folderOf(time.tracePath));
    if (options.metrics)
        writeMetrics(timed, *options.metrics, folder, time);
    writeTrace(timed, time.tracePath, task.cancellation);
    if (workload.records.size() > tracedInstructionLimit)
        task.log(Tr::tr("The trace has only the first %1 of the kernel's %2 instructions. The times cover all.",
                        tracedInstructionLimit, workload.records.size()));
    if (!latencies.borrowedFrom.isEmpty())
        task.log(Tr::tr("No latencies are published for %1, so the model uses those of %2, and its clock.",
                        soc.name, latencies.borrowedFrom));
    return time;
}

} // namespace

std::optional<LaunchOutcome> runLaunch(SimHost &host, const Launch &launch, const SubCase &subCase,
                                       const TensorPaths &kernelPaths, const TimingOptions &options,
                                       const QString &profileFolder, Task &task)
{
    Json request = launch.request(kernelPaths);
    const std::unique_ptr<QTemporaryDir> scratch(
        options.isTimed() ? new QTemporaryDir(BuildCache::makeScratchFolder()) : nullptr);
    if (scratch)
        request["timing"] = {{"path", scratch->filePath("records")}, {"record_limit", recordLimit}};
    const std::optional<Json> answer = options.target == Target::ScheduleOnly
                                           ? launchSparingly(host, launch.library, request, task)
                                           : host.call("launch", launch.library, request, task);
    if (!answer)
        return std::nullopt;
    LaunchOutcome outcome{answer->at("seconds")};
    if (scratch)
        outcome.time = modelTime(launch, subCase, options, answer->at("timing"), scratch->filePath("records"),
                                 profileFolder, task);
    return outcome;
}

QString tracePathIn(const QString &profileFolder)
{
    return profileFolder + "/simulator/trace.json";
}

} // namespace oplab
