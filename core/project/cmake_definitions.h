#pragma once

#include "project.h"

namespace oplab {

/// The -D options that the project's CMake files always give to an operator's kernel. The files are read, not
/// run, so what depends on a condition or a variable is left out.
QStringList kernelDefinitions(const Project &project, const QString &op, const QString &socFamily);

/// The same, for the text of one file.
QStringList definitionsIn(const QString &cmake, const QString &op, const QString &socFamily);

} // namespace oplab
