#include "kernel_entry.h"

#include "source_text.h"
#include "support/error.h"
#include "support/files.h"
#include "support/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace oplab {
namespace {

/// g++ cannot parse `name<<<...>>>(...)`. Nothing calls the launchers that hold it, so they only need to compile.
void turnLaunchesIntoCalls(KernelEntry &entry, const QString &code)
{
    const QRegularExpression launch("\\b" + entry.name + R"(\s*(<\s*<\s*<[^;]*?>\s*>\s*>))");
    for (const QRegularExpressionMatch &match : launch.globalMatch(code)) {
        entry.nameOffsets.push_back(match.capturedStart());
        std::replace_if(
            entry.source.begin() + match.capturedStart(1), entry.source.begin() + match.capturedEnd(1),
            [](char byte) { return byte != '\n'; }, ' ');
    }
    std::ranges::sort(entry.nameOffsets);
}

std::vector<KernelEntry> entriesIn(const QString &path)
{
    static const QRegularExpression declaration(R"(\b__global__\b[^;{]*?\b(?!__\w+__\b)(\w+)\s*\((?!\())");
    const QByteArray source = readBytes(path);
    const QString code = codeOf(source);
    std::vector<KernelEntry> entries;
    for (const QRegularExpressionMatch &match : declaration.globalMatch(code)) {
        auto entry = std::ranges::find(entries, match.captured(1), &KernelEntry::name);
        if (entry == entries.end())
            entry = entries.insert(entry, {path, source, match.captured(1), {}});
        entry->nameOffsets.push_back(match.capturedStart(1));
    }
    for (KernelEntry &entry : entries)
        turnLaunchesIntoCalls(entry, code);
    return entries;
}

QString comparable(QString name)
{
    return name.remove(u'_').toLower();
}

} // namespace

KernelEntry findKernelEntry(const Project &project, const QStringList &names)
{
    std::vector<KernelEntry> entries;
    for (const QString &path : project.kernelSources())
        std::ranges::move(entriesIn(path), std::back_inserter(entries));

    for (const bool byFile : {false, true}) {
        for (const QString &name : names) {
            std::vector<KernelEntry> matches;
            std::ranges::copy_if(entries, std::back_inserter(matches), [&](const KernelEntry &entry) {
                return comparable(byFile ? QFileInfo(entry.path).completeBaseName() : entry.name)
                       == comparable(name);
            });
            // Picking one could test a forgotten copy, and pass a kernel that is broken.
            if (matches.size() > 1)
                throw Error(Tr::tr(
                    "The kernel could be %1 in %2 or %3 in %4. Move the one that is not in use out of op_kernel.",
                    matches[0].name, matches[0].path, matches[1].name, matches[1].path));
            if (!matches.empty())
                return matches.front();
        }
    }
    if (entries.size() == 1)
        return entries.front();
    throw Error(entries.empty() ? Tr::tr("No source file in %1 has a __global__ function.", project.kernelFolder())
                                : Tr::tr("None of the __global__ functions in %1 is named after %2.",
                                         project.kernelFolder(), names.last()));
}

} // namespace oplab
