#include "finding_times.h"

namespace oplab {

namespace {

/// Flags share their step with the instruction after them, so the line decides among them.
std::optional<std::size_t> recordOf(const Workload &workload, const Schedule &schedule, int core,
                                    std::uint64_t step, const SourceLocation &location)
{
    std::optional<std::size_t> last;
    std::optional<std::size_t> onLine;
    for (std::size_t index = 0; index < workload.records.size(); ++index) {
        const sim::WorkRecord &record = workload.records[index];
        if (std::cmp_not_equal(record.block, core) || record.step > step || !schedule.placements[index].isReached())
            continue;
        const std::vector<SourceLocation> &stack = workload.sites[record.site].stack;
        const bool isOnLine =
            !stack.empty() && stack.front().line == location.line && stack.front().file == location.file;
        const bool isThatStep = record.step == step || record.kind == sim::WorkRecord::Kind::Scalar
                                || record.kind == sim::WorkRecord::Kind::Await;
        last = index;
        onLine = isOnLine && isThatStep ? last : onLine;
    }
    return onLine ? onLine : last;
}

} // namespace

Json findingTimes(const std::vector<Finding> &findings, const Workload &workload, const Schedule &schedule,
                  const Latencies &latencies)
{
    Json times = Json::array();
    for (const Finding &finding : findings) {
        const auto add = [&](int core, std::uint64_t step, const SourceLocation &location) {
            if (const std::optional<std::size_t> index = recordOf(workload, schedule, core, step, location))
                times.push_back({{"us", latencies.microseconds(schedule.placements[*index].start)},
                                 {"block", core},
                                 {"step", workload.records[*index].step},
                                 {"address", workload.sites[workload.records[*index].site].address},
                                 {"kind", finding.kind},
                                 {"place", shortLocation(location)},
                                 {"message", finding.fullMessage()}});
        };
        if (!finding.facts || !finding.suppressedFor.isEmpty())
            continue;
        add(finding.facts->core, finding.facts->step, finding.location);
        if (const auto &other = finding.facts->other)
            add(other->core, other->step, other->location);
    }
    return times;
}

} // namespace oplab
