#pragma once

#include "support/child_process.h"

#include <memory>

namespace oplab {

/// The engine's end of oplab-sim-host, the program that runs users' compiled code. For use by one thread.
class SimHost
{
public:
    explicit SimHost(const QProcessEnvironment &environment) : m_environment(environment) {}

    /// Runs one job on a library. Gives its result, or nothing and an error among the task's findings.
    std::optional<Json> call(const char *job, const QString &library, Json request, Task &task);

private:
    QProcessEnvironment m_environment;
    std::unique_ptr<ChildProcess> m_process;
};

} // namespace oplab
