#include "work_recorder.h"

#include "machine.h"

#include <algorithm>
#include <limits>
#include <utility>

namespace oplab::sim {
namespace {

using Kind = WorkRecord::Kind;

/// Consecutive blocks of the unified buffer lie in consecutive bank groups, and a group reads one block and writes
/// one per cycle. This looks at the first repeat.
std::uint8_t bankPasses(const Core &core, const VectorWork &work, std::initializer_list<const Operand *> operands)
{
    constexpr std::size_t bankGroups = 16;
    std::array<std::uint64_t, 2 * repeatBytes / blockBytes> seen{};
    std::array<std::uint8_t, bankGroups> load{};
    auto *seenEnd = seen.begin();
    const std::uint64_t lanes = work.lanes.form == Lanes::Form::Count
                                    ? std::min<std::uint64_t>(work.lanes.low, work.lanesPerRepeat)
                                    : work.lanesPerRepeat;
    for (const Operand *operand : operands) {
        if (!core.buffers.has(operand->buffer))
            continue;
        const BufferTable::Buffer &buffer = core.buffers[operand->buffer];
        const std::uint64_t first = (buffer.offset + (operand->address - buffer.begin)) / blockBytes;
        const std::uint64_t blocks = roundUpToBlock(lanes * elementBytes(operand->type)) / blockBytes;
        for (std::uint64_t index = 0; index < blocks && seenEnd != seen.end(); ++index) {
            if (const std::uint64_t block = first + index * operand->blockStride;
                std::find(seen.begin(), seenEnd, block) == seenEnd) {
                *seenEnd++ = block;
                ++load[block % bankGroups];
            }
        }
    }
    return std::max<std::uint8_t>(std::ranges::max(load), 1);
}

WorkRecord asFlag(WorkRecord record, Kind kind, Pipe from, Pipe to, std::uint32_t id)
{
    record.kind = kind;
    record.pipe = kind == Kind::Set ? from : to;
    record.otherPipe = kind == Kind::Set ? to : from;
    record.count = id;
    return record;
}

} // namespace

WorkRecorder::WorkRecorder(Machine &machine, const Json &request, std::uintptr_t libraryBase)
    : m_machine(machine), m_libraryBase(libraryBase), m_recordLimit(request.at("record_limit")),
      m_file(request.at("path").get<std::string>(), std::ios::binary)
{
    machine.addConsumer(*this);
}

void WorkRecorder::consume(const Instruction &instruction)
{
    // A release build has no DumpTensor.
    if (instruction.opcode == Opcode::DumpTensor || instruction.opcode == Opcode::InitBuffer
        || m_recordCount > m_recordLimit)
        return;
    m_core = &m_cores[instruction.core];
    WorkRecord record{.pipe = instruction.pipe,
                      .block = static_cast<std::uint32_t>(instruction.core),
                      .site = siteOf(instruction),
                      .step = instruction.step};
    if (const auto *scalar = instruction.as<ScalarWork>())
        return addScalar(record, *scalar);
    if (m_machine.settings().isTik && instruction.touchesData())
        addNeededFlags(record, instruction);

    instruction.forEachAccess([&](const Access &access) {
        (access.writes ? record.bytes : record.bytesRead) += access.isScratch ? 0 : access.bytes;
        if (access.writes && access.operand.buffer != globalBuffer)
            m_core->writers[access.operand.buffer] = instruction.pipe;
    });
    if (const auto *vector = instruction.as<VectorWork>()) {
        addVector(record, instruction, *vector);
    } else if (const auto *copy = instruction.as<CopyWork>()) {
        record.bytes = record.bytesRead;
        record.count = record.pipe == Pipe::Vector ? divideUp(record.bytes, repeatBytes) : copy->rows;
        record.pitch = copy->destination.buffer == globalBuffer ? copy->destinationPitch : copy->sourcePitch;
        addMove(record, copy->destination, copy->source);
    } else if (const auto *meeting = instruction.as<MeetingWork>()) {
        record.kind = meeting->isSignal ? Kind::Signal : Kind::Await;
        record.address = meeting->meeting.id;
        record.count = meeting->meeting.signallers;
        add(record);
    } else if (const Operation *operation = instruction.operation()) {
        addOperation(record, *operation);
    } else {
        addSync(record, std::get<SyncWork>(instruction.work));
    }
}

void WorkRecorder::addVector(WorkRecord record, const Instruction &instruction, const VectorWork &work)
{
    record.kind = Kind::Vector;
    record.type = (compares(instruction.opcode) ? work.source0 : work.destination).type;
    record.count = work.repeats;
    record.bankPasses = std::max(bankPasses(m_machine.core(), work, {&work.source0, &work.source1}),
                                 bankPasses(m_machine.core(), work, {&work.destination}));
    add(record);
}

void WorkRecorder::addOperation(WorkRecord record, const Operation &operation)
{
    record.type = operation.type;
    record.count = static_cast<std::uint32_t>(operation.cost);
    if (record.pipe == Pipe::Vector || record.pipe == Pipe::Cube) {
        record.kind = record.pipe == Pipe::Vector ? Kind::Vector : Kind::Matrix;
        return add(record);
    }
    // A fill has only the one use.
    const Matrix &source = operation.uses.front().matrix;
    const Matrix &destination = operation.uses.back().matrix;
    const Matrix &global = destination.operand.buffer == globalBuffer ? destination : source;
    const bool isInStrips = global.columns.group != 0;
    record.count = static_cast<std::uint32_t>(
        global.batches.count
        * (isInStrips ? divideUp(global.columns.count, global.columns.group) : global.rows.count));
    record.pitch = (isInStrips ? global.columns.groupStep : global.rows.step) * elementBytes(global.operand.type);
    if (source.operand.buffer == globalBuffer && record.bytesRead > 0)
        record.bytes = record.bytesRead;
    addMove(record, destination.operand, source.operand);
}

void WorkRecorder::addMove(WorkRecord record, const Operand &destination, const Operand &source)
{
    record.kind = record.pipe == Pipe::Vector ? Kind::Vector : Kind::Transfer;
    record.type = destination.type;
    record.from = m_machine.core().spaceOf(source);
    record.to = m_machine.core().spaceOf(destination);
    record.writes = record.to == Space::Global;
    record.isGlobal = record.writes || record.from == Space::Global;
    if (record.kind == Kind::Transfer)
        record.bytesRead = 0;
    if (record.isGlobal) {
        const std::uint8_t *address = (record.writes ? destination : source).address;
        const GlobalRegion *region = m_machine.memory().regionNear(address);
        record.address = reinterpret_cast<std::uintptr_t>(address);
        record.bypassesL2 = region != nullptr && region->bypassesL2;
    }
    add(record);
}

void WorkRecorder::addScalar(WorkRecord record, const ScalarWork &work)
{
    constexpr std::uintptr_t lineBytes = 64;
    const bool isGlobal = work.operand.buffer == globalBuffer;
    // The vendor's compiler makes the scalar unit wait for whatever fills the buffer.
    if (const auto writer = m_core->writers.find(work.operand.buffer); writer != m_core->writers.end()) {
        add(asFlag(record, Kind::Set, writer->second, Pipe::Scalar, automaticFlag));
        add(asFlag(record, Kind::Wait, writer->second, Pipe::Scalar, automaticFlag));
        noteScalarWaitedFor(writer->second);
    }
    if (!m_scalarStretch.empty() && m_scalarStretch.front().block != record.block)
        endScalarStretch();

    auto total = std::ranges::find_if(m_scalarStretch, [&](const WorkRecord &earlier) {
        return earlier.site == record.site && earlier.isGlobal == isGlobal
               && earlier.count < std::numeric_limits<std::uint32_t>::max();
    });
    if (total == m_scalarStretch.end()) {
        record.kind = Kind::Scalar;
        record.type = work.operand.type;
        record.isGlobal = isGlobal;
        record.writes = work.writes;
        total = m_scalarStretch.insert(total, record);
    }
    ++total->count;
    total->bytes += work.bytes;
    const auto address = reinterpret_cast<std::uintptr_t>(work.operand.address);
    for (std::uintptr_t line = address / lineBytes; isGlobal && line * lineBytes < address + work.bytes; ++line) {
        // Every tensor starts at the same place in its slot, so the slot keeps them apart in the cache.
        const std::size_t place =
            (line + DeviceMemory::slotOf(work.operand.address) * 37) % m_core->cachedLines.size();
        total->misses += std::exchange(m_core->cachedLines[place], line) != line ? 1 : 0;
    }
}

void WorkRecorder::addSync(WorkRecord record, const SyncWork &work)
{
    const bool isFlag = work.kind == SyncWork::Set || work.kind == SyncWork::Wait;

    if (work.kind == SyncWork::Wait ? record.pipe == Pipe::Scalar : record.pipe == Pipe::All)
        noteScalarWaitedFor(isFlag ? work.otherPipe : Pipe::All);
    record.kind = !isFlag ? Kind::Barrier : work.kind == SyncWork::Set ? Kind::Set : Kind::Wait;
    record.otherPipe = work.otherPipe;
    record.count = work.id;
    add(record);
}

void WorkRecorder::noteScalarWaitedFor(Pipe pipe)
{
    std::erase_if(m_core->writers, [&](const auto &entry) { return pipe == Pipe::All || entry.second == pipe; });
}

void WorkRecorder::addNeededFlags(const WorkRecord &record, const Instruction &instruction)
{
    constexpr std::uint32_t flag = automaticFlag + 1;
    endScalarStretch();
    const PipeDependencies::Awaited awaited =
        m_core->dependencies.add(m_machine.core(), instruction, ++m_instructionCount);
    for (std::size_t index = 0; index < pipeCount; ++index) {
        if (awaited[index] == 0)
            continue;
        const auto from = static_cast<Pipe>(index);
        if (const auto held = m_heldPositions.find(awaited[index]); held != m_heldPositions.end()) {
            const WorkRecord &earlier = m_held[held->second];
            const WorkRecord origin{.block = earlier.block, .site = earlier.site, .step = earlier.step};
            m_flagsAfter.emplace(held->second, asFlag(origin, Kind::Set, from, record.pipe, flag));
        } else {
            add(asFlag(record, Kind::Set, from, record.pipe, flag));
            m_core->dependencies.noteWaited(record.pipe, from, m_instructionCount);
        }
        add(asFlag(record, Kind::Wait, from, record.pipe, flag));
    }
    if (constexpr std::size_t heldLimit = 1 << 16; m_held.size() > heldLimit)
        writeHeld();
    m_heldPositions[m_instructionCount] = m_held.size();
}

std::uint32_t WorkRecorder::siteOf(const Instruction &instruction)
{
    return m_sites.try_emplace({instruction.callSite, instruction.opcode}, m_sites.size()).first->second;
}

void WorkRecorder::add(const WorkRecord &record)
{
    endScalarStretch();
    write(record);
}

void WorkRecorder::endScalarStretch()
{
    for (const WorkRecord &record : m_scalarStretch)
        write(record);
    m_scalarStretch.clear();
}

void WorkRecorder::write(const WorkRecord &record)
{
    ++m_recordCount;
    if (m_machine.settings().isTik)
        m_held.push_back(record);
    else
        m_file.write(reinterpret_cast<const char *>(&record), sizeof(record));
}

void WorkRecorder::writeHeld()
{
    auto flag = m_flagsAfter.begin();
    for (std::size_t position = 0; position < m_held.size(); ++position) {
        m_file.write(reinterpret_cast<const char *>(&m_held[position]), sizeof(WorkRecord));
        for (; flag != m_flagsAfter.end() && flag->first == position; ++flag, ++m_recordCount)
            m_file.write(reinterpret_cast<const char *>(&flag->second), sizeof(WorkRecord));
    }
    m_held.clear();
    m_heldPositions.clear();
    m_flagsAfter.clear();
}

Json WorkRecorder::finish()
{
    endScalarStretch();
    writeHeld();
    m_file.close();
    std::vector<Json> sites(m_sites.size());
    for (const auto &[site, index] : m_sites)
        sites[index] = {{"site", reinterpret_cast<std::uintptr_t>(site.first) - m_libraryBase},
                        {"operation", opcodeName(site.second)}};
    return {{"sites", sites},
            {"is_written", !m_file.fail()},
            {"is_over_limit", m_recordCount > m_recordLimit},
            {"is_outdated", m_machine.hasQueueWithoutPipes}};
}

} // namespace oplab::sim
