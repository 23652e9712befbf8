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
    /// All of its declaration that comes before the name.
    QString qualifiers;
    /// Each as it is declared, with its name.
    QStringList parameters;
    /// The positions of the template parameters that are types.
    QList<qsizetype> typeParameters;

    /// It is renamed, since a name such as `exp` would clash with the C library's.
    QString compiledName() const { return "oplab_entry_" + name; }
};

/// The entry named like one of `names`, in any letter case and with or without underscores; else the one in a
/// file so named; else the only one. Throws Error if that settles nothing.
KernelEntry findKernelEntry(const Project &project, const QStringList &names);

/// As findKernelEntry, without the host code that shares its file. With a `name`, only that will do. `source` is
/// from the project's folder, and may be empty.
KernelEntry findLaunchedEntry(const Project &project, const QString &name, const QString &op,
                              const QString &source);

} // namespace oplab
