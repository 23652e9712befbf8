// Finds a dump's parts on disk, and reads each in its own way.
#include "dump_readers.h"
#include "magnitudes.h"
#include "support/files.h"
#include "support/parallel.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QTextStream>

namespace oplab {
namespace {

const QString ignoredName = "kernel_graph_overflow_check.json";

/// One of these is read for a part.
struct Source
{
    QString folder;
    QString json;
    QString csv;
    QStringList tensors;
};

void findSources(const QString &folder, int depthLeft, std::vector<Source> &sources,
                 const Cancellation &cancellation)
{
    cancellation.throwIfRequested();
    const QDir directory(folder);
    // Name filters ignore letter case.
    if (const QStringList names = directory.entryList({"dump.json"}, QDir::Files); !names.isEmpty())
        return sources.push_back({.folder = folder, .json = directory.filePath(names.front())});
    if (const QStringList names = directory.entryList({"statistic.csv"}, QDir::Files); !names.isEmpty())
        return sources.push_back({.folder = folder, .csv = directory.filePath(names.front())});
    Source source{folder};
    for (const auto &file : tensorFilesIn(folder))
        source.tensors << file.first;
    if (!source.tensors.isEmpty())
        sources.push_back(source);
    for (const QString &name :
         depthLeft > 0 ? directory.entryList(QDir::Dirs | QDir::NoDotAndDotDot) : QStringList())
        findSources(directory.filePath(name), depthLeft - 1, sources, cancellation);
}

std::vector<Source> sourcesAt(const QString &path, const Cancellation &cancellation)
{
    constexpr int deepest = 8;
    const QFileInfo entry(path);
    const QString name = entry.fileName().toLower();
    if (!entry.exists())
        throw Error(Tr::tr("%1 does not exist.", path));
    if (name == ignoredName)
        throw Error(Tr::tr("%1 holds only the settings of a dump. Open the folder that it lies in.", path));
    if (entry.isFile() && name != "construct.json" && name != "stack.json") {
        if (name.endsWith(".csv"))
            return {{.folder = entry.path(), .csv = path}};
        if (name.endsWith(".npy"))
            return {{.folder = entry.path(), .tensors = {entry.fileName()}}};
        return {{.folder = entry.path(), .json = path}};
    }
    std::vector<Source> sources;
    findSources(entry.isFile() ? entry.path() : path, deepest, sources, cancellation);
    if (const QStringList arrays = QDir(path).entryList({"*.npy"}, QDir::Files);
        sources.empty() && !arrays.isEmpty())
        sources.push_back({.folder = path, .tensors = arrays});
    if (sources.empty() && QFileInfo::exists(path + u'/' + ignoredName))
        throw Error(
            Tr::tr("%1 has the settings of a dump and no data. Only kernels that overflow are saved, so either "
                   "none did or the network has not run.",
                   path));
    if (sources.empty())
        throw Error(Tr::tr("%1 has no dump.json, no statistic.csv and no .npy files.", path));
    return sources;
}

/// From the innermost folder that has one.
std::optional<std::int64_t> numberIn(const QString &folder, const QRegularExpression &pattern)
{
    std::optional<std::int64_t> number;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(folder + u'/'))
        number = match.captured(match.lastCapturedIndex()).toLongLong();
    return number;
}

/// From the tensors' files, where there are any. A part that is left with a gap is not whole.
void completeStatistics(DumpPart &part, const Cancellation &cancellation)
{
    std::size_t missing = 0;
    std::size_t all = 0;
    for (DumpNode &node : part.nodes) {
        for (DumpValue &value : node.values) {
            if (!FloatLimits::of(value.type) || value.isEmpty())
                continue;
            ++all;
            const bool isKnown = value.badness() != Badness::None || (value.max && value.min) || value.hasCounts;
            missing += isKnown || measureTensor(part, value, cancellation) ? 0 : 1;
        }
    }
    if (missing == 0)
        return;
    part.problems << Tr::tr(
        "Floating-point tensors that lack a readable Max or Min, and so may hide Inf or NaN: %1 of %2 (%3).",
        missing, all, part.folder);
    part.isDamaged = true;
}

DumpPart readPart(const Source &source, const Cancellation &cancellation)
{
    static const QRegularExpression step(R"(/step_?(\d+)(?=/)|/rank_\d+/[^/]+/\d+/(\d+)(?=/))");
    static const QRegularExpression rank(R"(/rank_?(\d+)(?=/))");
    DumpPart part;
    part.folder = part.dataFolder = source.folder;
    part.step = numberIn(source.folder, step);
    part.rank = numberIn(source.folder, rank);
    try {
        if (!source.csv.isEmpty()) {
            readStatisticCsv(source.csv, part, cancellation);
        } else if (source.json.isEmpty()) {
            readTensorFiles(source.tensors, part, cancellation);
        } else {
            readDumpJson(source.json, part, cancellation);
            if (const QString construct = source.folder + "/construct.json"; QFileInfo(construct).isFile())
                readConstructJson(construct, part, cancellation);
        }
        if (!part.hasFlags)
            completeStatistics(part, cancellation);
    } catch (const Error &error) {
        part.problems << error.message();
        part.isDamaged = true;
    }
    return part;
}

} // namespace

Dump Dump::read(const QString &path, const Cancellation &cancellation)
{
    Dump dump{absolutePath(path)};
    const std::vector<Source> sources = sourcesAt(dump.path, cancellation);
    dump.parts.resize(sources.size());
    parallelFor(sources.size(), [&](std::size_t index, std::size_t) {
        dump.parts[index] = readPart(sources[index], cancellation);
    });
    std::ranges::stable_sort(dump.parts, {}, [](const DumpPart &part) { return std::pair(part.step, part.rank); });
    if (std::ranges::all_of(dump.parts, [](const DumpPart &part) { return part.nodes.empty(); }))
        throw Error(dump.parts.front().problems.value(0, Tr::tr("%1 has no nodes.", dump.path)));
    return dump;
}

bool isDump(const QString &path)
{
    static const QRegularExpression opening(
        R"(^\s*\{\s*"task"\s*:[\s\S]*"data"\s*:|^\W*Op Type\W+Op Name\W+Task ID\W+Stream ID\W+Timestamp)",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression member(
        R"(^(dump\.json|statistic\.csv|(step|rank)_?\d+|proc\d+|.*\.(in|out)put\.\d+\..*npy)$)",
        QRegularExpression::CaseInsensitiveOption);
    constexpr qint64 openingCharacters = 4096;
    constexpr int mostEntries = 50;
    if (!QFileInfo(path).isDir()) {
        QFile file(path);
        const QString name = QFileInfo(path).fileName().toLower();
        return QFileInfo(path).isFile()
               && (name == "dump.json" || name == "statistic.csv"
                   || (file.open(QIODevice::ReadOnly)
                       && QTextStream(&file).read(openingCharacters).contains(opening)));
    }
    QDirIterator entries(path, QDir::AllEntries | QDir::NoDotAndDotDot);
    bool hasMember = false;
    for (int count = 0; entries.hasNext() && count < mostEntries; ++count)
        hasMember = hasMember | QFileInfo(entries.next()).fileName().contains(member);
    const QDir folder(path);
    return hasMember && !folder.exists("op_kernel") && !folder.exists("op_host")
           && !folder.exists("CMakeLists.txt");
}

} // namespace oplab
