// The kernel's calls about flags, other cores and the launch.
#include "control_calls.h"

#include <oplab/tik/runtime_calls.h>

#include <cstring>

namespace oplab::sim {

namespace {

// The kernel's own cross-core flags come first.
constexpr std::int32_t crossCoreFlagCount = 16;
constexpr std::int32_t syncAllFlag = crossCoreFlagCount;
constexpr std::int32_t firstBlockEvent = syncAllFlag + 1;
constexpr std::size_t crossCoreCounterLimit = 15;

Core::Flag &flagOf(Machine &machine, Pipe from, Pipe to, std::int32_t id)
{
    if (id < 0 || id >= Core::eventIdCount)
        machine.stop("queue-misuse", Message("Event id %1 is outside 0 to %2.", id, Core::eventIdCount - 1));
    return machine.core().flagsBetween(from, to)[id];
}

[[noreturn]] void stopForUnsetFlag(Machine &machine, const Actor &wait, Pipe from, Pipe to, std::int32_t id)
{
    machine.findings().stop("deadlock", wait,
                            {Message("Core %1 waits for flag %2 from %3 to %4, which no SetFlag sets.", wait.core,
                                     id, pipeName(from), pipeName(to)),
                             {}});
}

void waitForDelivery(Machine &machine, Meetings::Inbox inbox, const std::function<Message()> &what)
{
    std::deque<Meeting> &delivered = machine.meetings().deliveredTo(inbox);
    machine.waitUntil([&] { return !delivered.empty(); }, what);
    awaitMeeting(machine, delivered.front());
    delivered.pop_front();
}

void synchronise(Machine &machine, bool areVectorCoresOnly, std::int32_t cores)
{
    const MachineSettings &settings = machine.settings();
    const std::int32_t core = machine.core().index;
    machine.issue(Pipe::All, SyncWork{});
    if (areVectorCoresOnly && machine.core().kind == Core::Cube)
        return;
    const std::int32_t parties = !areVectorCoresOnly ? settings.coreCount()
                                 : cores > 0         ? cores
                                                     : settings.vectorCount();
    machine.issue(Pipe::Scalar,
                  MeetingWork{machine.meetings().signal({-1, parties, 0}, core, parties, syncAllFlag), true});
    waitForDelivery(machine, {core, syncAllFlag}, [&] {
        return Message("This SyncAll waits for %1 cores, and not all of them reach it.", parties);
    });
}

void requireCrossCoreFlag(Machine &machine, std::uint16_t flag)
{
    if (flag >= crossCoreFlagCount)
        machine.stop("queue-misuse",
                     Message("Cross-core flag %1 is outside 0 to %2.", flag, crossCoreFlagCount - 1));
}

/// The vendor documents both as hangs.
void checkFlagsAtFullBarrier(Machine &machine)
{
    stopIfStuck(machine, machine.core().earlyWaits.any());
    for (const auto &[pipes, flags] : machine.core().flags) {
        const auto *const doubled =
            std::ranges::find_if(flags, [](const Core::Flag &flag) { return flag.pending > 1; });
        if (doubled == flags.end())
            continue;
        const auto describe = [&] {
            return Fault{Message("Core %1 reaches this barrier with a flag that it has set twice, with no WaitFlag "
                                 "between. A device hangs here.",
                                 machine.core().index),
                         {}};
        };
        machine.findings().add("deadlock", Gravity::Error, machine.call(), describe, &doubled->lastCall);
    }
}

} // namespace

void stopIfStuck(Machine &machine, const std::optional<EarlyWaits::Wait> &wait)
{
    if (wait)
        machine.findings().stop(
            "deadlock", wait->call,
            {Message("Core %1 waits for flag %2 from %3 to %4, and what could set it is held up by "
                     "this wait. Is a SetFlag missing before it?",
                     wait->call.core, wait->flag.id, pipeName(wait->flag.from), pipeName(wait->flag.to)),
             {}});
}

void checkEndOfLaunch(Machine &machine)
{
    for (const auto &entry : machine.meetings().delivered()) {
        const Meetings::Inbox inbox = entry.first;
        if (inbox.first >= 0 && inbox.second < crossCoreFlagCount && !entry.second.empty())
            machine.findings().add(
                "queue-misuse", Gravity::Warning, machine.meetings().lastSets.at(inbox.second), [&] {
                    return Fault{
                        Message("Core %1 ends with cross-core flag %2 still set. The next kernel on a device would "
                                "find it so.",
                                inbox.first, inbox.second),
                        {}};
                });
    }
}

void checkEndOfCore(Machine &machine)
{
    if (machine.core().atomic.kind != Atomic::None)
        machine.findings().add("queue-misuse", Gravity::Warning, machine.core().atomicSetBy, [&] {
            return Fault{
                Message("Core %1 ends with atomic stores still on. SetAtomicNone turns them off for the next "
                        "kernel.",
                        machine.core().index),
                {}};
        });
    for (const auto &[pipes, flags] : machine.core().flags) {
        const Pipe from = pipes.first;
        const Pipe to = pipes.second;
        for (std::int32_t id = 0; id < Core::eventIdCount; ++id) {
            if (flags[id].pending < 0)
                stopForUnsetFlag(machine, flags[id].lastCall, from, to, id);
            if (flags[id].pending > 0)
                machine.findings().add("queue-misuse", Gravity::Warning, flags[id].lastCall, [&] {
                    return Fault{Message("Core %1 ends with flag %2 from %3 to %4 still set. The next kernel on a "
                                         "device would find it so.",
                                         machine.core().index, id, pipeName(from), pipeName(to)),
                                 {}};
                });
        }
    }
}

std::int32_t nextEventId(Pipe from, Pipe to, bool reserve)
{
    Machine &machine = Machine::called(Opcode::SetFlag);
    auto &flags = machine.core().flagsBetween(from, to);
    auto *const unused = std::ranges::find(flags, false, &Core::Flag::isReserved);
    if (unused == flags.end())
        machine.stop("queue-misuse", Message("All event ids from %1 to %2 are taken. Is a ReleaseEventID missing?",
                                             pipeName(from), pipeName(to)));
    unused->isReserved = reserve;
    return static_cast<std::int32_t>(unused - flags.begin());
}

void releaseEventId(Pipe from, Pipe to, std::int32_t id)
{
    flagOf(Machine::called(Opcode::SetFlag), from, to, id).isReserved = false;
}

void setFlag(Pipe from, Pipe to, std::int32_t id)
{
    Machine &machine = Machine::called(Opcode::SetFlag);
    if (!machine.core().has(from) || !machine.core().has(to))
        return;
    Core::Flag &flag = flagOf(machine, from, to, id);
    if (++flag.pending > 0)
        flag.lastCall = machine.call();
    if (flag.pending > 1)
        machine.findings().add("queue-misuse", Gravity::Warning, flag.lastCall, [&] {
            return Fault{Message("Core %1 sets flag %2 from %3 to %4 again with no WaitFlag between. A device "
                                 "keeps one bit for it.",
                                 machine.core().index, id, pipeName(from), pipeName(to)),
                         {}};
        });
    machine.issueFlag(SyncWork::Set, from, to, id);
}

void waitFlag(Pipe from, Pipe to, std::int32_t id)
{
    Machine &machine = Machine::called(Opcode::WaitFlag);
    if (!machine.core().has(from) || !machine.core().has(to))
        return;
    Core::Flag &flag = flagOf(machine, from, to, id);
    machine.issueFlag(SyncWork::Wait, from, to, id);
    if (--flag.pending >= 0)
        return;
    // Only the scalar unit blocks at the call. Any other pipe waits on its own, so its SetFlag may come later.
    flag.lastCall = machine.call();
    if (to == Pipe::Scalar)
        stopForUnsetFlag(machine, flag.lastCall, from, to, id);
    machine.core().earlyWaits.addEarly({{from, to, static_cast<std::uint32_t>(id)}, flag.lastCall});
}

void pipeBarrier(Pipe pipe)
{
    Machine &machine = Machine::called(Opcode::PipeBarrier);
    if (pipe == Pipe::All)
        checkFlagsAtFullBarrier(machine);
    if (machine.core().has(pipe))
        machine.issue(pipe, SyncWork{});
}

void orderPipes(Pipe from, Pipe to)
{
    Machine::called(Opcode::SetFlag).order(from, to);
}

void syncCores(bool areVectorCoresOnly, std::int32_t cores)
{
    Machine &machine = Machine::called(Opcode::SyncAll);
    machine.usedApi().note(Opcode::SyncAll, Element::Other, machine.call().callSite);
    synchronise(machine, areVectorCoresOnly, cores);
}

void syncAllCores()
{
    synchronise(Machine::called(Opcode::SyncAll), true, 0);
}

void setCrossCoreFlag(std::uint8_t mode, Pipe pipe, std::uint16_t flag)
{
    Machine &machine = Machine::called(Opcode::CrossCoreSetFlag);
    machine.usedApi().note(Opcode::CrossCoreSetFlag, Element::Other, machine.call().callSite);
    requireCrossCoreFlag(machine, flag);
    const MachineSettings &settings = machine.settings();
    const Core &core = machine.core();
    const bool isCube = core.kind == Core::Cube;

    // Mode 0 joins all cores of a kind, 1 a block's vector cores, and 2 a block's two kinds.
    std::int32_t signallers = isCube ? 1 : settings.vectorsPerBlock;
    std::vector<std::int32_t> receivers;
    if (mode == 0) {
        signallers *= settings.blockCount;
    } else if (mode == 2) {
        for (std::int32_t subBlock = 0; isCube && subBlock < settings.vectorsPerBlock; ++subBlock)
            receivers.push_back(core.block * settings.vectorsPerBlock + subBlock);
        if (receivers.empty())
            receivers.push_back(isCube ? -1 : settings.vectorCount() + core.block);
    } else if (mode != 1) {
        machine.stop("unsupported-api",
                     Message("The simulator has CrossCoreSetFlag's modes 0, 1 and 2, and not %1.", mode));
    }
    const Meetings::Series series = {mode * 2 + (isCube ? 1 : 0), mode == 0 ? 0 : core.block, flag};
    machine.issue(core.has(pipe) && pipe != Pipe::All ? pipe : Pipe::Scalar,
                  MeetingWork{machine.meetings().signal(series, core.index, signallers, flag, receivers), true});
    machine.meetings().lastSets[flag] = machine.call();
    for (const std::int32_t receiver : receivers) {
        if (receiver >= 0 && machine.meetings().deliveredTo({receiver, flag}).size() > crossCoreCounterLimit)
            machine.findings().add("queue-misuse", Gravity::Warning, machine.call(), [&] {
                return Fault{
                    Message("Nothing stops core %1 from setting cross-core flag %2 more than %3 times before "
                            "core %4 waits for it. A device's counter holds no more.",
                            core.index, flag, crossCoreCounterLimit, receiver),
                    {}};
            });
    }
}

void waitCrossCoreFlag(std::uint16_t flag)
{
    Machine &machine = Machine::called(Opcode::CrossCoreWaitFlag);
    requireCrossCoreFlag(machine, flag);
    waitForDelivery(machine, {machine.core().index, flag}, [&] {
        return Message("This waits for cross-core flag %1, and a core that must set it never does.", flag);
    });
}

void setBlockEvent(std::int32_t block, std::int32_t event)
{
    Machine &machine = Machine::called(Opcode::IBSet);
    if (machine.core().kind == Core::Cube)
        return;
    machine.issue(Pipe::All, SyncWork{});
    machine.issue(Pipe::Scalar, MeetingWork{machine.meetings()
                                                .deliveredTo({block, firstBlockEvent + event})
                                                .emplace_back(machine.meetings().create()),
                                            true});
}

void waitBlockEvent(std::int32_t block, std::int32_t event)
{
    Machine &machine = Machine::called(Opcode::IBWait);
    if (machine.core().kind == Core::Cube)
        return;
    machine.issue(Pipe::All, SyncWork{});
    waitForDelivery(machine, {block, firstBlockEvent + event}, [&] {
        return Message("This waits for event %1 of block %2, which no IBSet sets.", event, block);
    });
}

void flushScalarCache(const void *)
{
    Machine::called(Opcode::DataCacheCleanAndInvalid).issue(Pipe::Scalar, SyncWork{SyncWork::CacheFlush});
}

bool isTilingKey(std::uint64_t key)
{
    Machine &machine = Machine::called(Opcode::GetTilingData);
    const bool matches = key == machine.settings().tilingKey;
    machine.hasMatchedKey = machine.hasMatchedKey || matches;
    if (machine.hasMatchedKey)
        machine.unmatchedKeyTest.reset();
    else if (!machine.unmatchedKeyTest)
        machine.unmatchedKeyTest = machine.call();
    return matches;
}

void refuseCall(const char *reason)
{
    Machine::called(Opcode::PipeBarrier).stop("unsupported-api", Message(reason));
}

void refuseValue(const char *name, std::int64_t value, std::int64_t lowest, std::int64_t highest)
{
    Machine &machine = Machine::called(Opcode::PipeBarrier);
    machine.stop("out-of-bounds", Message("%1 is %2 on core %3, which is outside %4 to %5.", name, value,
                                          machine.core().index, lowest, highest));
}

void setOrdersPipes(bool orders)
{
    const Machine &machine = Machine::running();
    machine.core().orderedBefore = orders ? UINT64_MAX : machine.call().step;
}

void clearOutput(void *tensor)
{
    Machine &machine = Machine::running();
    machine.memory().clear(tensor);
    machine.writeTracker().forget(static_cast<const std::uint8_t *>(tensor));
}

std::uint8_t *addWorkspace(const char *name, std::uint64_t bytes, bool isCleared, const void *content,
                           std::uint64_t contentBytes)
{
    GlobalRegion &region = Machine::running().memory().allocate(name, GlobalRegion::Workspace, bytes);
    region.hasData = isCleared;
    if (!isCleared)
        poison(region.begin, bytes);
    else if (contentBytes > 0)
        std::memcpy(region.begin, content, contentBytes);
    return region.begin;
}

void setBypassesL2(const void *address, bool bypasses)
{
    Machine::running().memory().setBypassesL2(address, bypasses);
}

std::uint64_t tilingKey()
{
    return Machine::running().settings().tilingKey;
}

std::int64_t instructionsIssued()
{
    // Asking counts too, so that a loop that waits for the clock ends.
    return ++Machine::running().core().instructionsIssued;
}

std::uint8_t *systemWorkspace()
{
    return Machine::running().systemWorkspace;
}

std::uint8_t *userWorkspace()
{
    return Machine::running().userWorkspace;
}

} // namespace oplab::sim
