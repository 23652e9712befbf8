#pragma once

#include "support/child_process.h"

#include <memory>

namespace oplab {

/// A Python process that stays alive between jobs, and is replaced when one kills or hangs it. For use by one
/// thread.
class PythonWorker
{
public:
    struct Description
    {
        QString interpreter;
        QString pythonVersion;
        QString numpyVersion;
        bool hasMlDtypes = false;
    };

    /// An empty `interpreter` means the first python3 on the PATH that has NumPy. The process starts now, so
    /// that its imports overlap other work.
    explicit PythonWorker(const QString &interpreter,
                          const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment());

    /// Waits for the start. Throws Error if no interpreter will do.
    const Description &describe(const Task &task);

    /// The job's result; or nothing, and an error among the task's findings. `script` is blamed for a crash.
    std::optional<Json> call(Json request, const QString &script, Task &task);

private:
    struct Candidate
    {
        QString interpreter;
        std::unique_ptr<ChildProcess> process;
    };

    void start();

    QProcessEnvironment m_environment;
    QStringList m_interpreters;
    bool m_isChosenByUser;
    std::vector<Candidate> m_starting;
    std::unique_ptr<ChildProcess> m_process;
    Description m_description;
};

} // namespace oplab
