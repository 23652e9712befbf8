#include "schedule.h"

#include "memory_system.h"

#include <cmath>
#include <deque>
#include <queue>
#include <set>
#include <tuple>
#include <utility>

namespace oplab {
namespace {

using sim::Pipe;
using sim::WorkRecord;
using Kind = WorkRecord::Kind;

/// The scalar unit issues a block's instructions in order, each into its pipe's queue, and every pipe works through
/// its queue in order. Within a core, a time can be worked out as soon as those before it are known. Only global
/// memory ties cores together, so its packets alone go through a queue of events in the order of time.
class Scheduler
{
public:
    Scheduler(const Workload &workload, const Latencies &latencies, MemorySystem &memory)
        : m_work(workload), m_latencies(latencies), m_memory(memory), m_programs(workload.programCount()),
          m_cores(workload.coreCount())
    {
        m_schedule.placements.resize(workload.records.size());
        m_schedule.blocks.resize(workload.programCount());
        for (std::uint32_t index = 0; index < workload.records.size(); ++index)
            m_programs.at(workload.records[index].block).push_back(index);
        for (const WorkSite &site : workload.sites) {
            const auto own = latencies.vectorRepeat.find(site.operation);
            m_repeatCycles.push_back(own != latencies.vectorRepeat.end() ? own->second
                                                                         : latencies.vectorRepeat.at({}));
        }
    }

    Schedule run(const Cancellation &cancellation)
    {
        for (std::uint32_t index = 0; index < m_cores.size(); ++index) {
            const std::uint32_t program = m_work.firstProgramOf(index);
            const Cycle start = m_work.blockOf(program) * m_latencies.blockLaunch;
            if (start > 0)
                m_schedule.overheads.push_back(
                    {.kind = Schedule::Overhead::AwaitingLaunch, .block = program, .end = start});
            startBlock(m_cores[index], program, start);
            m_ready.push_back(index);
        }
        while (!m_ready.empty() || !m_packets.empty()) {
            cancellation.throwIfRequested();
            if (m_ready.empty()) {
                movePacket();
                continue;
            }
            Core &core = m_cores[m_ready.back()];
            m_ready.pop_back();
            for (bool hasMoved = true; hasMoved;) {
                hasMoved = issue(core);
                for (PipeState &pipe : core.pipes)
                    hasMoved = work(core, pipe) || hasMoved;
            }
        }
        findStuckRecord();
        return std::move(m_schedule);
    }

private:
    struct PipeState
    {
        /// Issued, and not yet started.
        std::deque<std::uint32_t> queue;
        /// When the latest left the queue, which is when their places came free.
        std::deque<Cycle> departures;
        /// When it can begin the next instruction. A transfer's last bytes may still be on their way.
        Cycle freeAt = 0;
        Cycle drainedAt = 0;
        std::uint32_t transfer = Schedule::none;
        MemorySystem::Progress progress;

        bool isIdle() const { return queue.empty() && transfer == Schedule::none; }
    };

    struct Core
    {
        std::uint32_t block = 0;
        std::size_t next = 0;
        /// The scalar unit's own clock.
        Cycle now = 0;
        std::size_t lastOverhead = 0;
        Cycle lastSetEnd = 0;

        bool isFinished = false;
        std::array<PipeState, pipeCount> pipes;
        /// Sets that no wait has taken yet, by their pipe, the waiting pipe and the id.
        std::map<std::tuple<Pipe, Pipe, std::uint32_t>, std::deque<std::uint32_t>> sets;
    };

    struct Meeting
    {
        std::uint32_t arrived = 0;
        /// The record of the one that went off last.
        std::uint32_t lastSignal = Schedule::none;
        std::set<std::uint32_t> waitingCores;
    };

    struct Packet
    {
        double time = 0;
        std::size_t core = 0;
        Pipe pipe = Pipe::Mte2;

        auto operator<=>(const Packet &) const = default; // NOLINT(modernize-use-nullptr)
    };

    static PipeState &pipeOf(Core &core, Pipe pipe) { return core.pipes[static_cast<std::size_t>(pipe)]; }

    void startBlock(Core &core, std::uint32_t block, Cycle now)
    {
        core = {block, 0, now};
        m_schedule.blocks[block].start = now;
        addOverhead(core, Schedule::Overhead::StartUp, m_latencies.startUp);
    }

    void addOverhead(Core &core, Schedule::Overhead::Kind kind, Cycle cycles, Pipe pipe = Pipe::Scalar)
    {
        std::vector<Schedule::Overhead> &all = m_schedule.overheads;
        if (kind != Schedule::Overhead::Issue || all[core.lastOverhead].kind != kind
            || all[core.lastOverhead].end != core.now) {
            core.lastOverhead = all.size();
            all.push_back({kind, pipe, core.block, 0, core.now});
        }
        ++all[core.lastOverhead].calls;
        all[core.lastOverhead].end = core.now += cycles;
    }

