#include "debug_command.h"

#include "support/files.h"

namespace oplab {

QStringList prepareDebugging(const Launch &launch, const KernelEntry &entry, TensorPaths kernelPaths,
                             const QString &folder)
{
    // The run may drop its tensors, and its outputs must stay as they were judged.
    makeFolder(folder);
    const auto moved = [&](const QString &path) {
        return path.isEmpty() ? path : folder + u'/' + path.section(u'/', -1);
    };
    for (QString &path : kernelPaths.inputs) {
        if (!path.isEmpty())
            copyFile(path, moved(path));
    }
    for (QStringList *paths : {&kernelPaths.inputs, &kernelPaths.outputs, &kernelPaths.unwritten})
        std::ranges::transform(*paths, paths->begin(), moved);
    copyFile(launch.library, folder + "/kernel.so");

    Json request = launch.request(kernelPaths);
    request.update({{"job", "launch"}, {"library", folder + "/kernel.so"}, {"checks", true}});
    writeAtomically(folder + "/launch.json", serialize(request));
    return {"gdb",
            "-q",
            "-ex",
            "set breakpoint pending on",
            "-ex",
            "set print frame-arguments none",
            "-ex",
            "set environment OPENBLAS_NUM_THREADS=1",
            "-ex",
            "skip -rfu ^(AscendC|oplab)::",
            "-ex",
            "break " + entry.compiledName(),
            "-ex",
            "run",
            "--args",
            helperProgramPath("oplab-sim-host"),
            folder + "/launch.json"};
}

} // namespace oplab
