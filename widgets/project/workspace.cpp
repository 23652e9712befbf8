#include "project/workspace.h"

#include "run/run.h"

#include <QFileInfo>
#include <QSet>

#include <algorithm>
#include <span>
#include <utility>

namespace oplab {

Workspace::Workspace()
{
    m_settled.setSingleShot(true);
    m_settled.setInterval(250);
    connect(&m_settled, &QTimer::timeout, this, &Workspace::refresh);
    connect(&m_watcher, &QFileSystemWatcher::directoryChanged, &m_settled, qOverload<>(&QTimer::start));
    connect(&m_watcher, &QFileSystemWatcher::fileChanged, &m_settled, qOverload<>(&QTimer::start));
}

void Workspace::open(const QString &root)
{
    m_root = root;
    m_scanning.cancel();
    m_tree = std::make_shared<ProjectTree>();
    watch();
    refresh();
    emit treeChanged();
}

void Workspace::refresh()
{
    loadConfigurations();
    if (isOpen())
        m_scanning.start(
            [root = m_root](const Cancellation &cancellation) { return ProjectTree::scan(root, cancellation); },
            [this](ProjectTree tree) { takeTree(std::move(tree)); }, [this](const QString &) { takeTree({}); });
}

void Workspace::takeTree(ProjectTree tree)
{
    const bool isChanged = tree != *m_tree;
    if (isChanged)
        releaseInBackground(std::exchange(m_tree, std::make_shared<ProjectTree>(std::move(tree))));
    watch();
    if (isChanged)
        emit treeChanged();
    emit scanned();
}

void Workspace::watch()
{
    // The system allows each user only so many. What lies beyond is seen when the window is next activated.
    constexpr qsizetype mostWatched = 1000;
    QStringList paths = m_tree->folders.mid(0, mostWatched);
    for (const CaseFileOutline &file :
         std::span(m_tree->caseFiles).first(std::min(std::ssize(m_tree->caseFiles), std::ptrdiff_t{mostWatched})))
        paths << file.path;
    if (const QString stored = RunConfigurationFile::pathIn(m_root); isOpen() && QFileInfo::exists(stored))
        paths << stored;

    const QStringList watchedPaths = m_watcher.directories() + m_watcher.files();
    const QSet<QString> wanted(paths.begin(), paths.end());
    const QSet<QString> watched(watchedPaths.begin(), watchedPaths.end());
    if (const QStringList stale = (watched - wanted).values(); !stale.isEmpty())
        m_watcher.removePaths(stale);
    if (const QStringList added = (wanted - watched).values(); !added.isEmpty())
        m_watcher.addPaths(added);
}

QString Workspace::shortPath(const QString &path) const
{
    return isOpen() && path.startsWith(m_root + u'/') ? path.mid(m_root.size() + 1) : path;
}

void Workspace::loadConfigurations()
{
    m_configurations = {};
    m_configurationProblem.reset();
    try {
        if (isOpen())
            m_configurations = RunConfigurationFile::load(m_root);
    } catch (const InvalidInput &invalid) {
        m_configurationProblem = *firstError(invalid.problems);
    } catch (const Error &error) {
        m_configurationProblem = {{}, Severity::Error, error.message(), {RunConfigurationFile::pathIn(m_root)}};
    }
    emit configurationsChanged();
}

void Workspace::saveConfigurations(const std::vector<RunConfiguration> &configurations)
{
    RunConfigurationFile file = RunConfigurationFile::load(m_root);
    if (file.configurations != configurations) {
        file.configurations = configurations;
        file.save(m_root);
    }
    loadConfigurations();
}

void Workspace::followRename(const QString &from, const QString &to)
{
    loadConfigurations();
    std::vector<RunConfiguration> configurations = m_configurations.configurations;
    for (RunConfiguration &configuration : configurations) {
        if ((configuration.casePath + u'/').startsWith(from + u'/'))
            configuration.casePath.replace(0, from.size(), to);
    }
    if (configurations != m_configurations.configurations)
        saveConfigurations(configurations);
}

} // namespace oplab
