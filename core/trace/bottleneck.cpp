#include "bottleneck.h"

#include "pipes.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <cmath>
#include <future>

namespace oplab {
namespace {

/// A pipe that is busy for this share of a run leaves little to gain anywhere else.
constexpr double saturated = 0.7;
/// A lesser effect is not worth a sentence.
constexpr double noticeable = 0.1;

double ratio(Tick part, Tick whole)
{
    return static_cast<double>(part) / static_cast<double>(std::max<Tick>(whole, 1));
}

QString percent(double share)
{
    return toText(std::lround(100 * share)) + u'%';
}

template <typename Key, typename Amount>
std::vector<std::pair<Key, Amount>> largestFirst(const std::map<Key, Amount> &amounts)
{
    std::vector<std::pair<Key, Amount>> sorted(amounts.begin(), amounts.end());
    std::ranges::stable_sort(sorted, std::greater(), &std::pair<Key, Amount>::second);
    return sorted;
}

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

/// For the timeline of a whole program.
std::optional<Bottleneck> judgeDevice(const Trace &trace, const Cancellation &cancellation)
{
    constexpr double mostlyBusy = 0.6;
    std::vector<std::uint32_t> streams;
    TickRange active{trace.span, 0};
    for (const Group &group : trace.groups) {
        for (const std::uint32_t track : group.tracks) {
            if (group.name.startsWith("Ascend Hardware") && !trace.tracks[track].name.startsWith("Step Trace"))
                streams.push_back(track);
        }
    }
    trace.forEachRow(streams, [&](SliceRef, const Row &row) {
        active = {std::min(active.start, row.slices().front().start),
                  std::max(active.end, row.slices().back().end)};
    });
    if (active.length() <= 0)
        return std::nullopt;
    const TimeScale scale(trace);
    const double busy = 1 - ratio(concurrencyOf(trace, streams, active).front(), active.length());
    const RangeTotals totals = RangeTotals::of(trace, active, streams, cancellation);
    const double waiting = std::ranges::max(totals.pipes, {}, &RangeTotals::OfPipe::waiting).waiting;
    const RangeTotals::OfInstruction top = std::ranges::max(totals.instructions, {}, [&](const auto &instruction) {
        return std::pair(trace.labels[instruction.labels.front()].kind == SliceKind::Work, instruction.total);
    });
    const QString &name = trace.labels[top.labels.front()].name;
    const QStringList evidence = {
        Tr::tr("From its first task to its last is %1, of the trace's %2.", scale.text(active.length()),
               scale.text(trace.span)),
        Tr::tr("Some stream works for %1 of that. The stream that waits longest for others does so for %2.",
               percent(busy), percent(waiting)),
        Tr::tr("%1 takes most: %2 in all; calls: %3.", name, scale.text(top.total), top.count)};
    if (busy >= mostlyBusy)
        return Bottleneck{
            "device", {}, Tr::tr("The device is kept busy, and %1 takes most of its time.", name), evidence};
    if (waiting > (1 - busy) / 2)
        return Bottleneck{"sync",
                          {},
                          Tr::tr("The device does no work for %1 of the time, and its streams wait for each other "
                                 "or for other devices.",
                                 percent(1 - busy)),
                          evidence};
    return Bottleneck{
        "host",
        {},
        Tr::tr("The device is idle for %1 of the time between its first task and its last: it waits for the host.",
               percent(1 - busy)),
        evidence};
}

/// The rows to judge a table by: the launches of the operator that takes longest, or else the slowest block.
std::vector<std::size_t> decisiveRows(const MetricTable &table, QString &subject)
{
    const qsizetype name = table.columnNamed({"Op Name", "Name"});
    const qsizetype duration = table.columnNamed({"Task Duration(us)", "Duration(us)"});
    const bool listsLaunches = name >= 0 && duration >= 0;
    const std::array cycles = {table.columnNamed({"aic_total_cycles"}), table.columnNamed({"aiv_total_cycles"})};
    std::map<QString, double> weights;
    std::map<QString, std::vector<std::size_t>> rows;
    for (std::size_t row = 0; row < table.rows.size(); ++row) {
        const QString key = listsLaunches ? table.rows[row][name]
                                          : Tr::tr("block %1 (the slowest)", table.rows[row].mid(0, 2).join(u' '));
        weights[key] +=
            listsLaunches ? table.numberAt(row, duration).value_or(0)
                          : table.numberAt(row, cycles[0]).value_or(0) + table.numberAt(row, cycles[1]).value_or(0);
        rows[key].push_back(row);
    }
    subject = weights.empty() ? QString() : largestFirst(weights).front().first;
    return rows[subject];
}

Bottleneck ofBusiestPipe(const QString &subject, const QString &pipe, double busy, const QString &evidence)
{
    if (busy < saturated)
        return {"latency",
                {},
                Tr::tr("No pipe of %1 is kept busy. The busiest is %2, at %3.", subject, describePipe(pipe),
                       percent(busy)),
                {evidence}};
    return {
        "pipe",
        pipe,
        Tr::tr("In %1, the limit is %2, which is busy %3 of the time.", subject, describePipe(pipe), percent(busy)),
        {evidence}};
}

/// A board's visualize_data.bin has a row for each block and pipe, and its arithmetic units in another table.
std::optional<Bottleneck> judgeActiveRates(const std::vector<MetricTable> &tables)
{
    std::map<std::pair<QString, QString>, double> rates;
    for (const MetricTable &table : tables) {
        const qsizetype ofPipes = table.columnNamed({"active rate(%)"});
        for (std::size_t row = 0; row < table.rows.size(); ++row) {
            const QString name = table.rows[row].value(table.columnNamed({"name"}));
            // Unit 3 is per cent. Rows of the same names count instructions, too.
            const bool isUnit =
                name.contains(" All Active") && table.rows[row].value(table.columnNamed({"unit"})) == "3";
            if (const auto rate = table.numberAt(row, isUnit ? table.columnNamed({"value"}) : ofPipes)) {
                double &most = rates[{isUnit ? table.title : table.title.section(": ", -1),
                                      name.section(u' ', 0, 0).toUpper()}];
                most = std::max(most, *rate / 100);
            }
        }
    }
    if (rates.empty())
        return std::nullopt;
    const auto sorted = largestFirst(rates);
    QStringList items;
    for (const auto &[where, rate] : sorted) {
        if (rate >= noticeable || items.isEmpty())
            items << fillIn("%1 %2 (%3)", {where.second, percent(rate), where.first});
    }
    return ofBusiestPipe(Tr::tr("the kernel"), sorted.front().first.second, sorted.front().second,
                         Tr::tr("The highest active rates of any block are %1.", items.join(", ")));
}

std::optional<Bottleneck> judgeRatios(const MetricTable &table)
{
    static const QRegularExpression ratioColumn("^(ai[cv]_)?(vec|mac|cube|scalar|mte[123]|fixpipe)(_exe)?_ratio$",
                                                QRegularExpression::CaseInsensitiveOption);
    static const std::map<QString, QString> renamed = {{"VEC", "VECTOR"}, {"MAC", "CUBE"}, {"FIXPIPE", "FIXP"}};
    // Only the pipes' group has all of them.
    if (table.columns.filter("scalar", Qt::CaseInsensitive).filter(ratioColumn).isEmpty())
        return std::nullopt;
    QString subject;
    const std::vector<std::size_t> rows = decisiveRows(table, subject);
    std::map<QString, double> means;
    for (qsizetype column = 0; column < table.columns.size(); ++column) {
        for (const std::size_t row :
             table.columns[column].contains(ratioColumn) ? rows : std::vector<std::size_t>())
            means[table.columns[column]] +=
                table.numberAt(row, column).value_or(0) / static_cast<double>(rows.size());
    }
    std::erase_if(means, [](const auto &entry) { return entry.second <= 0; });
    if (means.empty())
        return std::nullopt;
    const auto sorted = largestFirst(means);
    QStringList items;
    for (const auto &[column, mean] : sorted)
        items << column + u' ' + percent(mean);
    const QString written = ratioColumn.match(sorted.front().first).captured(2).toUpper();
    const QString pipe = renamed.contains(written) ? renamed.at(written) : written;
    return ofBusiestPipe(subject, pipe, sorted.front().second,
                         Tr::tr("%1 has, for %2: %3.", table.title, subject, items.join(", ")));
}

Bottleneck judge(const Profile &profile, const ProfileAnalysis &analysis, const Cancellation &cancellation)
{
    if (!analysis.criticalPath.empty())
        return PipeJudge(profile.trace, analysis).judge();
    std::optional<Bottleneck> found = judgeDevice(profile.trace, cancellation);
    for (const MetricTable &table : profile.tables) {
        const std::optional<Bottleneck> ofTable = judgeRatios(table);
        if (ofTable && found)
            found->evidence << ofTable->verdict << ofTable->evidence;
        found = found ? found : ofTable;
        if (ofTable)
            break;
    }
    found = found ? found : judgeActiveRates(profile.tables);
    return found.value_or(Bottleneck{
        .verdict =
            Tr::tr("No verdict: that takes a timeline of pipes or of a device, or the pipes' busy ratios.")});
}

} // namespace

Json Bottleneck::toJson() const
{
    return {{"kind", kind},
            {"pipe", nullIfEmpty(pipe)},
            {"verdict", verdict},
            {"evidence", std::vector(evidence.begin(), evidence.end())}};
}

ProfileAnalysis ProfileAnalysis::of(const Profile &profile, const Cancellation &cancellation)
{
    const Trace &trace = profile.trace;
    auto path = std::async(std::launch::async, [&] { return findCriticalPath(trace, cancellation); });
    ProfileAnalysis analysis{RangeTotals::of(trace, {0, trace.span}, trace.allTracks(), cancellation), path.get()};
    analysis.bottleneck = judge(profile, analysis, cancellation);
    if (const Json &cut = memberOf(trace.model, "cut_at_cycle"); cut.is_number())
        analysis.bottleneck.evidence.prepend(
            Tr::tr("The trace has only the first %1 of the run's %2 cycles, and these figures are of that part.",
                   cut.get<std::int64_t>(), std::llround(numberIn(trace.model, "cycles"))));
    return analysis;
}

} // namespace oplab
