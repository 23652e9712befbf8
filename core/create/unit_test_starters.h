#pragma once

#include "project/operator_sources.h"
#include "support/task.h"

#include <map>

namespace oplab {

/// An operator's first unit tests, in the folders of the vendor's manual. Nothing is written yet.
struct UnitTestStarters
{
    /// Implementation and prototype tests of a TBE operator, or tiling tests of a TBE or an Ascend C one. For the
    /// last it compiles the host code. Warnings go among the task's findings. Throws Error.
    static UnitTestStarters of(const OperatorSource &source, bool areForTiling, const QString &compiler,
                               Task &task);

    /// Those of its files that are there already.
    QStringList existingPaths() const;
    /// Replaces its own files, and leaves the rest of their folder alone.
    void write() const;

    /// By path.
    std::map<QString, QString> files;
};

} // namespace oplab
