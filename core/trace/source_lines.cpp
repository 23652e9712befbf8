#include "source_lines.h"

#include "report/kept_sources.h"
#include "report/saved_run.h"
#include "support/files.h"

#include <QDir>
#include <QFileInfo>

#include <set>

namespace oplab {

LineCosts costsOfLines(const Trace &trace, const RangeTotals &totals)
{
    LineCosts costs;
    for (const RangeTotals::OfInstruction &instruction : totals.instructions) {
        const Label &label = trace.labels[instruction.labels.front()];
        std::set<std::pair<QString, int>> counted;
        for (const SourceLocation &location : label.stack) {
            if (!counted.emplace(location.file, location.line).second)
                continue;
            LineCost &cost = costs[location.file][location.line];
            (label.kind == SliceKind::Wait ? cost.waiting : cost.work) += instruction.total;
            cost.count += instruction.count;
            cost.labels.insert(cost.labels.end(), instruction.labels.begin(), instruction.labels.end());
            if (instruction.longest > cost.longest) {
                cost.longest = instruction.longest;
                cost.longestSlice = instruction.longestSlice;
            }
        }
    }
    return costs;
}

QString runFolderOf(const Profile &profile)
{
    for (QDir folder(folderOf(profile.path)); profile.trace.isModelled();) {
        if (folder.exists("result.json"))
            return folder.path();
        if (!folder.cdUp())
            break;
    }
    return {};
}

SourceText sourceOf(const Profile &profile, const QString &file)
{
    const bool exists = QFileInfo(file).isFile();
    if (profile.sources.contains(file))
        return {profile.sources.at(file), exists ? file : QString()};
    if (const QString runFolder = runFolderOf(profile); !runFolder.isEmpty()) {
        const QString kept = sourceAsItRan(readSavedRun(runFolder), QDir::cleanPath(file));
        if (kept != QDir::cleanPath(file))
            return {readText(kept), exists ? file : kept,
                    Tr::tr("This is the file as it ran. It has changed since.")};
        if (exists)
            return {readText(file), file};
    }
    if (!exists)
        throw Error(Tr::tr("%1 is not on this machine.", file));
    return {readText(file), file, Tr::tr("This is the file as it is now, which may not be as it ran.")};
}

} // namespace oplab
