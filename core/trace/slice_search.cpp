#include "slice_search.h"

#include "json_stream.h"

#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace oplab {
namespace {

void sortByStart(const Trace &trace, std::vector<SliceRef> &slices)
{
    std::ranges::sort(slices, {}, [&](SliceRef ref) { return std::pair(trace.slice(ref).start, ref); });
}

} // namespace

LabelSet labelsMatching(const Trace &trace, const SearchTerms &terms)
{
    static const QRegularExpression lineNumber(R"(:\d+\s*$)");
    const QString escaped = QRegularExpression::escape(terms.text.trimmed());
    const QRegularExpression pattern(terms.matchesWholeWord            ? R"((?<!\w))" + escaped + R"((?!\w))"
                                     : terms.text.contains(lineNumber) ? escaped + R"((?!\d))"
                                                                       : escaped,
                                     terms.matchesCase ? QRegularExpression::NoPatternOption
                                                       : QRegularExpression::CaseInsensitiveOption);
    // Else "add" would find every instruction of add.cpp.
    const bool namesLine = terms.text.contains(u'.') || terms.text.contains(u':');
    LabelSet matching;
    for (const Label &label : trace.labels)
        matching.push_back(label.title().contains(pattern) || (namesLine && label.flag.contains(pattern))
                           || (namesLine && std::ranges::any_of(label.stack, [&](const SourceLocation &location) {
                                   return (location.file + u':' + toText(location.line)).contains(pattern);
                               })));
    return matching;
}

std::vector<SliceRef> slicesOf(const Trace &trace, const LabelSet &labels, const std::vector<std::uint32_t> &tracks,
                               const Cancellation &cancellation)
{
    std::vector<SliceRef> found;
    trace.forEachRow(tracks, [&](SliceRef ref, const Row &row) {
        cancellation.throwIfRequested();
        for (; ref.index < row.slices().size(); ++ref.index) {
            if (labels[row.slices()[ref.index].label])
                found.push_back(ref);
        }
    });
    sortByStart(trace, found);
    return found;
}

std::vector<SliceRef> slicesAround(const Trace &trace, const Group &group, Tick time, std::size_t count)
{
    std::vector<SliceRef> found;
    trace.forEachRow(group.tracks, [&](SliceRef ref, const Row &row) {
        const std::size_t middle = row.countStartingBefore(time);
        for (ref.index = static_cast<std::uint32_t>(middle - std::min(middle, count));
             ref.index < std::min(middle + count, row.slices().size()); ++ref.index)
            found.push_back(ref);
    });
    sortByStart(trace, found);
    const auto middle =
        std::ranges::lower_bound(found, time, {}, [&](SliceRef ref) { return trace.slice(ref).start; });
    const auto reach = static_cast<std::ptrdiff_t>(count);
    return {middle - std::min(middle - found.begin(), reach), middle + std::min(found.end() - middle, reach)};
}

std::optional<SliceRef> sliceOfStep(const Trace &trace, std::uint64_t address, std::uint64_t number, int block)
{
    const auto core =
        static_cast<std::size_t>(block % std::max(static_cast<int>(numberIn(trace.model, "cores")), 1));
    if (!trace.isModelled() || core >= trace.groups.size())
        return std::nullopt;
    std::vector<SliceRef> calls;
    trace.forEachRow(trace.groups[core].tracks, [&](SliceRef ref, const Row &row) {
        for (; row.kind() == SliceKind::Work && ref.index < row.slices().size(); ++ref.index) {
            if (row.slices()[ref.index].address == address)
                calls.push_back(ref);
        }
    });
    sortByStart(trace, calls);
    const auto argumentOf = [&](SliceRef ref, const char *key) {
        return numberIn(memberOf(eventOf(trace, ref), "args"), key);
    };
    // A stretch of scalar accesses is one slice, with the number of its first.
    const auto after = std::ranges::upper_bound(calls, static_cast<double>(number), {},
                                                [&](SliceRef ref) { return argumentOf(ref, "step"); });
    if (after == calls.begin())
        return std::nullopt;
    const SliceRef found = after[-1];
    const bool mayStandForIt = trace.tracks[found.track].name == "SCALAR" && argumentOf(found, "block") == block
                               && (after != calls.end() || !memberOf(trace.model, "cut_at_cycle").is_number());
    return argumentOf(found, "step") == static_cast<double>(number) || mayStandForIt ? std::optional(found)
                                                                                     : std::nullopt;
}

} // namespace oplab
