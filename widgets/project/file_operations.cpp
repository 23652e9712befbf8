#include "project/file_operations.h"

#include "common/messages.h"
#include "highlight/highlighter.h"
#include "support/error.h"
#include "support/files.h"
#include "support/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>

namespace oplab {
namespace {

/// Throws Error unless `name` gives a path in `folder` that is not taken.
QString freePath(const QString &folder, const QString &name)
{
    if (name.contains(u'/') || name == u'.' || name == "..")
        throw Error(Tr::tr("A name cannot hold a slash, or be only dots."));
    QString path = folder + u'/' + name;
    if (const QFileInfo taken(path); taken.exists() || taken.isSymLink())
        throw Error(Tr::tr("%1 exists already.", path));
    return path;
}

} // namespace

void FileOperations::newFile(const QString &folder)
{
    const QString name = askForText(&m_documents, Tr::tr("New File"), Tr::tr("Name of the file:"));
    if (name.isEmpty())
        return;
    attempt(&m_documents, [&] {
        const QString path = freePath(folder, name);
        // An empty list of cases, so that the file opens in the case editor.
        writeAtomically(path, languageOf(path) == Language::Json ? "[]\n" : "");
        m_workspace.refresh();
        m_documents.open({path});
    });
}

void FileOperations::newFolder(const QString &folder)
{
    const QString name = askForText(&m_documents, Tr::tr("New Folder"), Tr::tr("Name of the folder:"));
    if (!name.isEmpty() && attempt(&m_documents, [&] { makeFolder(freePath(folder, name)); }))
        m_workspace.refresh();
}

void FileOperations::rename(const QString &path)
{
    const QString oldName = path.section(u'/', -1);
    const QString name = askForText(&m_documents, Tr::tr("Rename"), Tr::tr("New name:"), oldName);
    if (name.isEmpty() || name == oldName)
        return;
    attempt(&m_documents, [&] {
        const QString renamed = freePath(folderOf(path), name);
        if (QFile file(path); !file.rename(renamed))
            throw Error(Tr::tr("Cannot rename %1: %2.", path, file.errorString()));
        m_documents.followRename(path, renamed);
        m_workspace.followRename(path, renamed);
    });
    m_workspace.refresh();
}

void FileOperations::remove(const QString &path)
{
    const QString name = m_workspace.shortPath(path);
    if (askUser(&m_documents, Tr::tr("Delete %1?", name), Tr::tr("It goes to the trash."),
                {Tr::tr("Move to Trash")})
            < 0
        || !m_documents.closeViews(m_documents.viewsUnder(path)))
        return;
    if (!QFile::moveToTrash(path)
        && askUser(&m_documents, Tr::tr("%1 cannot be moved to the trash.", name),
                   Tr::tr("Deleting it cannot be undone."), {Tr::tr("Delete for Good")})
               == 0) {
        // A link goes, and what it leads to stays.
        const QFileInfo entry(path);
        if (!(entry.isDir() && !entry.isSymLink() ? QDir(path).removeRecursively() : QFile::remove(path)))
            showError(&m_documents, Tr::tr("Cannot delete %1.", path));
    }
    m_workspace.refresh();
}

} // namespace oplab
