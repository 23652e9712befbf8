#pragma once

#include "run_options.h"
#include "tool_settings.h"

#include <map>

namespace oplab {

/// A named way to run a case file. docs/run-configurations.md describes the stored form.
struct RunConfiguration
{
    static inline const QString systemTest = QStringLiteral("st_cases");

    QString name;
    /// Absolute here, and relative to the project when stored.
    QString casePath;
    /// Empty for all.
    QStringList caseNames;
    QString testType = systemTest;
    QString op;
    QString toolchain;
    Variables variables;
    /// Text by RunSetting::key. One that is absent has its default.
    std::map<QString, QString> settings;
    /// What a later release or the user added, which is written back as it is.
    Json unknownKeys = Json::object();

    /// Throws Error for a value that is not valid.
    RunOptions toOptions(const QString &projectRoot, const ToolSettings &tools) const;
    bool operator==(const RunConfiguration &) const = default;
};

/// A project's run configurations.
struct RunConfigurationFile
{
    static constexpr int formatVersion = 1;

    std::vector<RunConfiguration> configurations;
    Json unknownKeys = Json::object();

    static QString pathIn(const QString &projectRoot);
    /// Empty if the project has no such file. Throws InvalidInput, or Error if the file cannot be read.
    static RunConfigurationFile load(const QString &projectRoot);
    void save(const QString &projectRoot) const;
};

/// For `oplab run --config`. The project is `folder` or the nearest above it that has configurations, and an empty
/// `folder` is the current one. Throws Error.
RunOptions optionsOfConfiguration(const QString &name, const QString &folder, bool usesToolchain);

} // namespace oplab
