#include "critical_path.h"

#include "pipes.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

namespace oplab {
namespace {

/// Of the slices that start before `time` and end by `time + slack`, the one that ends last. Work wins a tie.
/// Waits have a slack of their own, and count only if there is one.
template <typename Tracks>
std::optional<SliceRef> lastEnded(const Trace &trace, const Tracks &tracks, Tick time, Tick slack,
                                  std::optional<Tick> waitSlack)
{
    std::optional<SliceRef> best;
    std::pair<Tick, bool> bestRank;
    trace.forEachRow(tracks, [&](SliceRef ref, const Row &row) {
        // A block ends with its last set, which nothing may wait for.
        const bool takesSets = trace.isModelled() && waitSlack && std::size(tracks) > 1;
        if ((row.kind() == SliceKind::Set && !takesSets) || (row.kind() == SliceKind::Wait && !waitSlack))
            return;
        std::size_t count =
            row.countEndingBefore(time + (row.kind() == SliceKind::Wait ? waitSlack.value_or(0) : slack) + 1);
        if (count > 0 && row.slices()[count - 1].start >= time)
            count = row.countStartingBefore(time);
        if (count == 0)
            return;
        ref.index = static_cast<std::uint32_t>(count - 1);
        if (const std::pair rank(row.slices()[ref.index].end, row.kind() == SliceKind::Work);
            !best || rank > bestRank) {
            best = ref;
            bestRank = rank;
        }
    });
    return best;
}

/// Of the work that has started before `time` and not ended before it, the latest.
std::optional<SliceRef> runningWork(const Trace &trace, std::uint32_t track, Tick time)
{
    std::optional<SliceRef> best;
    trace.forEachRow(std::array{track}, [&](SliceRef ref, const Row &row) {
        const std::size_t count = row.kind() == SliceKind::Work ? row.countStartingBefore(time) : 0;
        ref.index = static_cast<std::uint32_t>(count - 1);
        if (count > 0 && trace.slice(ref).end >= time
            && (!best || trace.slice(ref).start > trace.slice(*best).start))
            best = ref;
    });
    return best;
}

/// What let a slice start at `time`.
std::optional<SliceRef> predecessorOf(const Trace &trace, SliceRef ref, Tick time)
{
    const Group &core = trace.groups[trace.tracks[ref.track].group];
    const Tick slack = trace.tolerance();
    if (trace.label(ref).startsOnIssue)
        return runningWork(trace, core.tracks.front(), time);
    const std::optional<SliceRef> before = lastEnded(trace, std::array{ref.track}, time, slack, slack);
    if (before && trace.slice(*before).end >= time - slack)
        return before;
    // A transfer can start while the last bytes of the one before are on their way.
    if (const std::optional<SliceRef> running = runningWork(trace, ref.track, time))
        return running;
    // Another pipe's wait that ends a moment later may be the very one that this releases.
    return lastEnded(trace, core.tracks, time, slack, 0);
}

/// The set, or the work, that ended a wait. Nothing if it was not held up.
std::optional<SliceRef> releaserOf(const Trace &trace, SliceRef wait)
{
    const Slice &slice = trace.slice(wait);
    const Label &label = trace.label(wait);
    const Track &track = trace.tracks[wait.track];
    std::optional<SliceRef> releaser;
    if (const std::span<const Flow> flows = trace.flowsTo(wait); !flows.empty())
        releaser = flows.front().from;
    else if (label.name == "SYNC_ALL")
        releaser = lastEnded(trace, trace.allTracks(), slice.end, 0, std::nullopt);
    else if (label.name == "BAR" && label.flag != "PIPE:ALL")
        releaser = lastEnded(trace, std::array{wait.track}, slice.end, trace.tolerance(), std::nullopt);
    else if (label.name == "BAR")
        releaser = lastEnded(trace, trace.groups[track.group].tracks, slice.end, trace.tolerance(), std::nullopt);
    for (const std::uint32_t other : trace.groups[track.group].tracks) {
        if (label.name == "QUEUE_FULL" && trace.tracks[other].name.startsWith(label.flag.section(u':', 1))) {
            releaser = lastEnded(trace, std::array{other}, slice.end, 0, 0);
            if (!releaser || trace.slice(*releaser).end < slice.end)
                releaser = runningWork(trace, other, slice.end);
        }
    }
    return releaser && trace.slice(*releaser).end > slice.start && trace.slice(*releaser).start < slice.end
               ? releaser
               : std::nullopt;
}

/// One step back from the part of a slice before `until`.
struct Link
{
    TickRange own;
    std::optional<SliceRef> earlier;
};

Link linkOf(const Trace &trace, SliceRef ref, Tick until)
{
    const Slice &slice = trace.slice(ref);
    const SliceKind kind = trace.label(ref).kind;
    until = std::min(until, slice.end);
    if (const std::optional<SliceRef> releaser = kind == SliceKind::Wait ? releaserOf(trace, ref) : std::nullopt;
        releaser && trace.slice(*releaser).start < until)
        return {{std::min(trace.slice(*releaser).end, until), until}, releaser};
    // The vendor draws work from its issue on, but a pipe ends it in order. What ended meanwhile held it up.
    if (kind == SliceKind::Work && !trace.isModelled()) {
        const std::optional<SliceRef> ahead =
            lastEnded(trace, std::array{ref.track}, slice.start, until - slice.start, std::nullopt);
        if (ahead && trace.slice(*ahead).end > slice.start)
            return {{trace.slice(*ahead).end, until}, ahead};
    }
    // msopgen draws a set from its issue on, and not only the cycle in which it goes off.
    const bool isLongSet = kind == SliceKind::Set && !trace.isModelled() && slice.duration() > trace.tolerance();
    const Tick start = std::min(isLongSet ? until - 1 : slice.start, until);
    return {{start, until}, predecessorOf(trace, ref, start)};
}

} // namespace

std::vector<PathStep> findCriticalPath(const Trace &trace, const Cancellation &cancellation)
{
    // In a damaged trace, flows may form a loop.
    constexpr int mostStepsInPlace = 64;
    std::vector<PathStep> path;
    Tick until = std::numeric_limits<Tick>::max() / 2;
    std::optional<SliceRef> current =
        trace.hasPipes ? lastEnded(trace, trace.allTracks(), until, 0, 0) : std::nullopt;
    for (int inPlace = 0; current && inPlace < mostStepsInPlace && path.size() < trace.sliceCount;) {
        cancellation.throwIfRequested();
        const Link link = linkOf(trace, *current, until);
        if (link.own.length() > 0)
            path.push_back({*current, link.own});
        inPlace = std::exchange(until, link.own.start) == link.own.start ? inPlace + 1 : 0;
        current = link.earlier;
    }
    std::ranges::reverse(path);
    return path;
}

std::optional<SliceRef> awaitedWork(const Trace &trace, SliceRef wait)
{
    constexpr int longestChain = 64;
    std::optional<SliceRef> current = trace.hasPipes ? releaserOf(trace, wait) : std::nullopt;
    Tick until = trace.slice(wait).end;
    for (int step = 0; current && trace.label(*current).kind != SliceKind::Work; ++step) {
        const Link link = linkOf(trace, *current, until);
        until = link.own.start;
        current = step < longestChain ? link.earlier : std::nullopt;
    }
    return current;
}

QString describeSlice(const Trace &trace, SliceRef slice)
{
    const Label &label = trace.label(slice);
    const QString text = Tr::tr("%1 on %2", label.title(), trace.tracks[slice.track].name);
    return label.stack.empty() ? text : Tr::tr("%1, at %2", text, shortLocation(label.location()));
}

QString explainSync(const Trace &trace, SliceRef slice, const TimeScale &scale)
{
    const Label &label = trace.label(slice);
    const Track &track = trace.tracks[slice.track];
    if (label.kind == SliceKind::Set) {
        const std::span<const Flow> flows = trace.flowsFrom(slice);
        return flows.empty() ? Tr::tr("No wait in the trace takes this flag.")
                             : Tr::tr("It releases %1.", describeSlice(trace, flows.front().to));
    }
    if (label.kind != SliceKind::Wait)
        return {};
    if (!trace.hasPipes)
        return Tr::tr("It waits for another stream or device, which the trace does not link.");
    const std::optional<SliceRef> work = awaitedWork(trace, slice);
    if (!work) {
        if (!releaserOf(trace, slice) && (!trace.flowsTo(slice).empty() || label.name == "BAR"))
            return Tr::tr("It did not have to wait: what it needs was already done.");
        if (label.name == "WAIT_LAUNCH")
            return Tr::tr("The cores are started one after another, and this one waited for its turn.");
        if (label.name == "SYNC_ALL")
            return Tr::tr("This core came last, so this is the barrier's own cost.");
        return label.name.contains("_DEV")
                   ? Tr::tr("It waits for another core's flag, which the trace does not link.")
                   : Tr::tr("The trace does not show what it waited for.");
    }
    const Track &other = trace.tracks[work->track];
    const QString what = other.group == track.group
                             ? describeSlice(trace, *work)
                             : trace.groups[other.group].name + ": " + describeSlice(trace, *work);
    const QString text =
        Tr::tr("%1 waited %2 for %3.", track.name, scale.text(trace.slice(slice).duration()), what);
    if (label.call == "AllocTensor")
        return text + u' ' + Tr::tr("The queue had no free buffer until then.");
    return label.name == "QUEUE_FULL"
               ? text + u' '
                     + Tr::tr("Until then the instruction queue of %1 was full.", label.flag.section(u':', 1))
               : text;
}

} // namespace oplab
