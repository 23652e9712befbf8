#pragma once

#include "project.h"

namespace oplab {

/// What a project's CMake files give the compiler. The files are read, not run, so an option that depends on a
/// condition or on a variable from outside is left out.
struct CompileSettings
{
    /// As -D options.
    QStringList kernelDefinitions;
    QStringList hostDefinitions;
    /// Only those that exist, and lie within the outermost CMake folder.
    QStringList includeFolders;
    /// For the kernel alone.
    QStringList sharedKernelFolders;
    /// The vendor's --cce-auto-sync.
    bool synchronisesAutomatically = true;
};

/// From the project's own files, and those of the folders above it that belong to the same CMake project.
CompileSettings readCompileSettings(const Project &project, const QString &op, const QString &socFamily);

/// What the CMakeLists.txt of a cpukernel folder names, wherever on this machine it lies.
struct LibrarySettings
{
    QStringList includeFolders;
    /// As -D options.
    QStringList definitions;
    QStringList linkFlags;

    QStringList includeFoldersOutside(const QString &root) const;
};

LibrarySettings readLibrarySettings(const QString &folder);

/// The kernel's definitions in the text of one file.
QStringList definitionsIn(const QString &cmake, const QString &op, const QString &socFamily);

} // namespace oplab
