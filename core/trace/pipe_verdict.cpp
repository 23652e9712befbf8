#include "pipe_verdict.h"

#include "pipes.h"
#include "verdict_terms.h"

#include <unordered_map>

namespace oplab {
namespace {

using namespace verdict;

class PipeJudge
{
public:
    PipeJudge(const Trace &trace, const ProfileAnalysis &analysis)
        : m_trace(trace), m_analysis(analysis),
          m_core(trace.groups[trace.tracks[analysis.criticalPath.back().slice.track].group])
    {}

    Bottleneck judge()
    {
        splitPath();
        const std::uint32_t busiest = std::ranges::max(m_core.tracks, {}, [&](std::uint32_t track) {
            const QString &name = m_trace.tracks[track].name;
            return std::pair(m_onPath.contains(name) ? m_onPath.at(name) : 0, m_analysis.totals.tracks[track].busy);
        });
        const QString &pipe = m_trace.tracks[busiest].name;
        const double busy = ratio(m_analysis.totals.tracks[busiest].busy, m_trace.span);
        const double overlap = describeCore();
        const double overhead = launchOverhead();
        if (ratio(m_unexplained, m_trace.span) > 0.5) {
            decide("unknown", Tr::tr("No verdict: the trace's slices explain less than half of its time."));
        } else if (overhead > 0.4) {
            decide(
                "launch",
                Tr::tr("Too little work to judge: dispatch and start-up take %1 of the task. Try a larger shape.",
                       percent(overhead)));
        } else if (m_waiting > m_onPath[pipe]) {
            decide("sync", Tr::tr("Bound by synchronisation: barriers and flags are %1 of the critical path.",
                                  percent(ratio(m_waiting, m_trace.span))));
        } else if ((overlap < noticeable || busy < saturated) && takesTurns(busiest)) {
            decide("serial", Tr::tr("The pipes take turns, and %1 takes longest. Two or more buffers for each "
                                    "queue, and several tiles for each core, let them work at once.",
                                    describePipe(pipe)));
        } else if (busy >= saturated) {
            decide("pipe", Tr::tr("Bound by %1, which is busy %2 of the time.", describePipe(pipe), percent(busy)));
            m_result.pipe = pipe;
        } else {
            decide(
                "latency",
                Tr::tr(
                    "No pipe is kept busy; they wait for each other. %1 has the largest part of the critical path.",
                    describePipe(pipe)));
        }
        describeTransfers();
        describeCores();
        describeModel();
        return m_result;
    }

private:
    void decide(const char *kind, const QString &verdict)
    {
        m_result.kind = kind;
        m_result.verdict = verdict;
    }

    static bool isWorker(const QString &pipe)
    {
        const PipeRole role = pipeNamed(pipe).value_or(PipeRole::Other);
        return role != PipeRole::Scalar && role != PipeRole::Other;
    }

    /// Whether overlap could hide a fair part of the critical path behind the busiest pipe.
    bool takesTurns(std::uint32_t busiest) const
    {
        Tick others = 0;
        for (const auto &[name, time] : m_onPath)
            others += isWorker(name) && name != m_trace.tracks[busiest].name ? time : 0;
        return isWorker(m_trace.tracks[busiest].name) && ratio(others, m_trace.span) > 2 * noticeable;
    }

    void splitPath()
    {
        std::vector<Tick> byTrack(m_trace.tracks.size());
        Tick launching = 0;
        // By track and label.
        std::unordered_map<std::uint64_t, std::pair<Tick, SliceRef>> byLabel;
        for (const PathStep &step : m_analysis.criticalPath) {
            m_unexplained -= step.part.length();
            const Label &label = m_trace.label(step.slice);
            (label.kind == SliceKind::Work  ? byTrack[step.slice.track]
             : label.name == u"WAIT_LAUNCH" ? launching
                                            : m_waiting) += step.part.length();
            auto &ofLabel =
                byLabel[std::uint64_t{step.slice.track} * Slice::labelLimit + m_trace.slice(step.slice).label];
            ofLabel = {ofLabel.first + step.part.length(), step.slice};
        }
        for (std::size_t track = 0; track < byTrack.size(); ++track)
            m_onPath[m_trace.tracks[track].name] += byTrack[track];

        std::map<QString, Tick> parts = m_onPath;
        parts[Tr::tr("flags and barriers")] = m_waiting;
        parts[Tr::tr("starting the cores")] = launching;
        parts[Tr::tr("not explained")] = m_unexplained;
        m_result.evidence << Tr::tr("The critical path is %1.", listOf(parts));

        std::map<QString, Tick> byInstruction;
        for (const auto &[key, sum] : byLabel)
            byInstruction[describeSlice(m_trace, sum.second)] += sum.first;
        const auto [name, time] = largestFirst(byInstruction).front();
        m_result.evidence << Tr::tr("Its largest part, %1, is %2.", percent(ratio(time, m_trace.span)), name);
    }

