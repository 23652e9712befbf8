#pragma once

#include "support/child_process.h"

#include <memory>

namespace oplab {

/// The engine's end of oplab-sim-host, the program that runs users' compiled code. For use by one thread.
class SimHost
{
public:
    explicit SimHost(const QProcessEnvironment &environment) : m_environment(environment)
    {
        // Sub-cases run side by side already, and threads do not survive the fork of a job.
        m_environment.insert("OPENBLAS_NUM_THREADS", "1");
    }

    /// Runs one job on a library. Gives its result, or nothing and an error among the task's findings.
    std::optional<Json> call(const char *job, const QString &library, Json request, Task &task);

    /// What the last job had found out when an error stopped it; else null.
    const Json &partialResult() const { return m_partialResult; }

private:
    QProcessEnvironment m_environment;
    std::unique_ptr<ChildProcess> m_process;
    Json m_partialResult;
};

} // namespace oplab
