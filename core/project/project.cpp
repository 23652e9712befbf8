#include "project.h"

#include "source_text.h"
#include "support/error.h"
#include "support/files.h"
#include "support/tr.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace oplab {
namespace {

bool isProject(const QString &folder)
{
    return QDir(folder + "/op_host").exists() && QDir(folder + "/op_kernel").exists();
}

QString projectAtOrJustBelow(const QString &folder)
{
    if (isProject(folder))
        return folder;
    QStringList children;
    for (const QFileInfo &child : QDir(folder).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        if (isProject(child.filePath()))
            children << child.filePath();
    }
    return children.size() == 1 ? children.front() : QString();
}

QStringList sourcesIn(const QString &folder)
{
    QStringList sources;
    for (QDirIterator files(folder, {"*.cpp", "*.cc", "*.cxx"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        sources << files.next();
    sources.sort();
    return sources;
}

bool registersOnlyOthers(const QString &path, const QString &op)
{
    static const QRegularExpression registration(R"(\b(?:OP_ADD|IMPL_OP\w*)\s*\(\s*(\w+))");
    QStringList registered;
    for (const QRegularExpressionMatch &match : registration.globalMatch(codeOf(readBytes(path))))
        registered << match.captured(1);
    return !registered.isEmpty() && !registered.contains(op);
}

} // namespace

Project Project::open(const QString &folder)
{
    const QString root = projectAtOrJustBelow(absolutePath(folder));
    if (root.isEmpty())
        throw Error(Tr::tr("%1 is not an operator project: it needs the folders op_host and op_kernel.", folder));
    return Project(root);
}

Project Project::findFor(const QString &casePath)
{
    const QStringList steps = folderOf(casePath).split(u'/');
    for (qsizetype count = steps.size(); count > 1; --count) {
        if (const QString folder = steps.first(count).join(u'/'); isProject(folder))
            return Project(folder);
    }
    // Operator libraries keep ops/<name> and tests/<name>/st side by side.
    if (const qsizetype tests = steps.lastIndexOf("tests"); tests > 0 && tests + 1 < steps.size()) {
        if (const QString root = projectAtOrJustBelow(steps.first(tests).join(u'/') + "/ops/" + steps[tests + 1]);
            !root.isEmpty())
            return Project(root);
    }
    throw Error(Tr::tr("No folder above %1 has op_host and op_kernel. Name the operator's project with --project.",
                       casePath));
}

QStringList Project::hostSources(const QString &op) const
{
    QStringList sources = sourcesIn(hostFolder());
    sources.removeIf([](const QString &path) { return QFileInfo(path).fileName().startsWith("aclnn"); });
    QStringList ownSources = sources;
    ownSources.removeIf([&](const QString &path) { return registersOnlyOthers(path, op); });
    // With none left the name is wrong, and building them all lets the error list the right ones.
    return ownSources.isEmpty() ? sources : ownSources;
}

QStringList Project::kernelSources() const
{
    return sourcesIn(kernelFolder());
}

QStringList sourcesDefining(const QString &op, QStringList sources)
{
    const QRegularExpression definition(R"(\bOP_ADD\s*\(\s*)" + QRegularExpression::escape(op) + R"(\b)");
    sources.removeIf([&](const QString &path) { return !codeOf(readBytes(path)).contains(definition); });
    return sources;
}

} // namespace oplab
