#include "finding_log.h"

namespace oplab::sim {

namespace {

std::uintptr_t numberOf(const void *address)
{
    return reinterpret_cast<std::uintptr_t>(address);
}

} // namespace

void FindingLog::stop(const char *kind, const Actor &actor, const Fault &fault)
{
    sendEvent(eventFor(kind, Gravity::Error, actor, fault));
    stopJob();
}

Json FindingLog::counts() const
{
    Json counts = Json::array();
    for (const Count &count : m_counts)
        counts.push_back(count.instructions);
    return counts;
}

Json FindingLog::eventFor(const char *kind, Gravity gravity, const Actor &actor, const Fault &fault)
{
    // A call that is still under way has its callers on the stack, which helps if it was made from a system header.
    CallStack stack = currentCallStack();
    if (std::ranges::count(stack, numberOf(actor.callSite)) == 0)
        stack = {numberOf(actor.callSite)};
    Json event = findingEvent(kind, gravity == Gravity::Error, fault.message, stack);
    event.update({{"core", actor.core}, {"step", actor.step}});
    if (fault.advice)
        appendSentence(event, *fault.advice);
    if (const std::optional<Place> &place = fault.place)
        event.update({{"buffer", place->name},
                      {"buffer_site", numberOf(place->madeAt)},
                      {"bytes", {place->first, place->last}}});
    return event;
}

void FindingLog::send(const char *kind, Gravity gravity, const Actor &actor, const Fault &fault,
                      const Actor *other) const
{
    Json event = eventFor(kind, gravity, actor, fault);
    event["number"] = m_counts.size() - 1;
    if (other != nullptr)
        event["other"] = {{"site", numberOf(other->callSite)}, {"core", other->core}, {"step", other->step}};
    sendEvent(event);
}

} // namespace oplab::sim
