#include "pipe_clocks.h"

namespace oplab::sim {

namespace {

constexpr std::size_t scalar = static_cast<std::size_t>(Pipe::Scalar);

template <typename Ticks>
void raise(Ticks &ticks, const Ticks &other)
{
    for (std::size_t pipe = 0; pipe < pipeCount; ++pipe)
        ticks[pipe] = std::max(ticks[pipe], other[pipe]);
}

std::uint64_t flagKey(Pipe from, Pipe to, std::uint32_t id)
{
    return std::uint64_t{id} << 16 | static_cast<std::uint64_t>(from) << 8 | static_cast<std::uint64_t>(to);
}

} // namespace

void PipeClocks::Clock::join(const Clock &other)
{
    raise(own, other.own);
    if (other.version > version) {
        version = other.version;
        others = other.others;
    }
}

void PipeClocks::select(std::int32_t core)
{
    if (std::exchange(m_coreIndex, core) != core)
        m_core = &m_cores[core];
}

PipeClocks::Clock &PipeClocks::clockOf(Pipe pipe)
{
    // The scalar unit issues everything, so each pipe comes after what that has waited for.
    Clock &clock = m_core->known[static_cast<std::size_t>(pipe)];
    clock.join(m_core->known[scalar]);
    return clock;
}

const PipeClocks::Clock &PipeClocks::drained(Pipe pipe, Clock &into)
{
    const auto index = static_cast<std::size_t>(pipe);
    into.join(clockOf(pipe));
    into.own[index] = pipe == Pipe::Scalar ? ++m_core->issued[scalar] : m_core->issued[index];
    return into;
}

void PipeClocks::synchronise(const Instruction &instruction)
{
    select(instruction.core);
    const Pipe pipe = instruction.pipe;
    if (const auto *meeting = instruction.as<MeetingWork>())
        return meet(pipe, *meeting);

    std::vector<Flag> &flags = m_core->flags;
    const auto &work = std::get<SyncWork>(instruction.work);
    if (work.kind == SyncWork::Set) {
        // A kernel that never waits for its flags must not make the search slow.
        constexpr std::size_t flagLimit = 512;
        if (flags.size() == flagLimit)
            flags.erase(flags.begin());
        drained(pipe, flags.emplace_back(Flag{flagKey(pipe, work.otherPipe, work.id), {}}).clock);
    } else if (work.kind == SyncWork::Wait) {
        if (const auto flag = std::ranges::find(flags, flagKey(work.otherPipe, pipe, work.id), &Flag::key);
            flag != flags.end()) {
            m_core->known[static_cast<std::size_t>(pipe)].join(flag->clock);
            flags.erase(flag);
        }
    } else if (work.kind == SyncWork::Barrier && pipe == Pipe::All) {
        for (std::size_t each = 0; each < pipeCount; ++each)
            drained(static_cast<Pipe>(each), m_core->known[scalar]);
    } else {
        drained(pipe, m_core->known[static_cast<std::size_t>(pipe)]);
    }
}

void PipeClocks::meet(Pipe pipe, const MeetingWork &work)
{
    OpenMeeting &meeting = m_meetings[work.meeting.id];
    meeting.ticks.resize(m_coreCount);
    Clock signal;
    Clock &clock = work.isSignal ? signal : m_core->known[scalar];
    if (work.isSignal) {
        drained(Pipe::Scalar, signal);
        drained(pipe, signal);
    }

    std::vector<Ticks> all = meeting.ticks;
    for (std::size_t core = 0; clock.others && core < all.size(); ++core)
        raise(all[core], (*clock.others)[core]);
    raise(all[m_coreIndex], clock.own);
    if (work.isSignal) {
        meeting.ticks = std::move(all);
        return;
    }
    clock = {all[m_coreIndex], clock.version + 1, nullptr};
    clock.others = std::make_shared<const std::vector<Ticks>>(std::move(all));
    if (++meeting.waited == work.meeting.waiters)
        m_meetings.erase(work.meeting.id);
}

Stamp PipeClocks::begin(const Instruction &instruction)
{
    select(instruction.core);
    std::uint32_t &issued = m_core->issued[static_cast<std::size_t>(instruction.pipe)];
    if (instruction.pipe == Pipe::Scalar) {
        m_current = &m_core->known[scalar];
        return {instruction, issued + 1};
    }
    m_current = &clockOf(instruction.pipe);
    return {instruction, ++issued};
}

bool PipeClocks::comesAfter(const Stamp &earlier) const
{
    const auto pipe = static_cast<std::size_t>(earlier.pipe);
    if (earlier.core == m_coreIndex)
        return earlier.tick <= m_current->own[pipe];
    return m_current->others && earlier.tick <= (*m_current->others)[earlier.core][pipe];
}

void PipeClocks::waitFor(Pipe pipe)
{
    drained(pipe, m_core->known[scalar]);
}

void PipeClocks::endCore(std::int32_t core)
{
    m_cores.erase(core);
    m_coreIndex = -1;
}

} // namespace oplab::sim
