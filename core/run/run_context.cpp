#include "run_context.h"

#include "device/described_operator.h"
#include "project/operator_sources.h"
#include "support/files.h"
#include "ut/classic_device.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace oplab {
namespace {

std::optional<Soc> chooseSoc(const RunOptions &options, std::vector<Finding> &problems)
{
    if (options.soc.isEmpty()) {
        const QString folder = QFileInfo(folderOf(options.casePath)).fileName();
        if (!folder.contains(QRegularExpression("^ascend\\d", QRegularExpression::CaseInsensitiveOption)))
            return std::nullopt;
        if (!Soc::named(folder))
            problems.push_back({{},
                                Severity::Warning,
                                Tr::tr("The simulator has no SoC \"%1\", which the case file's folder names, so "
                                       "the operator's own is used.",
                                       folder)});
        return Soc::named(folder);
    }
    std::optional<Soc> soc = Soc::named(options.soc);
    if (!soc)
        throw Error(Tr::tr("The simulator has no SoC \"%1\". It has %2.", options.soc, Soc::names().join(", ")));
    return soc;
}

SimulatorSettings simulatorSettingsOf(const RunOptions &options, const MsopstConfig &config,
                                      std::vector<Finding> &problems)
{
    QProcessEnvironment environment = options.environment();
    for (const auto &[name, value] : config.variables)
        environment.insert(name, value);
    const std::optional<Soc> soc = chooseSoc(options, problems);
    const std::optional<OverflowMode> overflowMode =
        options.overflowMode ? options.overflowMode : overflowModeOf(environment, options.checksOverflow, problems);
    // Where the SoC is known already, a mode that it lacks is refused before anything runs.
    if (soc)
        soc->saturationIn(overflowMode);
    return {soc,
            options.compiler,
            environment,
            options.fpMode,
            options.precisionMode,
            options.timing(),
            options.checks,
            options.measuresCoverage,
            options.debugs,
            options.checksOverflow,
            overflowMode};
}

} // namespace

ClassicSettings classicSettingsOf(const RunOptions &options, const MsopstConfig &config,
                                  std::vector<Finding> &problems)
{
    ClassicSettings settings{simulatorSettingsOf(options, config, problems), options.interpreter,
                             options.computeUnit == ComputeUnit::VectorCore, options.seed};
    if (!settings.simulator.soc)
        settings.simulator.soc = defaultSoc({});
    if (options.precisionMode.value_or(PrecisionMode::MustKeepOriginDtype) != PrecisionMode::MustKeepOriginDtype)
        problems.push_back(
            {{}, Severity::Warning, Tr::tr("The precision mode has no effect on TBE and AI CPU operators.")});
    return settings;
}

std::unique_ptr<Device> makeDevice(const Project &project, const RunOptions &options, const MsopstConfig &config,
                                   std::vector<Finding> &problems)
{
    if (!project.isClassic())
        return makeSimulator(project, simulatorSettingsOf(options, config, problems));
    const bool isAiCpu =
        absolutePath(options.casePath).contains(u'/' + aiCpuFolder + u'/') || !project.hasPythonOperators();
    return makeClassicDevice(project.root(), classicSettingsOf(options, config, problems), isAiCpu);
}

} // namespace oplab
