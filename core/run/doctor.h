#pragma once

#include "support/task.h"

namespace oplab {

struct HealthCheck
{
    /// Stable, for scripts.
    QString name;
    bool isOk = false;
    bool isRequired = true;
    /// What was found.
    QString detail;
    /// How to put it right.
    QString remedy;
};

/// Tries each thing that a run needs. Empty arguments stand for the default programs.
std::vector<HealthCheck> checkHealth(const QString &compiler, const QString &interpreter,
                                     const Cancellation &cancellation);

} // namespace oplab
