#pragma once

#include "instruction.h"

#include <deque>
#include <map>

namespace oplab::sim {

/// Pairs the signals that cores send with the waits that they answer.
class Meetings
{
public:
    /// A core and a flag.
    using Inbox = std::pair<std::int32_t, std::int32_t>;
    /// Tells one series of meetings from another.
    using Series = std::array<std::int32_t, 3>;

    Meeting create(std::uint32_t signallers = 1, std::uint32_t waiters = 1)
    {
        return {m_created++, signallers, waiters};
    }

    /// Joins the first meeting of the series that the core has not signalled. The last signal delivers it to `flag`
    /// of the `receivers`, or of the signallers if there are none.
    Meeting signal(const Series &series, std::int32_t core, std::uint32_t signallers, std::int32_t flag,
                   const std::vector<std::int32_t> &receivers = {});

    std::deque<Meeting> &deliveredTo(Inbox inbox) { return m_delivered[inbox]; }
    const std::map<Inbox, std::deque<Meeting>> &delivered() const { return m_delivered; }

    /// By flag, the last CrossCoreSetFlag.
    std::map<std::int32_t, Actor> lastSets;

private:
    struct Open
    {
        Meeting meeting;
        std::vector<std::int32_t> arrived;
    };

    std::uint64_t m_created = 0;
    std::map<Series, std::deque<Open>> m_open;
    std::map<Inbox, std::deque<Meeting>> m_delivered;
};

} // namespace oplab::sim
