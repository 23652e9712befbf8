#include "run_context.h"

#include "device/simulator.h"
#include "support/files.h"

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

} // namespace

std::unique_ptr<Device> makeDevice(const Project &project, const RunOptions &options, const MsopstConfig &config,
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
    return makeSimulator(project, {soc, options.compiler, environment, options.fpMode, options.precisionMode,
                                   options.timing(), options.checks, options.measuresCoverage, options.debugs,
                                   options.checksOverflow, overflowMode});
}

} // namespace oplab
