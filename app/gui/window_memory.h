#pragma once

#include <QString>
#include <QStringList>

namespace oplab {

/// Projects and files, the newest first.
QStringList recentPaths();
void addRecentPath(const QString &path);
void clearRecentPaths();

/// How the user left a project. It is kept with the window's settings, so that browsing writes nothing into a
/// project.
struct ProjectMemory
{
    QStringList openFiles;
    QString currentFile;
    /// Empty for the current case file.
    QString configuration;

    static ProjectMemory load(const QString &root);
    void save(const QString &root) const;
    bool operator==(const ProjectMemory &) const = default;
};

} // namespace oplab
