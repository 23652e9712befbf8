#pragma once

#include "task.h"

#include <QDeadlineTimer>
#include <QProcess>

namespace oplab {

/// A program in a process group of its own. The whole group dies with this object, and the program dies with
/// the thread that made it, so use it from that one thread.
class ChildProcess
{
public:
    /// Does not wait for the program to be ready. Throws Error if it cannot be started.
    ChildProcess(const QString &program, const QStringList &arguments,
                 const QProcessEnvironment &environment = QProcessEnvironment::systemEnvironment());
    ~ChildProcess();
    ChildProcess(const ChildProcess &) = delete;
    ChildProcess &operator=(const ChildProcess &) = delete;

    void send(const Json &request);

    /// The next JSON line on standard output; nothing if the program has ended or the deadline has passed.
    /// Standard error goes to the task's log meanwhile. Throws Cancelled.
    std::optional<Json> nextEvent(const Task &task, QDeadlineTimer deadline);

    struct Outcome
    {
        bool succeeded = false;
        QString output;
        QString errors;
    };
    /// For a program that ends by itself. Throws Cancelled.
    Outcome finish(const Cancellation &cancellation);

    /// Also notices an end that came while nothing was waiting for the program.
    bool isStillRunning() { return isRunning() && !m_process.waitForFinished(0); }
    bool isRunning() const { return m_process.state() != QProcess::NotRunning; }
    /// Such as "Segmentation fault" or "exit code 3".
    QString describeEnd() const;

private:
    void forwardLog(const Task &task, bool includingOpenLine);

    QProcess m_process;
    qint64 m_group = 0;
    QByteArray m_openLogLine;
};

/// The time to wait for a helper that enforces `timeoutSeconds` itself, before it is killed.
QDeadlineTimer backstopDeadline(double timeoutSeconds);

} // namespace oplab
