#pragma once

#include "support/finding.h"

namespace oplab {

/// msProbe's config.json, for the task overflow_check.
struct MsprobeConfig
{
    /// Absolute.
    QString dumpPath;
    bool savesComputed = true;
    bool savesAtomic = true;
    bool savesStatistics = true;
    bool savesTensors = true;
    /// Errors make the rest meaningless.
    std::vector<Finding> problems;

    /// Throws Error if the file cannot be read.
    static MsprobeConfig load(const QString &path);
};

} // namespace oplab
