#include "gui/window_memory.h"

#include "settings/preferences.h"

#include <QUrl>

namespace oplab {
namespace {

constexpr qsizetype mostRecentPaths = 10;

/// In a key, a slash would start a group.
QString groupOf(const QString &root)
{
    return "projects/" + QString::fromLatin1(QUrl::toPercentEncoding(root));
}

} // namespace

QStringList recentPaths()
{
    return windowSettings().value("recent").toStringList();
}

void addRecentPath(const QString &path)
{
    QStringList paths = recentPaths();
    paths.removeAll(path);
    paths.prepend(path);
    windowSettings().setValue("recent", paths.mid(0, mostRecentPaths));
}

void clearRecentPaths()
{
    windowSettings().remove("recent");
}

ProjectMemory ProjectMemory::load(const QString &root)
{
    QSettings settings = windowSettings();
    settings.beginGroup(groupOf(root));
    return {settings.value("openFiles").toStringList(), settings.value("currentFile").toString(),
            settings.value("configuration").toString()};
}

void ProjectMemory::save(const QString &root) const
{
    QSettings settings = windowSettings();
    settings.beginGroup(groupOf(root));
    settings.setValue("openFiles", openFiles);
    settings.setValue("currentFile", currentFile);
    settings.setValue("configuration", configuration);
}

} // namespace oplab
