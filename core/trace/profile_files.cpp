#include "profile_files.h"

#include "metric_table.h"
#include "support/files.h"
#include "trace_reader.h"

#include <QDir>
#include <QDirIterator>
#include <QFile>
#include <QFileInfo>
#include <QIODevice>
#include <QRegularExpression>
#include <QTextStream>

#include <algorithm>
#include <map>
#include <utility>

namespace oplab {
namespace {

QRegularExpression caseless(const char *pattern)
{
    return QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption);
}

bool isVisualizeData(const QString &path)
{
    static const QRegularExpression name = caseless(R"(visualize_data[^/]*\.bin$)");
    return path.contains(name);
}

bool isTraceJson(const QString &path)
{
    constexpr qint64 openingBytes = 4096;
    static const QRegularExpression opening(
        R"re(^\s*(\{.*"(traceEvents|profilingType)"\s*:|\[\s*\{.*"ph"\s*:\s*"\w"))re",
        QRegularExpression::DotMatchesEverythingOption);
    QFile file(path);
    return path.endsWith(".json", Qt::CaseInsensitive) && QFileInfo(path).isFile() && file.open(QIODevice::ReadOnly)
           && QTextStream(&file).read(openingBytes).contains(opening);
}

bool isProfileFile(const QString &path)
{
    return isVisualizeData(path) || isTraceJson(path) || isMetricCsv(path);
}

bool isCoreFolder(const QString &folder)
{
    static const QRegularExpression name(R"(/core\d+[._]\w+$)");
    return folder.contains(name);
}

/// The folder of the profile that a file belongs to, which is not above `root`.
QString ownerOf(const QString &file, const QString &root)
{
    static const QRegularExpression inner(R"(/(simulator|timeline|summary|mindstudio_profiler_output)$)");
    QString folder = folderOf(file);
    while (folder != root && (isCoreFolder(folder) || folder.contains(inner)))
        folder = folderOf(folder);
    return folder;
}

/// The vendor writes the same events in several forms. This takes the fullest.
std::vector<TracePart> chooseTimeline(const QStringList &traces)
{
    static const QRegularExpression whole = caseless(R"(/(trace|trace_view|msprof(_[\d_]+)?)\.json$)");
    static const QRegularExpression piece = caseless(R"(/(msprof_slice_|dump2trace_)[^/]*$)");
    const auto isOfCore = [](const QString &path) { return isCoreFolder(folderOf(path)); };
    std::vector<TracePart> parts;
    for (const QString &path : traces) {
        // Of several exports, the name with the latest time.
        if (path.contains(whole) && !isOfCore(path))
            parts = {wholeFile(path)};
    }
    if (!parts.empty())
        return parts;
    for (const QString &path : traces) {
        if (isOfCore(path) || path.contains(piece)) {
            parts.push_back(wholeFile(path));
            parts.back().core = isOfCore(path) ? QFileInfo(folderOf(path)).fileName() : QString();
        }
    }
    return parts.empty() && !traces.isEmpty() ? std::vector{wholeFile(traces.front())} : parts;
}

ProfileFiles ofFile(const QString &path)
{
    ProfileFiles files{path};
    TracePart part = wholeFile(path);
    part.core = isCoreFolder(folderOf(path)) ? QFileInfo(folderOf(path)).fileName() : QString();
    if (path.endsWith(".bin", Qt::CaseInsensitive))
        files.visualizeData = path;
    else if (path.endsWith(".csv", Qt::CaseInsensitive))
        files.tables << path;
    else
        files.timeline = {part};
    return files;
}

} // namespace

ProfileFiles ProfileFiles::find(const QString &path)
{
    constexpr int entryLimit = 200'000;
    const QString root = absolutePath(path);
    if (!QFileInfo(root).isDir())
        return ofFile(root);

    std::map<QString, QStringList> owned;
    int entries = 0;
    for (QDirIterator all(root, QDir::Files, QDirIterator::Subdirectories); all.hasNext();) {
        if (++entries > entryLimit)
            throw Error(Tr::tr("%1 has more than %2 files. Choose the profile's own folder.", root, entryLimit));
        if (const QString file = all.next(); file.endsWith(".csv", Qt::CaseInsensitive) || isProfileFile(file))
            owned[ownerOf(file, root)] << file;
    }
    std::erase_if(owned, [](const auto &entry) { return std::ranges::none_of(entry.second, isProfileFile); });
    if (owned.empty())
        throw Error(Tr::tr("%1 has no trace, no visualize_data.bin and no CSV file of metrics.", root));

    const auto withTimeline = std::ranges::find_if(
        owned, [](const auto &entry) { return std::ranges::any_of(entry.second, isTraceJson); });
    auto &[folder, members] = withTimeline != owned.end() ? *withTimeline : *owned.begin();
    ProfileFiles files{folder};
    QStringList traces;
    members.sort();
    for (const QString &file : std::as_const(members)) {
        if (isVisualizeData(file))
            files.visualizeData = file;
        else
            (file.endsWith(".csv", Qt::CaseInsensitive) ? files.tables : traces) << file;
    }
    files.timeline = chooseTimeline(traces);
    for (const QString &trace : std::as_const(traces)) {
        if (!isCoreFolder(folderOf(trace)) && std::ranges::count(files.timeline, trace, &TracePart::path) == 0)
            files.others << trace;
    }
    for (const auto &entry : owned) {
        if (entry.first != folder)
            files.others << entry.first;
    }
    return files;
}

bool isProfile(const QString &path)
{
    constexpr int mostEntries = 50;
    static const QRegularExpression name(
        R"(/((OP)?PROF_[^/]*|[^/]*_ascend_pt|ASCEND_PROFILER_OUTPUT|mindstudio_profiler_output)$)");
    if (!QFileInfo(path).isDir())
        return isProfileFile(path);
    if (path.contains(name))
        return true;
    // A project may have a stray trace in it, and is still a project.
    QStringList entries;
    for (QDirIterator all(path, QDir::AllEntries | QDir::NoDotAndDotDot);
         all.hasNext() && entries.size() < mostEntries;)
        entries << all.next();
    const auto isOwnFolder = [](const QString &entry) {
        return isCoreFolder(entry) || QFileInfo::exists(entry + "/trace.json");
    };
    return std::ranges::all_of(entries,
                               [&](const QString &entry) {
                                   return !QFileInfo(entry).isDir() || isOwnFolder(entry)
                                          || entry.endsWith("/dump");
                               })
           && std::ranges::any_of(entries,
                                  [&](const QString &entry) { return isProfileFile(entry) || isOwnFolder(entry); });
}

} // namespace oplab
