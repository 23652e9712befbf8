#include "meetings.h"

namespace oplab::sim {

Meeting Meetings::signal(const Series &series, std::int32_t core, std::uint32_t signallers, std::int32_t flag,
                         const std::vector<std::int32_t> &receivers)
{
    std::deque<Open> &open = m_open[series];
    auto joined = std::partition_point(open.begin(), open.end(), [&](const Open &earlier) {
        return std::ranges::count(earlier.arrived, core) > 0;
    });
    if (joined == open.end())
        joined = open.insert(
            joined,
            {create(signallers, receivers.empty() ? signallers : static_cast<std::uint32_t>(receivers.size())),
             {}});
    joined->arrived.push_back(core);

    const Meeting meeting = joined->meeting;
    if (joined->arrived.size() == meeting.signallers) {
        for (const std::int32_t receiver : receivers.empty() ? joined->arrived : receivers)
            m_delivered[{receiver, flag}].push_back(meeting);
        open.erase(joined);
    }
    return meeting;
}

} // namespace oplab::sim
