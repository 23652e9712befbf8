#include "disassembly.h"

#include "json_stream.h"
#include "report/kept_sources.h"
#include "source_lines.h"
#include "support/child_process.h"
#include "support/files.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

namespace oplab {
namespace {

Disassembly ofLibrary(const Profile &profile, const Cancellation &cancellation)
{
    static const QRegularExpression instruction(R"(^\s*([0-9a-f]+):\t(.*)$)");
    static const QRegularExpression place(R"(^(.*:\d+)( \(discriminator \d+\))?$)");
    const QString library = absolutePath(keptBinary(runFolderOf(profile), textIn(profile.trace.model, "library")));
    if (!QFileInfo(library).isFile())
        throw Error(Tr::tr("The compiled kernel, %1, is gone.", library));
    const QString objdump = findProgram("objdump");
    if (objdump.isEmpty())
        throw Error(Tr::tr("Disassembling takes objdump, from the package binutils."));
    const ChildProcess::Outcome outcome = ChildProcess(objdump, {"--disassemble", "--section=.text", "--demangle",
                                                                 "--line-numbers", "--no-show-raw-insn", library})
                                              .finish(cancellation);
    if (!outcome.succeeded)
        throw Error(outcome.errors.trimmed());

    Disassembly listing{
        {},
        Tr::tr("The simulator runs the kernel compiled for this machine, so this is not the NPU's code."),
        true};
    for (const QString &line : outcome.output.split(u'\n', Qt::SkipEmptyParts)) {
        if (const QRegularExpressionMatch match = instruction.match(line); match.hasMatch())
            listing.lines.push_back({match.captured(1).toUInt(nullptr, 16), match.captured(2)});
        else if (line.endsWith(">:"))
            listing.lines.push_back({0, line.section(u' ', 1)});
        else if (const QRegularExpressionMatch where = place.match(line); where.hasMatch())
            listing.lines.push_back({0, "; " + where.captured(1).section(u'/', -1)});
    }
    return listing;
}

Disassembly ofSlices(const Trace &trace, const Cancellation &cancellation)
{
    constexpr std::size_t mostAddresses = 200'000;
    std::map<std::uint32_t, SliceRef> examples;
    trace.forEachRow(trace.allTracks(), [&](SliceRef ref, const Row &row) {
        cancellation.throwIfRequested();
        for (; ref.index < row.slices().size() && examples.size() < mostAddresses; ++ref.index)
            examples.try_emplace(row.slices()[ref.index].address, ref);
    });
    examples.erase(0);
    if (examples.empty())
        throw Error(Tr::tr("This trace has no instruction addresses."));
    Disassembly listing{{}, Tr::tr("The instructions that ran, each with the operands of one of its runs.")};
    QString lastPlace;
    for (const auto &[address, ref] : examples) {
        cancellation.throwIfRequested();
        const Label &label = trace.label(ref);
        if (const QString place = shortLocation(label.location());
            std::exchange(lastPlace, place) != place && !place.isEmpty())
            listing.lines.push_back({0, "; " + place});
        listing.lines.push_back({address, label.name.leftJustified(22) + u' '
                                              + textIn(memberOf(eventOf(trace, ref), "args"), "detail")});
    }
    return listing;
}

} // namespace

Disassembly Disassembly::of(const Profile &profile, const Cancellation &cancellation)
{
    return profile.trace.isModelled() ? ofLibrary(profile, cancellation) : ofSlices(profile.trace, cancellation);
}

std::optional<std::size_t> Disassembly::lineOf(const Slice &slice) const
{
    std::optional<std::size_t> previous;
    for (std::size_t line = 0; slice.address != 0 && line < lines.size(); ++line) {
        if (lines[line].address == slice.address)
            return isOfReturnAddresses ? previous : line;
        previous = lines[line].address != 0 ? line : previous;
    }
    return std::nullopt;
}

std::uint32_t Disassembly::sliceAddressOf(std::size_t line) const
{
    if (!isOfReturnAddresses || lines[line].address == 0)
        return lines[line].address;
    while (++line < lines.size() && lines[line].address == 0) {
    }
    return line < lines.size() ? lines[line].address : 0;
}

} // namespace oplab
