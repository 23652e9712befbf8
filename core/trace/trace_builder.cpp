#include "trace_builder.h"

#include "flows.h"
#include "json_stream.h"
#include "pipes.h"
#include "stacking.h"
#include "support/parallel.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <set>
#include <tuple>
#include <utility>

namespace oplab {
namespace {

/// What the metadata says of a process or a thread.
struct Description
{
    QString name;
    QString note;
    std::optional<double> order;
};

/// So that core10 comes after core9.
QString naturalKey(const QString &name)
{
    static const QRegularExpression pieces(R"((\d+)|\D+)");
    QString key;
    for (const QRegularExpressionMatch &piece : pieces.globalMatch(name))
        key += piece.capturedLength(1) > 0 ? piece.captured().rightJustified(20, u'0') : piece.captured();
    return key;
}

QString problemText(EventProblem problem, std::size_t count)
{
    switch (problem) {
    case EventProblem::Malformed: return Tr::tr("Events that are not valid JSON objects, left out: %1", count);
    case EventProblem::Truncated: return Tr::tr("The file is cut off inside an event. All before it is shown");
    case EventProblem::NoTime: return Tr::tr("Events with no usable ts or dur, left out: %1", count);
    case EventProblem::UnknownPhase:
        return Tr::tr("Events whose ph is none of X, B, E, M, C, s, t and f, left out: %1", count);
    case EventProblem::CounterWithoutValue: return Tr::tr("Counter events with no number, left out: %1", count);
    case EventProblem::NegativeDuration:
        return Tr::tr("Slices with a negative duration, shown with none: %1", count);
    case EventProblem::BeginWithoutEnd: return Tr::tr("B events that no E ends, left out: %1", count);
    case EventProblem::EndWithoutBegin: return Tr::tr("E events that no B begins, left out: %1", count);
    case EventProblem::TooDeep:
        return Tr::tr("Slices that overlap more than the limit of %1 others in their lane, left out: %2", rowLimit,
                      count);
    case EventProblem::LooseFlow: break;
    }
    return Tr::tr("Flow events that lack their other end or a slice, not drawn: %1", count);
}

} // namespace

TraceBuilder::TraceBuilder(const std::vector<TracePart> &parts, bool isCoarse) : m_names{isCoarse}
{
    m_trace.parts = parts;
    m_trace.ticksPerUnit = isCoarse ? 1000 : 1'000'000;
}

TraceBuilder::LaneEvents &TraceBuilder::lane(std::uint32_t number)
{
    if (number >= m_lanes.size())
        m_lanes.resize(number + 1);
    return m_lanes[number];
}

void TraceBuilder::addSlice(LaneEvents &events, Slice slice)
{
    m_writtenEnd = std::max(m_writtenEnd, slice.end);
    if (slice.end < slice.start) {
        m_problems.add(EventProblem::NegativeDuration, slice.offset);
        slice.end = slice.start;
    }
    m_extent = {std::min(m_extent.start, slice.start), std::max(m_extent.end, slice.end)};
    events.slices.push_back(slice);
}

void TraceBuilder::add(const EventBatch &batch)
{
    for (const EventBatch::Complete &event : batch.slices)
        addSlice(lane(event.lane), event.slice);
    for (const EventBatch::Boundary &event : batch.boundaries)
        lane(event.lane).boundaries.push_back(event);
    for (const EventBatch::Sample &sample : batch.samples)
        lane(sample.lane).points.push_back({sample.time, sample.value});
    m_flowPoints.insert(m_flowPoints.end(), batch.flowPoints.begin(), batch.flowPoints.end());
    m_metadata.insert(m_metadata.end(), batch.metadata.begin(), batch.metadata.end());
    m_problems.add(batch.problems);
}

void TraceBuilder::noteMissingEnd(const QString &path)
{
    m_trace.problems << Tr::tr("%1 ends before its list of events does, so it may be cut off.",
                               QFileInfo(path).fileName());
}

void TraceBuilder::pairBoundaries(LaneEvents &events)
{
    using Boundary = EventBatch::Boundary;
    constexpr std::ptrdiff_t searchedDepth = 256;
    std::vector<Boundary> all = std::move(events.boundaries);
    std::ranges::stable_sort(all, {}, [](const Boundary &event) { return event.slice.start; });
    std::vector<Boundary> open;
    for (const Boundary &event : all) {
        if (!event.isEnd) {
            open.push_back(event);
        } else if (open.empty()) {
            m_problems.add(EventProblem::EndWithoutBegin, event.slice.offset);
        } else {
            // A pipe's flags overlap without nesting, and their ids tell them apart.
            const auto searched = open.rbegin() + std::min(std::ssize(open), searchedDepth);
            const auto same = std::ranges::find(open.rbegin(), searched, event.id, &Boundary::id);
            const auto begin = same != searched ? std::prev(same.base()) : std::prev(open.end());
            begin->slice.end = event.slice.start;
            addSlice(events, begin->slice);
            open.erase(begin);
        }
    }
    for (const Boundary &event : open)
        m_problems.add(EventProblem::BeginWithoutEnd, event.slice.offset);
}

void TraceBuilder::findDialect()
{
    const auto anyLane = [&](auto holds) { return std::ranges::any_of(m_names.lanes, holds); };
    const bool isOperatorTrace = memberOf(m_header, "profilingType") == "op";
    // msopgen says milliseconds, and writes cycles.
    m_trace.countsCycles = !isOperatorTrace && memberOf(m_header, "displayTimeUnit") == "ms"
                           && anyLane([](const EventNames::Lane &lane) { return lane.pid.startsWith("core"); });
    m_trace.hasPipes = isOperatorTrace || m_trace.countsCycles || anyLane([](const EventNames::Lane &lane) {
                           return lane.pid.startsWith("core") && pipeNamed(lane.tid);
                       });
    if (const Json &model = memberOf(memberOf(m_header, "otherData"), "oplab"); model.is_object()) {
        m_trace.model = model;
        m_trace.clockMhz = std::max(numberIn(model, "clock_mhz"), 0.0);
    }
}

std::vector<std::vector<Slice>> TraceBuilder::makeTracks()
{
    std::map<QString, Description> processes;
    std::map<std::pair<QString, QString>, Description> threads;
    for (const EventBatch::Metadata &event : m_metadata) {
        const EventNames::Lane &named = m_names.lanes[event.lane];
        Description &description =
            event.name.startsWith("process_") ? processes[named.pid] : threads[{named.pid, named.tid}];
        if (event.name.endsWith("_name"))
            description.name = event.value;
        else if (event.name.endsWith("_labels"))
            description.note = event.value;
        else if (event.name.endsWith("_sort_index"))
            description.order = event.value.toDouble();
    }

    // Sorted by their keys, which also tell them apart.
    using Key = std::tuple<double, QString, QString>;
    struct PlannedGroup
    {
        Description description;
        std::map<Key, std::pair<QString, std::vector<std::uint32_t>>> lanes;
    };
    std::map<Key, PlannedGroup> plan;
    std::set<std::tuple<QString, QString, QString>> counted;
    for (std::uint32_t number = 0; number < m_lanes.size(); ++number) {
        if (m_lanes[number].slices.empty() && m_lanes[number].points.empty())
            continue;
        const EventNames::Lane &lane = m_names.lanes[number];
        const TracePart &part = m_trace.parts[lane.part];
        Description group = processes[lane.pid];
        // That is for other viewers. Here the ruler says it.
        if (m_trace.isModelled())
            group.note.clear();
        Description track = threads[{lane.pid, lane.tid}];
        Key groupKey{group.order.value_or(0), naturalKey(lane.pid), lane.pid};
        // Cores come first, so that a core's number is its group's.
        if (m_trace.hasPipes && lane.isCounter && !lane.pid.startsWith("core"))
            std::get<0>(groupKey) = std::numeric_limits<double>::max();
        Key trackKey{track.order.value_or(0), naturalKey(lane.tid), lane.tid};
        // In a single core's file a process is a pipe, and its threads only keep overlapping slices apart.
        const bool isPipe = m_trace.hasPipes && !lane.isCounter && lane.pid.toInt() > 0 && !group.name.isEmpty()
                            && !group.name.startsWith("core");
        if (isPipe) {
            track = std::exchange(group, {part.core.isEmpty() ? Tr::tr("core") : part.core});
            groupKey = {0, naturalKey(group.name), {}};
        }
        group.name = group.name.isEmpty() ? lane.pid : group.name;
        track.name = track.name.isEmpty() ? lane.tid : track.name;
        if (m_trace.hasPipes && !lane.isCounter)
            trackKey = {pipeOrder(track.name), naturalKey(track.name), track.name};
        if (lane.isCounter)
            std::get<0>(trackKey) = std::numeric_limits<double>::max();
        else
            counted.emplace(isPipe ? part.core : QString(), lane.pid, lane.tid);
        plan[groupKey].description = group;
        plan[groupKey].lanes[trackKey].first = track.name;
        plan[groupKey].lanes[trackKey].second.push_back(number);
    }
    m_trace.laneCount = counted.size();

    std::vector<std::vector<Slice>> slices;
    for (const auto &[groupKey, planned] : plan) {
        const auto group = static_cast<std::uint32_t>(m_trace.groups.size());
        m_trace.groups.push_back({planned.description.name, planned.description.note});
        for (const auto &[trackKey, entry] : planned.lanes) {
            std::vector<Slice> merged;
            std::vector<Counter::Point> points;
            for (const std::uint32_t number : entry.second) {
                LaneEvents events =
                    std::exchange(m_lanes[number], {.track = static_cast<std::uint32_t>(m_trace.tracks.size())});
                points.insert(points.end(), events.points.begin(), events.points.end());
                if (merged.empty())
                    merged = std::move(events.slices);
                else
                    merged.insert(merged.end(), events.slices.begin(), events.slices.end());
            }
            if (merged.empty()) {
                addCounter(entry.first, group, std::move(points));
                continue;
            }
            m_trace.groups.back().tracks.push_back(static_cast<std::uint32_t>(m_trace.tracks.size()));
            m_trace.tracks.push_back({entry.first, group});

            slices.push_back(std::move(merged));
        }
    }
    return slices;
}

void TraceBuilder::addCounter(const QString &name, std::uint32_t group, std::vector<Counter::Point> points)
{
    std::ranges::stable_sort(points, {}, &Counter::Point::time);
    Counter counter{name, group, std::move(points)};
    for (std::size_t index = 0; Counter::Point & point : counter.points) {
        point.time -= m_extent.start;
        if (index++ % Counter::pointsPerPeak == 0)
            counter.peaks.push_back(point.value);
        counter.peaks.back() = std::max(counter.peaks.back(), point.value);
        counter.least = std::min(counter.least, point.value);
        counter.most = std::max(counter.most, point.value);
    }
    if (name == "AI Core Freq MHz")
        m_trace.clockMhz = counter.most;
    m_trace.groups[group].counters.push_back(static_cast<std::uint32_t>(m_trace.counters.size()));
    m_trace.counters.push_back(std::move(counter));
}

void TraceBuilder::describeProblems()
{
    for (const auto &[problem, entry] : m_problems.entries) {
        std::uint64_t place = entry.firstOffset;
        auto part = m_trace.parts.begin();
        for (; place >= part->size; ++part)
            place -= part->size;
        m_trace.problems << Tr::tr("%1 (%2, from line %3, byte %4).", problemText(problem, entry.count),
                                   QFileInfo(part->path).fileName(), JsonStream(*part).lineOf(place), place);
        m_trace.unreadCount += problem == EventProblem::NegativeDuration ? 0 : entry.count;
    }
}

Trace TraceBuilder::finish(const Cancellation &cancellation)
{
    if (m_names.lanes.empty() && !m_problems.entries.empty()
        && !m_problems.entries.contains(EventProblem::Truncated))
        throw Error(Tr::tr("%1 is not a trace: none of its items is an event that can be read.",
                           m_trace.parts.front().path));
    m_lanes.resize(m_names.lanes.size());
    for (LaneEvents &events : m_lanes)
        pairBoundaries(events);
    if (m_extent.start > m_extent.end) {
        // With no slices, the counters give the extent.
        for (const LaneEvents &events : m_lanes) {
            for (const Counter::Point &point : events.points)
                m_extent = {std::min(m_extent.start, point.time), std::max(m_extent.end, point.time)};
        }
        m_extent = m_extent.start > m_extent.end ? TickRange() : m_extent;
        m_writtenEnd = m_extent.end;
    }
    m_trace.span = std::max<Tick>(m_writtenEnd - m_extent.start, 0);
    m_trace.labels = std::move(m_names.labels);
    findDialect();

    std::vector<std::vector<Slice>> slices = makeTracks();
    std::vector<ProblemCounts> problems(slices.size());
    parallelFor(slices.size(), [&](std::size_t track, std::size_t) {
        cancellation.throwIfRequested();
        m_trace.tracks[track].rows =
            stackIntoRows(std::move(slices[track]), m_trace.labels, m_extent, problems[track]);
    });
    for (const ProblemCounts &ofTrack : problems)
        m_problems.add(ofTrack);
    m_trace.forEachRow(m_trace.allTracks(),
                       [this](SliceRef, const Row &row) { m_trace.sliceCount += row.slices().size(); });

    std::erase_if(m_flowPoints, [&](EventBatch::FlowPoint &point) {
        const std::optional<std::uint32_t> track = m_lanes[point.lane].track;
        if (!track)
            m_problems.add(EventProblem::LooseFlow, point.offset);
        point.lane = track.value_or(0);
        point.time -= m_extent.start;
        return !track;
    });
    connectFlows(m_trace, std::move(m_flowPoints), m_problems, cancellation);
    describeProblems();
    return std::move(m_trace);
}

} // namespace oplab
