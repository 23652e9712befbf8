#include "kept_sources.h"

#include "support/files.h"

#include <QDir>
#include <QDirIterator>

namespace oplab {

bool haveSourcesChanged(const RunResult &run, const QStringList &unsavedPaths)
{
    if (run.runFolder.isEmpty())
        return false;
    for (const QFileInfo &op : QDir(run.runFolder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        for (const auto &[kept, origin] : {std::pair{op.filePath() + "/sources/project", run.projectPath},
                                           {op.filePath() + "/sources/elsewhere", {}}}) {
            for (QDirIterator copies(kept, QDir::Files | QDir::Hidden, QDirIterator::Subdirectories);
                 copies.hasNext();) {
                const QFileInfo copy(copies.next());
                const QFileInfo original(origin + copy.filePath().mid(kept.size()));
                if (!original.isFile() || original.size() != copy.size()
                    || std::ranges::count(unsavedPaths, original,
                                          [](const QString &path) { return QFileInfo(path); })
                           > 0
                    || readBytes(original.filePath()) != readBytes(copy.filePath()))
                    return true;
            }
        }
    }
    return false;
}

} // namespace oplab
