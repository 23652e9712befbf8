#pragma once

#include "event_parser.h"
#include "support/task.h"

#include <limits>

namespace oplab {

/// Gathers a trace's events, and then arranges them into groups, tracks and rows.
class TraceBuilder
{
public:
    TraceBuilder(const std::vector<TracePart> &parts, bool isCoarse);

    EventNames &names() { return m_names; }
    /// For one thread at a time, in the order of the file.
    void add(const EventBatch &batch);
    /// The top object's members other than the events.
    void addHeader(const Json &header) { m_header.update(header); }
    void noteMissingEnd(const QString &path);

    /// Throws Error if there was no event at all.
    Trace finish(const Cancellation &cancellation);

private:
    struct LaneEvents
    {
        std::vector<Slice> slices;
        std::vector<EventBatch::Boundary> boundaries;
        std::vector<Counter::Point> points;
        std::optional<std::uint32_t> track;
    };

    LaneEvents &lane(std::uint32_t number);
    void addSlice(LaneEvents &events, Slice slice);
    void pairBoundaries(LaneEvents &events);
    void findDialect();
    /// Gives each track's slices, in no order.
    std::vector<std::vector<Slice>> makeTracks();
    void addCounter(const QString &name, std::uint32_t group, std::vector<Counter::Point> points);
    void describeProblems();

    EventNames m_names;
    Trace m_trace;
    Json m_header = Json::object();
    std::vector<LaneEvents> m_lanes;
    std::vector<EventBatch::FlowPoint> m_flowPoints;
    std::vector<EventBatch::Metadata> m_metadata;
    ProblemCounts m_problems;
    TickRange m_extent{std::numeric_limits<Tick>::max(), std::numeric_limits<Tick>::min()};
    /// Counts an end that lies before its start as it is written.
    Tick m_writtenEnd = std::numeric_limits<Tick>::min();
};

} // namespace oplab
