#pragma once

#include "launch.h"
#include "project/kernel_entry.h"

namespace oplab {

/// Leaves in `folder` all that a debugger needs to run the launch again, and gives the words of a gdb command that
/// stops at the kernel's entry. Throws Error.
QStringList prepareDebugging(const Launch &launch, const KernelEntry &entry, TensorPaths kernelPaths,
                             const QString &folder);

} // namespace oplab
