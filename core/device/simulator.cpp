#include "simulator.h"

#include "coverage_reader.h"
#include "debug_command.h"
#include "launch_preparer.h"
#include "launch_timer.h"
#include "narrowed_tensors.h"
#include "operator_call.h"
#include "support/files.h"
#include "support/tr.h"

#include <QFile>

namespace oplab {

namespace {

/// Whether a precision mode has the kernel work on float16 where the case has float32.
bool narrows(std::optional<PrecisionMode> mode, const SubCase &subCase, const TensorPaths &paths,
             const OperatorDefinition &definition, const Cancellation &cancellation)
{
    const auto isDeclared = [&](const SubCase &types) {
        Task quiet{cancellation};
        return fitToOperator(types, paths, definition, quiet).has_value();
    };
    const auto hasFloat32 = [](const auto &tensors) {
        return std::ranges::count(tensors, DataType::Float32, &TensorDescription::type) > 0;
    };
    if (!mode || mode == PrecisionMode::MustKeepOriginDtype
        || !(hasFloat32(subCase.inputs) || hasFloat32(subCase.outputs)) || !isDeclared(narrowed(subCase)))
        return false;
    return mode == PrecisionMode::ForceFp16
           || (mode == PrecisionMode::AllowMixPrecision && definition.reducesPrecision) || !isDeclared(subCase);
}

/// The runtime launches nothing when there is nothing to write, so operators need not cope with it.
void writeEmptyOutputs(const TensorPaths &paths, Task &task)
{
    task.log(Tr::tr("Every output is empty, so the kernel is not launched."));
    for (const QString &path : paths.outputs) {
        if (!path.isEmpty())
            writeAtomically(path, {});
    }
}

class Simulator : public Device
{
public:
    Simulator(const Project &project, SimulatorSettings settings)
        : m_settings(std::move(settings)),
          m_coverageFolder(m_settings.measuresCoverage ? new QTemporaryDir(BuildCache::makeScratchFolder())
                                                       : nullptr),
          m_preparer(project, m_settings, coveragePath())
    {}

    QString name() const override { return "sim"; }
    std::unique_ptr<Session> openSession() override { return std::make_unique<HostSession>(*this); }
    BuildProducts buildProducts() const override { return m_preparer.builder().products(); }

    std::optional<Coverage> coverage() const override
    {
        return m_coverageFolder
                   ? std::optional(readCoverage(coveragePath(), m_preparer.builder().compiler(), Cancellation()))
                   : std::nullopt;
    }

private:
    class HostSession : public Session
    {
    public:
        explicit HostSession(Simulator &simulator)
            : m_simulator(simulator), m_host(simulator.m_settings.environment)
        {}

        Execution run(const SubCase &subCase, const TensorPaths &paths, Task &task) override
        {
            return m_simulator.run(m_host, subCase, paths, task);
        }

    private:
        Simulator &m_simulator;
        SimHost m_host;
    };

    QString coveragePath() const { return m_coverageFolder ? m_coverageFolder->path() : QString(); }

    Execution run(SimHost &host, const SubCase &subCase, const TensorPaths &paths, Task &task)
    {
        const CaseSettings &settings = *subCase.settings;
        task.enter(Stage::Building);
        const auto &op = m_preparer.operatorOf(host, settings, task);
        if (!op)
            return {};
        Execution execution{false, op->soc.name};

        const QString saturation = op->soc.saturationIn(m_settings.overflowMode);
        const bool isNarrowed =
            op->described
            && narrows(m_settings.precisionMode ? m_settings.precisionMode : settings.arithmetic.precisionMode,
                       subCase, paths, op->described->definition, task.cancellation);
        const SubCase launched = isNarrowed ? narrowed(subCase) : subCase;
        if (std::ranges::all_of(subCase.outputs,
                                [](const TensorDescription &output) { return output.bytes() == 0; })) {
            execution.completed = !op->described || fitToOperator(launched, paths, op->described->definition, task);
            if (execution.completed)
                writeEmptyOutputs(paths, task);
            return execution;
        }

        if (isNarrowed)
            task.log(
                Tr::tr("The precision mode runs the kernel in float16, and casts its float32 tensors around it."));
        const auto casts =
            isNarrowed ? std::make_unique<NarrowedTensors>(subCase, paths, task.cancellation) : nullptr;
        const TensorPaths &kernelPaths = casts ? casts->kernelPaths() : paths;
        execution.launch = m_preparer.launchOf(host, *op, launched, kernelPaths, task);
        if (!execution.launch)
            return execution;
        execution.launch->isNarrowed = isNarrowed;
        execution.launch->tiling["saturation"] = saturation;
        execution.cores = execution.launch->tiling.at("block_dim");
        if (m_settings.debugs)
            execution.debugCommand = prepareDebugging(*execution.launch, op->entry, kernelPaths, paths.debugFolder);

        task.enter(Stage::Kernel);
        const LaunchOutcome outcome = runLaunch(host, *execution.launch, subCase, kernelPaths,
                                                {m_settings.timing, m_settings.checks, coveragePath(),
                                                 m_settings.checksOverflow || settings.checksOverflow},
                                                paths.profileFolder, task);
        if (m_settings.timing.target == Target::ScheduleOnly) {
            // They hold what no arithmetic made.
            for (const QString &path : paths.outputs)
                QFile::remove(path);
        } else if (outcome.completed && casts) {
            casts->widenOutputs();
        }
        execution.completed = outcome.completed;
        execution.seconds = outcome.seconds;
        execution.time = outcome.time;
        execution.overflow = outcome.overflow;
        return execution;
    }

    SimulatorSettings m_settings;
    std::unique_ptr<QTemporaryDir> m_coverageFolder;
    LaunchPreparer m_preparer;
};

} // namespace

std::unique_ptr<Device> makeSimulator(const Project &project, SimulatorSettings settings)
{
    return std::make_unique<Simulator>(project, std::move(settings));
}

} // namespace oplab
