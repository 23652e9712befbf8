#include "flows.h"

#include <array>
#include <cmath>
#include <tuple>

namespace oplab {
namespace {

using FlowPoint = EventBatch::FlowPoint;

/// Between pipes a flow joins the ends of a set and a wait of one `flag`. Elsewhere it joins the innermost slices.
std::optional<SliceRef> sliceAt(const Trace &trace, const FlowPoint &point, const QString &flag)
{
    constexpr int mostCandidates = 64;
    const Tick tolerance = trace.tolerance();
    const SliceKind wanted = point.phase == 's' ? SliceKind::Set : SliceKind::Wait;
    std::optional<SliceRef> best;
    std::tuple<bool, bool, Tick> bestDistance;
    trace.forEachRow(std::array{point.lane}, [&](SliceRef ref, const Row &row) {
        if (trace.hasPipes && row.kind() != wanted)
            return;
        const std::vector<Slice> &slices = row.slices();
        ref.index = static_cast<std::uint32_t>(row.countEndingBefore(point.time - tolerance));
        for (int tried = 0; tried < mostCandidates && ref.index < slices.size()
                            && slices[ref.index].start <= point.time + tolerance;
             ++tried, ++ref.index) {
            const Slice &slice = slices[ref.index];
            const std::tuple distance(!flag.isEmpty() && trace.labels[slice.label].flag != flag,
                                      !trace.hasPipes && (point.time < slice.start || point.time > slice.end),
                                      std::abs((trace.hasPipes ? slice.end : slice.start) - point.time));
            if (!best || distance <= bestDistance) {
                best = ref;
                bestDistance = distance;
            }
        }
    });
    return best;
}

void pairFlags(Trace &trace, const Group &core)
{
    std::map<QString, std::array<std::vector<SliceRef>, 2>> byFlag;
    trace.forEachRow(core.tracks, [&](SliceRef ref, const Row &row) {
        for (; row.kind() != SliceKind::Work && ref.index < row.slices().size(); ++ref.index) {
            if (const Label &label = trace.label(ref);
                !label.flag.isEmpty() && (label.name == "SET_FLAG" || label.name == "WAIT_FLAG"))
                byFlag[label.flag][label.kind == SliceKind::Wait ? 1 : 0].push_back(ref);
        }
    });
    for (auto &[flag, sides] : byFlag) {
        for (std::vector<SliceRef> &side : sides)
            std::ranges::sort(side, {}, [&](SliceRef ref) { return trace.slice(ref).end; });
        for (std::size_t index = 0; index < std::min(sides[0].size(), sides[1].size()); ++index)
            trace.flowsByEnd.push_back({sides[0][index], sides[1][index]});
    }
}

} // namespace

void connectFlows(Trace &trace, std::vector<FlowPoint> points, ProblemCounts &problems,
                  const Cancellation &cancellation)
{
    if (points.empty() && trace.hasPipes) {
        for (const Group &core : trace.groups)
            pairFlags(trace, core);
    }
    std::ranges::sort(points, {},
                      [](const FlowPoint &point) { return std::tuple(point.key, point.time, point.phase != 's'); });
    for (std::size_t first = 0, end = 0; first < points.size(); first = end) {
        cancellation.throwIfRequested();
        for (end = first + 1; end < points.size() && points[end].key == points[first].key;)
            ++end;
        // Two clocks, or rounding, can put an end before its start.
        if (end - first == 2 && points[first + 1].phase == 's')
            std::swap(points[first], points[first + 1]);
        bool isJoined = false;
        for (std::size_t index = first; index < end; ++index) {
            const bool goesOn = index + 1 < end && points[index].phase != 'f' && points[index + 1].phase != 's';
            const std::optional<SliceRef> to = goesOn ? sliceAt(trace, points[index + 1], {}) : std::nullopt;
            const std::optional<SliceRef> from =
                to ? sliceAt(trace, points[index], trace.label(*to).flag) : std::nullopt;
            if (to && from)
                trace.flowsByEnd.push_back({*from, *to});
            else if (!isJoined)
                problems.add(EventProblem::LooseFlow, points[index].offset);
            isJoined = from.has_value();
        }
    }
    points = {};
    trace.flowsByStart = trace.flowsByEnd;
    std::ranges::sort(trace.flowsByEnd, {}, &Flow::to);
    std::ranges::sort(trace.flowsByStart, {}, &Flow::from);
}

} // namespace oplab
