// What each pipe is sure to come after, from flags, barriers and meetings alone: vector clocks.
#pragma once

#include "instruction.h"

#include <unordered_map>

namespace oplab::sim {

/// An access, with its instruction's number among those of its pipe. These count from 1.
struct Stamp : Actor
{
    std::uint32_t tick = 0;

    /// A stretch of scalar code has one tick, so that a loop's accesses merge.
    bool operator==(const Stamp &other) const
    {
        return tick == other.tick && callSite == other.callSite && core == other.core;
    }
};

class PipeClocks
{
public:
    explicit PipeClocks(std::int32_t coreCount) : m_coreCount(coreCount) {}

    /// For a flag, a barrier or a meeting.
    void synchronise(const Instruction &instruction);
    /// For an instruction that touches data. What follows is about that instruction.
    Stamp begin(const Instruction &instruction);

    /// The last tick of a pipe of its own core that it comes after.
    std::uint32_t knownOf(std::size_t pipe) const { return m_current->own[pipe]; }
    bool comesAfter(const Stamp &earlier) const;
    /// It is a scalar access, and waits for all that the pipe has been given.
    void waitFor(Pipe pipe);

    void endCore(std::int32_t core);

private:
    using Ticks = std::array<std::uint32_t, pipeCount>;

    struct Clock
    {
        Ticks own{};
        /// Only the scalar unit learns of other cores, so of two versions the later knows more.
        std::uint32_t version = 0;
        std::shared_ptr<const std::vector<Ticks>> others;

        void join(const Clock &other);
    };

    struct Flag
    {
        std::uint64_t key = 0;
        Clock clock;
    };

    struct CoreClocks
    {
        Ticks issued{};
        std::array<Clock, pipeCount> known;
        /// Set and not yet waited for, oldest first.
        std::vector<Flag> flags;
    };

    struct OpenMeeting
    {
        std::vector<Ticks> ticks;
        std::uint32_t waited = 0;
    };

    void select(std::int32_t core);
    Clock &clockOf(Pipe pipe);
    /// Once all that the pipe has been given is done.
    const Clock &drained(Pipe pipe, Clock &into);
    void meet(Pipe pipe, const MeetingWork &work);

    std::int32_t m_coreCount;
    std::unordered_map<std::int32_t, CoreClocks> m_cores;
    std::unordered_map<std::uint64_t, OpenMeeting> m_meetings;
    std::int32_t m_coreIndex = -1;
    CoreClocks *m_core = nullptr;
    Clock *m_current = nullptr;
};

} // namespace oplab::sim
