#include "python_worker.h"

#include "support/error.h"
#include "support/files.h"
#include "support/tr.h"

#include <QDir>

namespace oplab {
namespace {

constexpr int startLimitMilliseconds = 60'000;

QStringList interpretersOn(const QString &searchPath)
{
    QStringList found;
    for (const QString &folder : searchPath.split(u':', Qt::SkipEmptyParts)) {
        // The folder is resolved and the program is not: a virtual environment's python3 is a link.
        const QString path = QDir(folder).canonicalPath() + "/python3";
        if (QDir::isAbsolutePath(folder) && QFileInfo(path).isExecutable() && !found.contains(path))
            found << path;
    }
    return found;
}

} // namespace

PythonWorker::PythonWorker(const QString &interpreter, const QProcessEnvironment &environment)
    : m_environment(environment),
      m_interpreters(interpreter.isEmpty() ? interpretersOn(environment.value("PATH")) : QStringList{interpreter}),
      m_isChosenByUser(!interpreter.isEmpty())
{
    start();
}

void PythonWorker::start()
{
    // All at once: asking them in turn whether they have NumPy would cost more than a small run.
    for (const QString &interpreter : m_interpreters) {
        if (const QString program = findProgram(interpreter, m_environment.value("PATH")); !program.isEmpty())
            m_starting.push_back(
                {interpreter,
                 std::make_unique<ChildProcess>(
                     program, QStringList{"-B", "-u", "-X", "utf8", dataPath("sdk/python/run_worker.py")},
                     m_environment)});
    }
}

const PythonWorker::Description &PythonWorker::describe(const Task &task)
{
    if (m_process && m_process->isStillRunning())
        return m_description;
    if (m_starting.empty())
        start();
    for (Candidate &candidate : std::exchange(m_starting, {})) {
        const Task quiet{task.cancellation};
        if (const auto ready = candidate.process->nextEvent(m_isChosenByUser ? task : quiet,
                                                            QDeadlineTimer(startLimitMilliseconds))) {
            m_process = std::move(candidate.process);
            m_interpreters = {candidate.interpreter};
            m_description = {candidate.interpreter, ready->at("python"), ready->at("numpy"),
                             ready->at("has_ml_dtypes")};
            return m_description;
        }
    }
    throw Error(m_isChosenByUser ? Tr::tr("%1 is not a Python 3.9 or later with NumPy.", m_interpreters.front())
                                 : Tr::tr("No python3 on the PATH is 3.9 or later and has NumPy. Install it, or "
                                          "name an interpreter with --python."));
}

std::optional<Json> PythonWorker::call(Json request, const QString &script, Task &task)
{
    describe(task);
    request.update({{"script", script}, {"timeout", task.timeoutSeconds}});
    // Owned here until the job ends in order, so that a cancel leaves no half-finished job behind.
    std::unique_ptr<ChildProcess> process = std::move(m_process);
    process->send(request);

    std::optional<Json> result;
    const QDeadlineTimer deadline = backstopDeadline(task.timeoutSeconds);
    while (const std::optional<Json> event = process->nextEvent(task, deadline)) {
        if (event->at("event") == "done") {
            m_process = std::move(process);
            return result;
        }
        if (event->at("event") == "result")
            result = event->at("value");
        else
            task.findings.push_back(Finding::fromEvent(*event));
    }
    if (process->isRunning())
        task.fail(kinds::timeout, Tr::tr("The script was still running after %1 seconds.", task.timeoutSeconds),
                  {script});
    else
        task.fail(kinds::scriptError, Tr::tr("Python ended while it ran the script: %1.", process->describeEnd()),
                  {script});
    return std::nullopt;
}

} // namespace oplab