    QString listOf(const std::map<QString, Tick> &parts) const
    {
        QStringList items;
        for (const auto &[name, time] : largestFirst(parts)) {
            if (ratio(time, m_trace.span) >= 0.005 || items.isEmpty())
                items << percent(ratio(time, m_trace.span)) + u' ' + name;
        }
        return items.join(", ");
    }

    /// Returns the share of the time in which transfers and arithmetic overlap.
    double describeCore()
    {
        std::map<QString, Tick> busy;
        std::vector<std::uint32_t> workers;
        for (const std::uint32_t track : m_core.tracks) {
            busy[m_trace.tracks[track].name] = m_analysis.totals.tracks[track].busy;
            if (isWorker(m_trace.tracks[track].name))
                workers.push_back(track);
        }
        const std::vector<Tick> times = concurrencyOf(m_trace, workers, {0, m_trace.span});
        const double overlap = times.size() > 2 ? ratio(m_trace.span - times[0] - times[1], m_trace.span) : 0;
        m_result.evidence
            << Tr::tr("On %1, which ends last, the pipes are busy for %2.", m_core.name, listOf(busy))
            << Tr::tr("Two or more of its transfer and arithmetic pipes work at once for %1 of the time.",
                      percent(overlap));
        return overlap;
    }

    double launchOverhead() const
    {
        const double task = numberIn(m_trace.model, "task_us");
        const std::vector<PathStep> &path = m_analysis.criticalPath;
        const PathStep &first =
            path[path.size() > 1 && m_trace.label(path.front().slice).name == "WAIT_LAUNCH" ? 1 : 0];
        if (task <= 0 || m_trace.clockMhz <= 0 || m_trace.label(first.slice).name != "START_UP")
            return 0;
        return 1
               - (numberIn(m_trace.model, "cycles") / m_trace.clockMhz
                  - ratio(first.part.end, m_trace.ticksPerUnit))
                     / task;
    }

    void describeTransfers()
    {
        constexpr std::uint64_t smallTransfer = 2048;
        for (const RangeTotals::OfPipe &pipe : m_analysis.totals.pipes) {
            const PipeRole role = pipeNamed(pipe.name).value_or(PipeRole::Other);
            if ((role != PipeRole::Load && role != PipeRole::Store) || pipe.bytes == 0 || pipe.count == 0
                || ratio(m_onPath[pipe.name], m_trace.span) < noticeable)
                continue;
            const std::uint64_t mean = pipe.bytes / pipe.count;
            m_result.evidence
                << (mean < smallTransfer
                        ? Tr::tr("%1 moves only %2 bytes per copy on average; larger copies cost less per byte.",
                                 pipe.name, mean)
                        : Tr::tr("%1 moves %2 bytes per copy on average.", pipe.name, mean));
        }
    }

    void describeCores()
    {
        std::vector<Tick> ends;
        for (const Group &core : m_trace.groups) {
            Tick end = -1;
            m_trace.forEachRow(core.tracks,
                               [&](SliceRef, const Row &row) { end = std::max(end, row.slices().back().end); });
            if (end >= 0)
                ends.push_back(end);
        }
        std::ranges::sort(ends);
        if (const double median = ratio(ends[(ends.size() - 1) / 2], m_trace.span); median < 1 - 2 * noticeable)
            m_result.evidence << Tr::tr("The work is uneven: half of the cores are done after %1 of the time.",
                                        percent(median));
    }

    void describeModel()
    {
        const Json &model = m_trace.model;
        if (const double queued = numberIn(model, "memory_queue_share"); queued >= noticeable)
            m_result.evidence << Tr::tr(
                "Transfers spend %1 of their time queued for the memory bandwidth that the cores share.",
                percent(queued));
        else if (numberIn(model, "block_dim") < numberIn(model, "cores") && m_result.kind != "launch")
            m_result.evidence << Tr::tr("The launch uses %1 of the chip's %2 vector cores.",
                                        numberIn(model, "block_dim"), numberIn(model, "cores"));
        if (const double conflicts = numberIn(model, "bank_conflict_share");
            conflicts >= noticeable && ratio(m_onPath["VECTOR"], m_trace.span) >= noticeable)
            m_result.evidence << Tr::tr("Bank conflicts are %1 of the vector time. Two sources do not conflict if "
                                        "they lie an odd multiple of 256 bytes apart.",
                                        percent(conflicts));
        if (m_trace.isModelled())
            m_result.evidence << Tr::tr(
                "The model counts API calls and memory accesses. It does not see scalar arithmetic.");
        else
            m_result.evidence << Tr::tr(
                "The critical path is inferred from flags, and from which slice ends as another starts.");
    }

    const Trace &m_trace;
    const ProfileAnalysis &m_analysis;
    const Group &m_core;
    /// The critical path's work by pipe, and what it spends in flags and barriers.
    std::map<QString, Tick> m_onPath;
    Tick m_waiting = 0;
    Tick m_unexplained = m_trace.span;
    Bottleneck m_result;
};

} // namespace

Bottleneck judgePipes(const Trace &trace, const ProfileAnalysis &analysis)
{
    return PipeJudge(trace, analysis).judge();
}

} // namespace oplab
