#pragma once

#include "result.h"

#include <QStringList>

namespace oplab {

/// Whether a file that the run read now differs from the copy in its folder, is gone, or is among `unsavedPaths`.
bool haveSourcesChanged(const RunResult &run, const QStringList &unsavedPaths);

} // namespace oplab