    /// Nothing while a pipe has work whose end is not known.
    static std::optional<Cycle> drainTime(const Core &core)
    {
        Cycle time = core.now;
        for (const PipeState &pipe : core.pipes) {
            if (!pipe.isIdle())
                return std::nullopt;
            time = std::max({time, pipe.freeAt, pipe.drainedAt});
        }
        return time;
    }

    /// Returns whether the scalar unit got any further.
    bool issue(Core &core)
    {
        if (core.isFinished)
            return false;
        const std::vector<std::uint32_t> &program = m_programs[core.block];
        const std::size_t first = core.next;
        while (core.next < program.size() && issueOne(core, program[core.next]))
            ++core.next;
        const std::optional<Cycle> end = core.next == program.size() ? drainTime(core) : std::nullopt;
        if (!end)
            return core.next > first;

        const Cycle finished = m_schedule.blocks[core.block].end = std::max(*end, core.lastSetEnd);
        m_schedule.cycles = std::max(m_schedule.cycles, finished);
        if (const std::optional<std::uint32_t> following = m_work.programAfter(core.block))
            startBlock(core, *following, finished);
        else
            core.isFinished = true;
        return true;
    }

    bool issueOne(Core &core, std::uint32_t index)
    {
        const WorkRecord &record = m_work.records[index];
        if (laneOf(record) == Pipe::Scalar)
            return runOnScalarUnit(core, index);
        PipeState &pipe = pipeOf(core, record.pipe);
        if (pipe.queue.size() >= m_latencies.queueDepth)
            return false;
        if (pipe.queue.size() + pipe.departures.size() >= m_latencies.queueDepth) {
            if (pipe.departures.front() > core.now)
                addOverhead(core, Schedule::Overhead::QueueFull, pipe.departures.front() - core.now, record.pipe);
            pipe.departures.pop_front();
        }
        addOverhead(core, Schedule::Overhead::Issue, m_latencies.issue);
        m_schedule.placements[index].start = core.now;
        pipe.queue.push_back(index);
        return true;
    }

    bool runOnScalarUnit(Core &core, std::uint32_t index)
    {
        const WorkRecord &record = m_work.records[index];
        Schedule::Placement &placement = m_schedule.placements[index];
        placement.start = core.now;
        placement.end = core.now + 1;
        if (record.kind == Kind::Set || record.kind == Kind::Signal) {
            goOff(core, index);
            return true;
        }
        if (record.kind == Kind::Scalar) {
            const Cycle each = record.isGlobal ? m_latencies.scalarCacheHit : m_latencies.scalarBufferAccess;
            placement.end = core.now + record.count * each + record.misses * m_latencies.scalarCacheMiss;
        } else if (record.kind == Kind::Wait) {
            if (!takeSet(core, index))
                return false;
        } else if (record.kind == Kind::Await) {
            Meeting &meeting = m_meetings[record.address];
            if (meeting.arrived < record.count) {
                meeting.waitingCores.insert(m_work.coreOf(core.block));
                return false;
            }
            placement.set = meeting.lastSignal;
            placement.end = std::max(placement.end, m_schedule.placements[placement.set].end + m_latencies.syncAll);
        } else if (record.pipe == Pipe::All) {
            const std::optional<Cycle> drained = drainTime(core);
            if (!drained)
                return false;
            placement.end = std::max(placement.end, *drained);
        }
        core.now = placement.end;
        return true;
    }

    /// For a set or a signal that has its end.
    void goOff(Core &core, std::uint32_t index)
    {
        const WorkRecord &record = m_work.records[index];
        const Cycle end = m_schedule.placements[index].end;
        core.lastSetEnd = std::max(core.lastSetEnd, end);
        if (record.kind == Kind::Set)
            return core.sets[{record.pipe, record.otherPipe, record.count}].push_back(index);

        Meeting &meeting = m_meetings[record.address];
        if (meeting.arrived++ == 0 || end > m_schedule.placements[meeting.lastSignal].end)
            meeting.lastSignal = index;
        if (meeting.arrived == record.count)
            std::ranges::copy(std::exchange(meeting.waitingCores, {}), std::back_inserter(m_ready));
    }

    /// The wait must have its start.
    bool takeSet(Core &core, std::uint32_t wait)
    {
        const WorkRecord &record = m_work.records[wait];
        std::deque<std::uint32_t> &sets = core.sets[{record.otherPipe, record.pipe, record.count}];
        if (sets.empty())
            return false;
        Schedule::Placement &placement = m_schedule.placements[wait];
        placement.set = sets.front();
        placement.end = std::max(placement.start + 1, m_schedule.placements[placement.set].end);
        sets.pop_front();
        return true;
    }

