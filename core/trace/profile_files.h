#pragma once

#include "trace.h"

#include <QStringList>

namespace oplab {

/// The files that make one profile.
struct ProfileFiles
{
    /// The file, or the folder that holds them.
    QString path;
    std::vector<TracePart> timeline;
    QString visualizeData;
    QStringList tables;
    /// The folders of further profiles that were found, as for other kernels, devices or sub-cases.
    QStringList others;

    /// Takes a file, or a folder that has profiles at any depth. Throws Error if it has none.
    static ProfileFiles find(const QString &path);
};

/// By a folder's name and the files directly in it, or by a file's first bytes. It is quick.
bool isProfile(const QString &path);

} // namespace oplab
