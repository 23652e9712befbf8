#pragma once

#include "event_batch.h"
#include "trace.h"

#include <QHash>
#include <memory>

#include <mutex>
#include <string_view>

namespace oplab {

/// Millionths of the file's unit. Epoch times in picoseconds do not fit in 64 bits.
__extension__ using FineTime = __int128;

/// Reads a JSON number, or a string that holds one, with no floating point on the way.
std::optional<FineTime> parseTime(std::string_view token);

/// Thrown when a time lies too far from the first for ticks of a picosecond.
struct NeedsCoarseTicks : std::exception
{
};

/// The lanes and labels that a trace's parsers have met, each under one number.
struct EventNames
{
    struct Lane
    {
        std::size_t part = 0;
        QString pid;
        QString tid;
        bool isCounter = false;
    };

    /// By a hash of the texts.
    using Numbers = QHash<std::uint64_t, std::uint32_t>;

    /// Ticks are then thousandths of the unit, and otherwise millionths.
    bool isCoarse = false;
    std::mutex mutex;
    std::optional<FineTime> origin;
    std::vector<Lane> lanes;
    std::vector<Label> labels;
    Numbers laneNumbers;
    Numbers labelNumbers;
};

/// Turns the JSON of Chrome trace events into an EventBatch. For use by one thread.
class EventParser
{
public:
    /// The memory after each text that it is given must be readable for this many bytes.
    static constexpr std::size_t padding = 64;

    EventParser(EventNames &names, std::size_t part);
    ~EventParser();
    EventParser(const EventParser &) = delete;
    EventParser &operator=(const EventParser &) = delete;

    /// `offset` is that of the text. Each returns false if the JSON is malformed; parseArray() then leaves part of
    /// the events in the batch.
    bool parseArray(std::string_view text, std::uint64_t offset, EventBatch &batch);
    bool parseEvent(std::string_view text, std::uint64_t offset, EventBatch &batch);

private:
    class Implementation;
    std::unique_ptr<Implementation> m_implementation;
};

} // namespace oplab
