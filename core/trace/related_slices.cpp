#include "related_slices.h"

#include "critical_path.h"
#include <algorithm>
#include <array>

namespace oplab {
namespace {

constexpr std::size_t mostOfOneKind = 4;

/// The last work on a set's pipe to end before the set goes off.
std::optional<SliceRef> workBefore(const Trace &trace, SliceRef set)
{
    std::optional<SliceRef> last;
    trace.forEachRow(std::array{set.track}, [&](SliceRef ref, const Row &row) {
        const std::size_t count = row.countEndingBefore(trace.slice(set).end + trace.tolerance());
        ref.index = static_cast<std::uint32_t>(count - 1);
        if (row.kind() == SliceKind::Work && count > 0 && (!last || trace.slice(ref).end > trace.slice(*last).end))
            last = ref;
    });
    return last;
}

/// The first work on a wait's pipe to start once the wait is over.
std::optional<SliceRef> workAfter(const Trace &trace, SliceRef wait)
{
    std::optional<SliceRef> first;
    trace.forEachRow(std::array{wait.track}, [&](SliceRef ref, const Row &row) {
        ref.index = static_cast<std::uint32_t>(row.countStartingBefore(trace.slice(wait).end - trace.tolerance()));
        if (row.kind() == SliceKind::Work && ref.index < row.slices().size()
            && (!first || trace.slice(ref).start < trace.slice(*first).start))
            first = ref;
    });
    return first;
}

} // namespace

std::vector<RelatedSlice> slicesRelatedTo(const Trace &trace, SliceRef ref)
{
    std::vector<RelatedSlice> related;
    const auto add = [&](const QString &relation, std::optional<SliceRef> other) {
        if (other && std::ranges::count(related, *other, &RelatedSlice::slice) == 0
            && std::cmp_less(std::ranges::count(related, relation, &RelatedSlice::relation), mostOfOneKind))
            related.push_back({relation, *other});
    };
    const SliceKind kind = trace.hasPipes ? trace.label(ref).kind : SliceKind::Work;
    if (kind == SliceKind::Wait)
        add(Tr::tr("Waited for"), awaitedWork(trace, ref));
    for (const Flow &flow : trace.flowsTo(ref))
        add(kind == SliceKind::Wait ? Tr::tr("Released by") : Tr::tr("Comes from"), flow.from);
    for (const Flow &flow : trace.flowsFrom(ref))
        add(kind == SliceKind::Set ? Tr::tr("Releases") : Tr::tr("Leads to"), flow.to);
    if (kind != SliceKind::Work || !trace.hasPipes)
        return related;

    const Slice &work = trace.slice(ref);
    trace.forEachRow(std::array{ref.track}, [&](SliceRef flag, const Row &row) {
        const bool isWait = row.kind() == SliceKind::Wait;
        const std::size_t middle = row.countEndingBefore(isWait ? work.start : work.end);
        const std::size_t end =
            row.kind() == SliceKind::Work ? 0 : std::min(middle + mostOfOneKind, row.slices().size());
        for (flag.index = static_cast<std::uint32_t>(middle - std::min(middle, mostOfOneKind)); flag.index < end;
             ++flag.index) {
            if (isWait && !trace.flowsTo(flag).empty() && workAfter(trace, flag) == ref)
                add(Tr::tr("Follows"), workBefore(trace, trace.flowsTo(flag).front().from));
            if (!isWait && !trace.flowsFrom(flag).empty() && workBefore(trace, flag) == ref)
                add(Tr::tr("Lets start"), workAfter(trace, trace.flowsFrom(flag).front().to));
        }
    });
    return related;
}

} // namespace oplab
