#pragma once

#include "row.h"

#include <QString>

#include <algorithm>
#include <cstdint>
#include <map>
#include <vector>

namespace oplab {

/// Why an event was left out, or is not as it was written.
enum class EventProblem : std::uint8_t {
    Malformed,
    Truncated,
    NoTime,
    UnknownPhase,
    CounterWithoutValue,
    NegativeDuration,
    BeginWithoutEnd,
    EndWithoutBegin,
    TooDeep,
    LooseFlow,
};

struct ProblemCounts
{
    struct Entry
    {
        std::size_t count = 0;
        std::uint64_t firstOffset = 0;
    };
    std::map<EventProblem, Entry> entries;

    void add(EventProblem problem, std::uint64_t offset, std::size_t count = 1)
    {
        Entry &entry = entries[problem];
        entry.firstOffset = entry.count == 0 ? offset : std::min(entry.firstOffset, offset);
        entry.count += count;
    }

    void add(const ProblemCounts &more)
    {
        for (const auto &[problem, entry] : more.entries)
            add(problem, entry.firstOffset, entry.count);
    }
};

/// The events of a stretch of a file. Times count from EventNames::origin.
struct EventBatch
{
    struct Complete
    {
        Slice slice;
        std::uint32_t lane = 0;
    };
    /// A B or an E.
    struct Boundary
    {
        Slice slice;
        /// A hash of its id, or 0.
        std::uint64_t id = 0;
        std::uint32_t lane = 0;
        bool isEnd = false;
    };
    struct FlowPoint
    {
        /// A hash of its part, category and id.
        std::uint64_t key = 0;
        Tick time = 0;
        std::uint64_t offset = 0;
        std::uint32_t lane = 0;
        char phase = 's';
    };
    struct Sample
    {
        /// Its pid is the process, and its tid the counter's name.
        std::uint32_t lane = 0;
        Tick time = 0;
        double value = 0;
    };
    struct Metadata
    {
        std::uint32_t lane = 0;
        QString name;
        QString value;
    };

    std::vector<Complete> slices;
    std::vector<Boundary> boundaries;
    std::vector<FlowPoint> flowPoints;
    std::vector<Sample> samples;
    std::vector<Metadata> metadata;
    ProblemCounts problems;
};

} // namespace oplab
