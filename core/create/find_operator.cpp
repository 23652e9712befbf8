#include "find_operator.h"

#include "device/soc.h"
#include "support/error.h"
#include "support/files.h"
#include "support/tr.h"

#include <QDirIterator>

namespace oplab {
namespace {

/// Not the whole tree, because build and run folders hold copies of the declarations.
QStringList candidateFiles(const QDir &root)
{
    QStringList folders = {"op_host", "op_info_cfg"};
    for (const QString engine : {"tbe", "cpukernel", "ai_core", "aicpu"})
        folders << engine + "/op_info_cfg";
    QStringList paths;
    for (const QString &name : root.entryList(QDir::Files))
        paths << root.filePath(name);
    for (const QString &folder : folders) {
        for (QDirIterator files(root.filePath(folder), QDir::Files, QDirIterator::Subdirectories); files.hasNext();)
            paths << files.next();
    }
    paths.sort();
    return paths;
}

std::vector<OperatorSource> operatorsAt(const QString &path)
{
    std::vector<OperatorSource> found;
    const bool isFolder = QFileInfo(path).isDir();
    for (const QString &file : isFolder ? candidateFiles(path) : QStringList{path})
        std::ranges::copy(operatorsIn(file), std::back_inserter(found));
    if (!found.empty())
        return found;
    // A file that cannot be read has its own explanation.
    if (!isFolder)
        readText(path);
    throw Error(Tr::tr("%1 declares no operator. That takes OP_ADD(Name) in a C++ file, or an .ini with a section "
                       "[Name] and lines such as input0.name=x.",
                       path));
}

QStringList distinct(const std::vector<OperatorSource> &sources, QString OperatorSource::*member)
{
    QStringList values;
    for (const OperatorSource &source : sources)
        values << source.*member;
    values.removeDuplicates();
    return values;
}

QString familyOf(const QString &name)
{
    const std::optional<Soc> soc = Soc::named(name);
    return soc ? soc->family : name.toLower();
}

} // namespace

OperatorSource findOperator(const QString &path, const QString &name, const QString &soc)
{
    std::vector<OperatorSource> sources = operatorsAt(path);
    const QStringList names = distinct(sources, &OperatorSource::name);
    if (name.isEmpty() && names.size() > 1)
        throw Error(Tr::tr("%1 declares %2. Choose one with --op.", path, names.join(", ")));
    if (!name.isEmpty() && !names.contains(name))
        throw Error(Tr::tr("%1 has no operator %2. It declares %3.", path, name, names.join(", ")));
    std::erase_if(sources, [&](const OperatorSource &source) { return !name.isEmpty() && source.name != name; });

    const auto isForSoc = [&](const OperatorSource &source) { return familyOf(source.soc) == familyOf(soc); };
    if (!soc.isEmpty() && std::ranges::any_of(sources, isForSoc))
        std::erase_if(sources, std::not_fn(isForSoc));
    if (sources.size() > 1)
        throw Error(Tr::tr("%1 is declared in %2. Choose a file with -i, or its SoC with -soc.",
                           sources.front().name, distinct(sources, &OperatorSource::path).join(", ")));
    return sources.front();
}

} // namespace oplab
