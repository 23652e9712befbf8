#include "kernel_entry.h"

#include "source_text.h"
#include "support/error.h"
#include "support/files.h"
#include "support/tr.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace oplab {
namespace {

std::vector<KernelEntry> entriesIn(const QString &path)
{
    static const QRegularExpression declaration(R"(\b__global__\b[^;{]*?\b(?!__\w+__\b)(\w+)\s*\((?!\())");
    const QByteArray source = readBytes(path);
    std::vector<KernelEntry> entries;
    for (const QRegularExpressionMatch &match : declaration.globalMatch(codeOf(source))) {
        auto entry = std::ranges::find(entries, match.captured(1), &KernelEntry::name);
        if (entry == entries.end())
            entry = entries.insert(entry, {path, source, match.captured(1), {}});
        entry->nameOffsets.push_back(match.capturedStart(1));
    }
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
            const auto found = std::ranges::find(entries, comparable(name), [&](const KernelEntry &entry) {
                return comparable(byFile ? QFileInfo(entry.path).baseName() : entry.name);
            });
            if (found != entries.end())
                return *found;
        }
    }
    if (entries.size() == 1)
        return entries.front();
    throw Error(entries.empty() ? Tr::tr("No source file in %1 has a __global__ function.", project.kernelFolder())
                                : Tr::tr("None of the __global__ functions in %1 is named after %2.",
                                         project.kernelFolder(), names.last()));
}

} // namespace oplab