    /// Returns whether the pipe got any further.
    bool work(Core &core, PipeState &pipe)
    {
        const std::size_t waiting = pipe.queue.size();
        while (!pipe.queue.empty() && pipe.transfer == Schedule::none) {
            const std::uint32_t index = pipe.queue.front();
            const WorkRecord &record = m_work.records[index];
            Schedule::Placement &placement = m_schedule.placements[index];
            placement.startsOnIssue |= placement.start > pipe.freeAt;
            const Cycle reached = placement.start = std::max(placement.start, pipe.freeAt);
            if (record.kind == Kind::Wait && !takeSet(core, index))
                break;
            if (record.kind == Kind::Set || record.kind == Kind::Signal) {
                // It goes off once all before it are done, and holds up nothing after it.
                placement.startsOnIssue &= reached > pipe.drainedAt;
                placement.start = std::max(reached, pipe.drainedAt);
                placement.end = placement.start + 1;
                goOff(core, index);
            } else if (record.kind == Kind::Transfer && record.isGlobal) {
                pipe.transfer = index;
                pipe.progress = {};
                m_packets.push(
                    {static_cast<double>(reached), static_cast<std::size_t>(&core - m_cores.data()), record.pipe});
            } else {
                if (record.kind != Kind::Wait)
                    placement.end = record.kind == Kind::Barrier ? std::max(reached + 1, pipe.drainedAt)
                                                                 : reached + durationOf(record, placement);
                pipe.freeAt = placement.end;
                pipe.drainedAt = std::max(pipe.drainedAt, placement.end);
            }
            pipe.departures.push_back(reached);
            pipe.queue.pop_front();
        }
        return pipe.queue.size() < waiting;
    }

    Cycle durationOf(const WorkRecord &record, Schedule::Placement &placement) const
    {
        if (record.kind == Kind::Matrix)
            return m_latencies.cubeStart + record.count * m_latencies.cubeBlock;
        if (record.kind == Kind::Transfer)
            return std::max<Cycle>(1, std::llround(static_cast<double>(record.bytes) / m_latencies.mte1Rate));
        const double unhindered = m_repeatCycles[record.site][sim::elementBytes(record.type) > 2 ? 1 : 0];
        const double each = record.bankPasses > 1 ? std::max<double>(unhindered, record.bankPasses) : unhindered;
        placement.lost = static_cast<std::uint32_t>((each - unhindered) * record.count);
        return m_latencies.vectorStart + std::llround(each * record.count);
    }

    void movePacket()
    {
        Packet packet = m_packets.top();
        m_packets.pop();
        PipeState &pipe = pipeOf(m_cores[packet.core], packet.pipe);
        const WorkRecord &record = m_work.records[pipe.transfer];
        packet.time = m_memory.movePacket(record, pipe.progress, packet.time);
        if (pipe.progress.bytes < record.bytes)
            return m_packets.push(packet);

        Schedule::Placement &placement = m_schedule.placements[std::exchange(pipe.transfer, Schedule::none)];
        const Cycle latency = record.writes             ? m_latencies.storeLatency
                              : pipe.progress.hasMissed ? m_latencies.loadLatency
                                                        : m_latencies.cachedLoadLatency;
        pipe.freeAt = std::max<Cycle>(std::llround(packet.time), placement.start + m_latencies.transferInterval);
        pipe.drainedAt = placement.end = std::max(pipe.drainedAt + 1, pipe.freeAt + latency);
        placement.lost = static_cast<std::uint32_t>(pipe.progress.queued);
        m_ready.push_back(static_cast<std::uint32_t>(packet.core));
    }

    void findStuckRecord()
    {
        std::vector<std::uint32_t> stuck;
        for (const Core &core : m_cores) {
            if (!core.isFinished && core.next < m_programs[core.block].size())
                stuck.push_back(m_programs[core.block][core.next]);
            for (const PipeState &pipe : core.pipes) {
                if (!pipe.queue.empty())
                    stuck.push_back(pipe.queue.front());
            }
        }
        if (stuck.empty())
            return;
        m_schedule.stuckRecord = std::ranges::min(stuck);
        for (const Schedule::Placement &placement : m_schedule.placements)
            m_schedule.cycles = std::max({m_schedule.cycles, placement.start, placement.end});
        // Long enough to be seen.
        m_schedule.cycles += m_schedule.cycles / 4 + 1;
        for (const std::uint32_t index : stuck) {
            if (Schedule::Placement &placement = m_schedule.placements[index]; placement.start > 0)
                placement.end = m_schedule.cycles;
        }
    }

    const Workload &m_work;
    const Latencies &m_latencies;
    MemorySystem &m_memory;
    /// Each block's records.
    std::vector<std::vector<std::uint32_t>> m_programs;
    /// By site.
    std::vector<std::array<double, 2>> m_repeatCycles;
    std::vector<Core> m_cores;
    std::unordered_map<std::uint64_t, Meeting> m_meetings;
    /// Cores that may be able to go on.
    std::vector<std::uint32_t> m_ready;
    std::priority_queue<Packet, std::vector<Packet>, std::greater<>> m_packets;
    Schedule m_schedule;
};

} // namespace

Schedule makeSchedule(const Workload &workload, const Latencies &latencies, bool isL2Warm,
                      const Cancellation &cancellation)
{
    MemorySystem memory(latencies);
    if (isL2Warm) {
        Scheduler(workload, latencies, memory).run(cancellation);
        memory.restartClock();
    }
    return Scheduler(workload, latencies, memory).run(cancellation);
}

} // namespace oplab
