#pragma once

#include "instruction.h"

#include <map>
#include <optional>
#include <set>

namespace oplab::sim {

/// Follows the waits that one core issues before their flags are set. Such a wait holds up its pipe, and every pipe
/// that waits for that one, so the flag must come from elsewhere.
class EarlyWaits
{
public:
    struct Flag
    {
        Pipe from;
        Pipe to;
        std::uint32_t id;

        friend bool operator<(const Flag &a, const Flag &b)
        {
            return std::tie(a.from, a.to, a.id) < std::tie(b.from, b.to, b.id);
        }
    };

    struct Wait
    {
        Flag flag;
        Actor call;
    };

    bool isEmpty() const { return m_calls.empty(); }
    std::optional<Wait> any() const;

    void addEarly(const Wait &wait);
    /// These two take every flag while there is an early wait, and give the wait that can now never end, if any.
    std::optional<Wait> noteSet(Flag flag);
    std::optional<Wait> noteWait(Flag flag);

private:
    /// The early waits that something is behind.
    using Obstacles = std::set<Flag>;

    Obstacles &obstaclesOf(Pipe pipe) { return m_ofPipes[static_cast<std::size_t>(pipe)]; }

    std::map<Flag, Actor> m_calls;
    std::array<Obstacles, pipeCount> m_ofPipes;
    /// Of flags that are set and not yet waited for.
    std::map<Flag, Obstacles> m_ofSets;
};

} // namespace oplab::sim
