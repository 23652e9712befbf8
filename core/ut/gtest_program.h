#pragma once

#include "device/device.h"

#include <QProcessEnvironment>

namespace oplab {

/// A GoogleTest program with the SDK's main(). Each test runs in a process of its own, so that it fails alone.
class GtestProgram
{
public:
    /// `coverageFolder` may be empty.
    GtestProgram(QString path, QString testPath, const QProcessEnvironment &environment,
                 const QString &coverageFolder);

    struct Test
    {
        /// Such as AddTest.shapes.
        QString name;
        SourceLocation location;
    };

    /// Without those that are disabled. Nothing, and an error among the task's findings, if the program fails.
    std::optional<std::vector<Test>> list(Task &task) const;
    Execution run(const Test &test, Task &task) const;

private:
    /// Whether the program got to its end.
    bool execute(const QStringList &arguments, const SourceLocation &location,
                 const std::function<void(const Json &)> &take, Task &task) const;
    void reportSignal(const Json &event, const SourceLocation &location, Task &task) const;

    QString m_path;
    QString m_testPath;
    QProcessEnvironment m_environment;
};

} // namespace oplab
