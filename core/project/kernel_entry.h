#pragma once

#include "project.h"

#include <vector>

namespace oplab {

/// A `__global__` function, with the content that its file had when it was found.
struct KernelEntry
{
    QString path;
    /// With the `<<<...>>>` of its launches blanked out.
    QByteArray source;
    QString name;
    /// Of the name, in each declaration and launch of the function, in order.
    std::vector<qsizetype> nameOffsets;
};

/// The entry named like one of `names`, in any letter case and with or without underscores; else the one in a
/// file so named; else the only one. Throws Error if that settles nothing.
KernelEntry findKernelEntry(const Project &project, const QStringList &names);

} // namespace oplab
