#pragma once

#include "common/latest_job.h"
#include "edit/project_tree.h"
#include "run/run_configuration.h"
#include "support/finding.h"

#include <QFileSystemWatcher>
#include <QObject>
#include <QTimer>

#include <optional>

namespace oplab {

/// The open project folder, kept up to date as it changes on disk. Nothing here runs any of its code.
class Workspace : public QObject
{
    Q_OBJECT

public:
    Workspace();

    /// An empty root closes the project.
    void open(const QString &root);
    void refresh();

    const QString &root() const { return m_root; }
    bool isOpen() const { return !m_root.isEmpty(); }
    bool isScanning() const { return m_scanning.isBusy(); }
    /// Empty until the first scan has ended.
    std::shared_ptr<const ProjectTree> tree() const { return m_tree; }
    /// The path as users know it: from the root, if it lies within.
    QString shortPath(const QString &path) const;

    const RunConfigurationFile &configurations() const { return m_configurations; }
    /// Why the file could not be read. While there is one, writing it would lose what it holds.
    const std::optional<Finding> &configurationProblem() const { return m_configurationProblem; }
    void loadConfigurations();
    /// Throws Error.
    void saveConfigurations(const std::vector<RunConfiguration> &configurations);
    /// Points the configurations at a case file's new place. Throws Error.
    void followRename(const QString &from, const QString &to);

signals:
    /// After every scan, whether or not the tree has changed.
    void scanned();
    void treeChanged();
    void configurationsChanged();

private:
    void takeTree(ProjectTree tree);
    void watch();

    QString m_root;
    std::shared_ptr<const ProjectTree> m_tree = std::make_shared<ProjectTree>();
    RunConfigurationFile m_configurations;
    std::optional<Finding> m_configurationProblem;
    LatestJob m_scanning;
    QFileSystemWatcher m_watcher;
    /// A checkout or a build changes many files, and one scan after it is enough.
    QTimer m_settled;
};

} // namespace oplab
