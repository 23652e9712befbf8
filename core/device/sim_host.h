#pragma once

#include "support/child_process.h"

#include <map>
#include <memory>

namespace oplab {

/// The engine's end of oplab-sim-host, the program that runs users' compiled code. For use by one thread.
class SimHost
{
public:
    /// `variables` are added to the environment of users' code.
    explicit SimHost(const std::map<QString, QString> &variables);

    /// Runs one job on a library. Gives its result, or nothing and an error among the task's findings.
    std::optional<Json> call(const char *job, const QString &library, Json request, Task &task);

private:
    QProcessEnvironment m_environment = QProcessEnvironment::systemEnvironment();
    std::unique_ptr<ChildProcess> m_process;
};

} // namespace oplab
