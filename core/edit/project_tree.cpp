#include "project_tree.h"

#include "case_analysis.h"
#include "support/error.h"
#include "support/files.h"

#include <QDir>
#include <QSet>

#include <deque>

namespace oplab {
namespace {

bool isGenerated(const QFileInfo &entry)
{
    const QString name = entry.fileName();
    if (!entry.isDir())
        return name == "compile_commands.json";
    const QDir folder(entry.filePath());
    return name == "__pycache__" || name == "build_out" || entry.filePath().endsWith("/testcases/st/out")
           || folder.exists("CMakeCache.txt") || (folder.exists("result.json") && folder.exists("st_report.json"));
}

/// Links that lead back up, or round to each other, would never end.
bool mayEnter(const QFileInfo &folder, QSet<QString> &linkTargets)
{
    if (!folder.isSymLink())
        return true;
    const QString target = folder.canonicalFilePath();
    if (target == u'/' || (folder.dir().canonicalPath() + u'/').startsWith(target + u'/')
        || linkTargets.contains(target))
        return false;
    linkTargets.insert(target);
    return true;
}

std::optional<CaseFileOutline> outlineCaseFile(const QString &path)
{
    if (!isCaseFile(path))
        return std::nullopt;
    CaseFileOutline outline{path};
    try {
        const CaseDocument document(path, readText(path));
        for (const Json &item : document.root()) {
            if (const QString name = textIn(item, "case_name").trimmed(); !name.isEmpty())
                outline.caseNames << name;
            if (const QString op = textIn(item, "op").trimmed(); !op.isEmpty() && !outline.operators.contains(op))
                outline.operators << op;
        }
    } catch (const Error &) { // Opening it will say why.
    }
    return outline;
}

void inspect(const QFileInfo &file, ProjectTree &tree)
{
    const QString suffix = file.suffix().toLower();
    const bool isHostSource =
        (suffix == "cpp" || suffix == "cc" || suffix == "cxx") && file.filePath().contains("/op_host/");
    if (isHostSource || suffix == "ini")
        std::ranges::copy(operatorsIn(file.filePath()), std::back_inserter(tree.operators));
    else if (const std::optional<CaseFileOutline> outline = outlineCaseFile(file.filePath()))
        tree.caseFiles.push_back(*outline);
}

} // namespace

ProjectTree ProjectTree::scan(const QString &root, const Cancellation &cancellation)
{
    ProjectTree tree{{root, true}};
    std::size_t count = 0;
    QSet<QString> linkTargets;
    // Level by level, so that a limit cuts off the depths and not whole folders near the top.
    for (std::deque<Entry *> waiting = {&tree.root}; !waiting.empty() && !tree.isCutShort; waiting.pop_front()) {
        Entry &folder = *waiting.front();
        tree.folders << folder.path;
        for (const QFileInfo &entry : QDir(folder.path)
                                          .entryInfoList(QDir::Dirs | QDir::Files | QDir::NoDotAndDotDot,
                                                         QDir::DirsFirst | QDir::IgnoreCase)) {
            cancellation.throwIfRequested();
            tree.isCutShort = ++count > entryLimit;
            if (tree.isCutShort || isGenerated(entry))
                continue;
            folder.children.push_back({entry.filePath(), entry.isDir()});
            if (entry.isFile())
                inspect(entry, tree);
        }
        for (Entry &child : folder.children) {
            if (child.isFolder && mayEnter(QFileInfo(child.path), linkTargets))
                waiting.push_back(&child);
        }
    }
    return tree;
}

QStringList ProjectTree::operatorNames() const
{
    QStringList names;
    for (const OperatorSource &source : operators)
        names << source.name;
    for (const CaseFileOutline &file : caseFiles)
        names << file.operators;
    names.removeDuplicates();
    names.sort(Qt::CaseInsensitive);
    return names;
}

const CaseFileOutline *ProjectTree::caseFileAt(const QString &path) const
{
    const auto found = std::ranges::find(caseFiles, path, &CaseFileOutline::path);
    return found != caseFiles.end() ? &*found : nullptr;
}

QString enclosingProject(const QString &path)
{
    for (QDir folder(folderOf(path)); !folder.isRoot() && folder.exists(); folder.cdUp()) {
        for (const char *sign :
             {"op_host", "tbe/op_info_cfg", "cpukernel/op_info_cfg", ".oplab/run_configurations.json"}) {
            if (folder.exists(sign))
                return folder.path();
        }
    }
    return {};
}

} // namespace oplab
