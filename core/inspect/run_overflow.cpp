#include "run_overflow.h"

#include "device/build_cache.h"
#include "device/replayer.h"
#include "inspected_output.h"
#include "run/replay_file.h"
#include "run/run_folder.h"

#include <QFileInfo>
#include <QTemporaryDir>

namespace oplab {

QString overflowPathOf(const RunResult &run, const CaseResult &result)
{
    return RunFolder(run.runFolder, result.subCase.settings->op).overflowPath(result.subCase);
}

KernelOverflow overflowOf(const RunResult &run, const CaseResult &result, const Cancellation &cancellation)
{

    const QString path = overflowPathOf(run, result);
    if (QFileInfo::exists(path))
        return KernelOverflow::load(path);

    const Recipe recipe = ReplayFile::find(run.runFolder, result.subCase.name);

    const QTemporaryDir scratch = BuildCache::makeScratchFolder();
    KernelOverflow overflow =
        Replayer(recipe.options.environment(), recipe.options.timeoutSeconds)
            .findOverflow(recipe.requiredLaunch(), recipe.subCase,
                          restoreInputs(recipe, result.inputPaths, scratch.path(), cancellation), cancellation);
    QStringList expectedPaths;
    for (const OutputResult &output : result.outputs)
        expectedPaths << output.expectedPath;
    overflow.compareWithReference(recipe.subCase, expectedPaths);
    overflow.save(path);
    return overflow;
}

} // namespace oplab
