#include "simulator.h"

#include "described_operator.h"
#include "launch_timer.h"
#include "narrowed_tensors.h"
#include "operator_builder.h"
#include "operator_call.h"
#include "prepared_once.h"
#include "project/cmake_definitions.h"
#include "support/error.h"
#include "support/files.h"
#include "support/tr.h"

#include <QFile>

namespace oplab {
namespace {

struct PreparedOperator : DescribedOperator
{
    KernelEntry entry;
    QStringList kernelDefinitions;
};

/// Inference is often left unfinished in operators that are only called directly, so this only warns.
void checkInference(const Json &inferred, const OperatorCall &call, const SourceLocation &location, Task &task)
{
    std::size_t index = 0;
    for (const Json &parameter : call.outputs) {
        for (const Json &tensor : parameter.at("tensors")) {
            const Json &output = inferred.at(index++);
            const Shape shape = output.at("shape");
            const bool isKnown = !shape.empty() && std::ranges::min(shape) >= 0;
            if (isKnown && elementCount(shape) != elementCount(tensor.at("origin_shape")))
                task.warn(kinds::caseError,
                          Tr::tr("The operator infers the shape %1 for %2, and the case says %3.", shapeText(shape),
                                 tensor.at("label").get<QString>(), shapeText(tensor.at("origin_shape"))),
                          location);
            if (const auto type = dataTypeWithCode(output.at("type"));
                type && output.at("type") != tensor.at("type"))
                task.warn(kinds::caseError,
                          Tr::tr("The operator infers the type %1 for %2, which is not the case's.",
                                 infoOf(*type).name, tensor.at("label").get<QString>()),
                          location);
        }
    }
}

QStringList arithmeticFlags(std::optional<FpMode> mode)
{
    if (!mode || mode == FpMode::Strict)
        return {};
    // g++ looks for multiply-adds only among its expensive optimisations.
    QStringList flags = {"-ffp-contract=fast", "-fexpensive-optimizations"};
#ifdef __x86_64__
    if (__builtin_cpu_supports("fma"))
        flags << "-mfma";
#endif
    return mode == FpMode::Contract ? flags : flags << "-ffast-math";
}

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

class Simulator : public Device
{
public:
    Simulator(const Project &project, SimulatorSettings settings)
        : m_project(project), m_settings(std::move(settings)),
          m_builder(project, m_settings.compiler, m_settings.environment)
    {}

    QString name() const override { return "sim"; }
    std::unique_ptr<Session> openSession() override { return std::make_unique<HostSession>(*this); }
    BuildProducts buildProducts() const override { return m_builder.products(); }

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

    Execution run(SimHost &host, const SubCase &subCase, const TensorPaths &paths, Task &task)
    {
        const CaseSettings &settings = *subCase.settings;
        task.enter(Stage::Building);
        const auto &op =
            m_operators.get(settings.op, task, [&](Task &own) { return prepare(host, settings.op, own); });
        if (!op)
            return {};
        Execution execution{false, op->soc.name};
        const bool isNarrowed =
            narrows(m_settings.precisionMode ? m_settings.precisionMode : settings.arithmetic.precisionMode,
                    subCase, paths, op->definition, task.cancellation);
        const std::optional<OperatorCall> call =
            fitToOperator(isNarrowed ? narrowed(subCase) : subCase, placeholdersFor(paths), op->definition, task);
        if (!call)
            return execution;

        // The runtime launches nothing when there is nothing to write, so operators need not cope with it.
        if (std::ranges::all_of(subCase.outputs,
                                [](const TensorDescription &output) { return output.bytes() == 0; })) {
            task.log(Tr::tr("Every output is empty, so the kernel is not launched."));
            for (const QString &path : paths.outputs) {
                if (!path.isEmpty())
                    writeAtomically(path, {});
            }
            execution.completed = true;
            return execution;
        }

        if (isNarrowed)
            task.log(
                Tr::tr("The precision mode runs the kernel in float16, and casts its float32 tensors around it."));
        const auto casts =
            isNarrowed ? std::make_unique<NarrowedTensors>(subCase, paths, task.cancellation) : nullptr;
        const TensorPaths &kernelPaths = casts ? casts->kernelPaths() : paths;
        const std::optional<Json> tiling = host.call("tile", op->hostLibrary,
                                                     {{"op", settings.op},
                                                      {"soc", op->soc.toJson()},
                                                      {"inputs", withPaths(call->inputs, kernelPaths)},
                                                      {"outputs", withPaths(call->outputs, kernelPaths)},
                                                      {"attributes", call->attributes}},
                                                     task);
        if (!tiling)
            return execution;
        checkInference(tiling->at("inferred"), *call, settings.location, task);
        const std::optional<QString> &kernel = kernelFor(*op, *call, tiling->at("key"), task);
        if (!kernel)
            return execution;

        Json parameters = call->inputs;
        parameters.insert(parameters.end(), call->outputs.begin(), call->outputs.end());
        task.enter(Stage::Kernel);
        execution.cores = tiling->at("block_dim");
        execution.launch = Launch{*kernel, op->soc.name, *tiling, parameters, settings.zeroesOutputs, isNarrowed};
        const std::optional<LaunchOutcome> launched =
            runLaunch(host, *execution.launch, subCase, kernelPaths, m_settings.timing, paths.profileFolder, task);
        if (m_settings.timing.target == Target::ScheduleOnly) {
            // They hold what no arithmetic made.
            for (const QString &path : paths.outputs)
                QFile::remove(path);
        } else if (launched && casts) {
            casts->widenOutputs();
        }
        if (!launched)
            return execution;
        execution.completed = true;
        execution.seconds = launched->seconds;
        execution.time = launched->time;
        return execution;
    }

    std::optional<PreparedOperator> prepare(SimHost &host, const QString &op, Task &task)
    {
        const std::optional<DescribedOperator> described =
            describeOperator(host, m_builder.buildHost(op, task), op, m_settings.soc, task);
        if (!described)
            return std::nullopt;
        const Soc &soc = described->soc;
        if (!described->suitsSoc())
            task.warn(kinds::caseError, Tr::tr("%1 is running as on %2, and its AddConfig calls name only %3.", op,
                                               soc.name, described->declaredSocs.join(", ")));
        try {
            return PreparedOperator{*described, findKernelEntry(m_project, described->definition.entryNames),
                                    soc.compilerDefinitions() + kernelDefinitions(m_project, op, soc.family)};
        } catch (const Error &error) {
            task.fail(kinds::buildError, error.message());
            return std::nullopt;
        }
    }

    const std::optional<QString> &kernelFor(const PreparedOperator &op, const OperatorCall &call,
                                            std::uint64_t tilingKey, Task &task)
    {
        const QStringList definitions =
            op.kernelDefinitions + call.typeDefinitions + arithmeticFlags(m_settings.fpMode);
        const QString declarations = op.definition.tilingDeclarations(tilingKey);
        return m_kernels.get(op.definition.name + definitions.join(u' ') + declarations, task, [&](Task &own) {
            return m_builder.buildKernel(op.entry, definitions, declarations, own);
        });
    }

    Project m_project;
    SimulatorSettings m_settings;
    OperatorBuilder m_builder;
    PreparedOnce<PreparedOperator> m_operators;
    PreparedOnce<QString> m_kernels;
};

} // namespace

std::unique_ptr<Device> makeSimulator(const Project &project, SimulatorSettings settings)
{
    return std::make_unique<Simulator>(project, std::move(settings));
}

} // namespace oplab
