#include "machine.h"

#include "control_calls.h"

std::int64_t block_idx = -1;
std::int64_t block_num = 0;

namespace oplab::sim {

std::int64_t subBlockIndex = 0;
std::int64_t subBlockCount = 1;

namespace {

/// Such as "0-3, 7". The numbers rise.
std::string rangesText(const std::vector<std::int32_t> &numbers)
{
    std::string text;
    for (auto first = numbers.begin(); first != numbers.end();) {
        auto last =
            std::adjacent_find(first, numbers.end(), [](std::int32_t a, std::int32_t b) { return b != a + 1; });
        last -= last == numbers.end() ? 1 : 0;
        text += (text.empty() ? "" : ", ") + std::to_string(*first)
                + (last != first ? '-' + std::to_string(*last) : "");
        first = last + 1;
    }
    return text.empty() ? "-" : text;
}

} // namespace

Machine::Machine(MachineSettings settings) : m_settings(std::move(settings))
{
    s_running = this;
}

void Machine::addConsumer(InstructionConsumer &consumer, Turn turn)
{
    m_consumers.insert(turn == BeforeExecuting ? std::ranges::find(m_consumers, m_executor) : m_consumers.end(),
                       &consumer);
}

void Machine::replaceExecutor(Executor &executor)
{
    *std::ranges::find(m_consumers, m_executor) = &executor;
    m_executor = &executor;
}

void Machine::run(const std::function<void()> &kernel)
{
    block_num = m_settings.blockCount;
    if (!m_scheduler.run(m_settings.coreCount(), [&](int position) { runCore(position, kernel); },
                         {m_settings.vectorsPerBlock + m_settings.cubesPerBlock, m_settings.blocksAtOnce}))
        stopForDeadlock();
    if (unmatchedKeyTest)
        m_findings.add("tiling-key", Gravity::Error, *unmatchedKeyTest, [&] {
            return Fault{Message("The tiling function chose the key %1, and no TILING_KEY_IS names it. A device "
                                 "has no kernel for such a key.",
                                 m_settings.tilingKey),
                         {}};
        });
    checkEndOfLaunch(*this);
    m_writeTracker.reportUnwritten();
}

void Machine::issueOperation(Pipe pipe, Operation operation)
{
    if (m_core->has(pipe) && std::ranges::all_of(operation.uses, [&](const Use &use) {
            return m_core->has(m_core->spaceOf(use.matrix.operand));
        })) {
        m_usedApi.note(m_opcode, operation.type, m_callSite);
        issue(pipe, std::make_shared<const Operation>(std::move(operation)));
    }
}

void Machine::issueFlag(SyncWork::Kind kind, Pipe from, Pipe to, std::uint32_t id)
{
    if (!m_core->has(from) || !m_core->has(to))
        return;
    issue(kind == SyncWork::Set ? from : to, SyncWork{kind, kind == SyncWork::Set ? to : from, id});
    if (EarlyWaits &waits = m_core->earlyWaits; !waits.isEmpty())
        stopIfStuck(*this, kind == SyncWork::Set ? waits.noteSet({from, to, id}) : waits.noteWait({from, to, id}));
}

void Machine::order(Pipe first, Pipe second)
{
    issueFlag(SyncWork::Set, first, second, automaticFlag);
    issueFlag(SyncWork::Wait, first, second, automaticFlag);
}

void Machine::inspect(Operand operand, std::uint64_t bytes)
{
    const Instruction read{call(), ScalarWork{operand, bytes, false}};
    m_boundsChecker.consume(read);
    m_executor->requireData(read);
}

void Machine::waitUntil(const std::function<bool()> &isReady, const std::function<Message()> &what)
{
    if (isReady())
        return;
    const Actor waiting = call();
    m_waiters[waiting.core] = {waiting, &what};
    m_scheduler.waitUntil(isReady);
    m_waiters.erase(waiting.core);
    switchTo(m_cores.at(waiting.core));
    as(waiting.opcode).m_callSite = waiting.callSite;
}

void Machine::yield()
{
    const Actor yielding = call();
    m_scheduler.yield();
    switchTo(m_cores.at(yielding.core));
    as(yielding.opcode).m_callSite = yielding.callSite;
}

void Machine::switchTo(Core &core)
{
    m_core = &core;
    block_idx = core.block;
    subBlockIndex = core.subBlock;
    subBlockCount = core.kind == Core::Cube ? 1 : m_settings.vectorsPerBlock;
}

Place Machine::placeOf(const std::uint8_t *address, std::uint64_t bytes) const
{
    Place place{{}, nullptr, DeviceMemory::offsetInArea(address)};
    place.last = place.first + static_cast<std::int64_t>(bytes) - 1;
    if (const GlobalRegion *region = m_memory.regionNear(address)) {
        place.name = region->name;
    } else if (const std::int16_t index = m_core->buffers.indexAt(address); index >= 0) {
        const BufferTable::Buffer &buffer = m_core->buffers[index];
        place.name = buffer.name != nullptr ? buffer.name : bufferName(buffer.space, index);
        place.madeAt = buffer.madeAt;
    }
    return place;
}

std::vector<std::int32_t> Machine::coresOf(std::int32_t block) const
{
    std::vector<std::int32_t> cores(m_settings.cubesPerBlock, m_settings.vectorCount() + block);
    for (std::int32_t subBlock = 0; subBlock < m_settings.vectorsPerBlock; ++subBlock)
        cores.push_back(block * m_settings.vectorsPerBlock + subBlock);
    return cores;
}

void Machine::startBlock(std::int32_t block)
{
    for (const std::int32_t index : coresOf(block)) {
        const bool isCube = index >= m_settings.vectorCount();
        const Core::Kind kind = isCube ? Core::Cube : m_settings.hasSeparateCores() ? Core::Vector : Core::Both;
        m_cores.try_emplace(index, index, kind, block, isCube ? 0 : index % m_settings.vectorsPerBlock,
                            m_memory.takeOnChipMemory(), m_settings.capacities);
        m_cores.at(index).orderedBefore = m_settings.isTik ? UINT64_MAX : 0;
    }
    ++m_blocksStarted;
}

void Machine::runCore(std::int32_t position, const std::function<void()> &kernel)
{
    const auto [block, member] = std::div(position, m_settings.vectorsPerBlock + m_settings.cubesPerBlock);
    if (member == 0)
        startBlock(block);
    const std::vector<std::int32_t> cores = coresOf(block);
    Core &core = m_cores.at(cores[member]);
    switchTo(core);
    kernel();
    checkEndOfCore(*this);
    core.hasEnded = true;
    m_core = nullptr;

    // A cube core serves its vector cores after its own code has returned.
    if (!std::ranges::all_of(cores, [this](std::int32_t index) { return m_cores.at(index).hasEnded; }))
        return;
    for (const std::int32_t index : cores) {
        for (InstructionConsumer *consumer : m_consumers)
            consumer->endCore(index);
    }
    for (auto index = cores.rbegin(); index != cores.rend(); ++index) {
        m_memory.giveBack(m_cores.at(*index).buffers.memory());
        m_cores.erase(*index);
    }
}

void Machine::stopForDeadlock()
{
    std::vector<std::int32_t> ended;
    for (std::int32_t block = 0; block < m_blocksStarted; ++block)
        std::ranges::copy_if(coresOf(block), std::back_inserter(ended),
                             [this](std::int32_t core) { return !m_waiters.contains(core); });
    std::ranges::sort(ended);

    std::map<const void *, std::vector<std::int32_t>> bySite;
    for (const auto &[core, waiter] : m_waiters) {
        bySite[waiter.call.callSite].push_back(core);
        // The timeline shows this as a wait that never ends.
        switchTo(m_cores.at(core));
        as(waiter.call.opcode).m_callSite = waiter.call.callSite;
        issue(Pipe::Scalar, MeetingWork{m_meetings.create(), false});
    }
    for (const auto &[core, waiter] : m_waiters) {
        const std::vector<std::int32_t> &cores = bySite[waiter.call.callSite];
        if (cores.front() != core)
            continue;
        Json event = FindingLog::eventFor("deadlock", Gravity::Error, waiter.call, {(*waiter.what)(), {}});
        appendSentence(event, Message("Cores waiting here: %1.", rangesText(cores)));
        if (!ended.empty())
            appendSentence(event, Message("Cores that have ended: %1.", rangesText(ended)));
        if (m_blocksStarted < m_settings.blockCount)
            appendSentence(event, Message("%1 runs %2 of the %3 blocks at once, so the others cannot start.",
                                          m_settings.socName, m_settings.blocksAtOnce, m_settings.blockCount));
        sendEvent(event);
    }
    stopJob();
}

} // namespace oplab::sim
