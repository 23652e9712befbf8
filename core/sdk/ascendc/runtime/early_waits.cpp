#include "early_waits.h"

namespace oplab::sim {

std::optional<EarlyWaits::Wait> EarlyWaits::any() const
{
    if (isEmpty())
        return std::nullopt;
    return Wait{m_calls.begin()->first, m_calls.begin()->second};
}

void EarlyWaits::addEarly(const Wait &wait)
{
    m_calls.try_emplace(wait.flag, wait.call);
    obstaclesOf(wait.flag.to).insert(wait.flag);
}

std::optional<EarlyWaits::Wait> EarlyWaits::noteSet(Flag flag)
{
    const Obstacles ofSet = obstaclesOf(flag.from);
    const auto early = m_calls.find(flag);
    if (early == m_calls.end()) {
        m_ofSets.try_emplace(flag, ofSet);
        return std::nullopt;
    }
    if (ofSet.contains(flag))
        return Wait{flag, early->second};

    // What was behind the wait is now behind whatever holds up its flag.
    const auto replace = [&](Obstacles &obstacles) {
        if (obstacles.erase(flag) > 0)
            obstacles.insert(ofSet.begin(), ofSet.end());
    };
    std::ranges::for_each(m_ofPipes, replace);
    for (auto &entry : m_ofSets)
        replace(entry.second);
    m_calls.erase(early);
    if (isEmpty())
        m_ofSets.clear();
    return std::nullopt;
}

std::optional<EarlyWaits::Wait> EarlyWaits::noteWait(Flag flag)
{
    Obstacles &obstacles = obstaclesOf(flag.to);
    if (auto set = m_ofSets.extract(flag))
        obstacles.merge(set.mapped());
    // The scalar unit issues everything, so it cannot wait for what is yet to be issued.
    if (flag.to != Pipe::Scalar || obstacles.empty())
        return std::nullopt;
    return Wait{*obstacles.begin(), m_calls.at(*obstacles.begin())};
}

} // namespace oplab::sim
