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
        if (operand->buffer < 0 || static_cast<std::size_t>(operand->buffer) >= core.buffers().size())
            continue;
        const Core::Buffer &buffer = core.buffers()[operand->buffer];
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
      m_file(request.at("path").get<std::string>(), std::ios::binary), m_blocks(machine.settings().blockCount)
{
    machine.addConsumer(*this);
}

void WorkRecorder::consume(const Instruction &instruction)
{
    // A release build has no DumpTensor.
    if (instruction.opcode == Opcode::DumpTensor || m_recordCount > m_recordLimit)
        return;
    m_block = &m_blocks[instruction.core];
    const WorkRecord record{.pipe = instruction.pipe,
                            .block = static_cast<std::uint32_t>(instruction.core),
                            .site = siteOf(instruction),
                            .step = m_step};
    m_step += instruction.isInHistory() ? 1 : 0;
    if (const auto *vector = std::get_if<VectorWork>(&instruction.work))
        addVector(record, instruction, *vector);
    else if (const auto *copy = std::get_if<CopyWork>(&instruction.work))
        addCopy(record, *copy);
    else if (const auto *scalar = std::get_if<ScalarWork>(&instruction.work))
        addScalar(record, *scalar);
    else
        addSync(record, instruction.opcode, std::get<SyncWork>(instruction.work));
}

void WorkRecorder::addVector(WorkRecord record, const Instruction &instruction, const VectorWork &work)
{
    const bool compares = instruction.opcode == Opcode::Compare || instruction.opcode == Opcode::CompareScalar;
    record.kind = Kind::Vector;
    record.type = (compares ? work.source0 : work.destination).type;
    record.count =
        work.lanes.form == Lanes::Form::Count
            ? static_cast<std::uint32_t>((work.lanes.low + work.lanesPerRepeat - 1) / work.lanesPerRepeat)
            : work.lanes.repeats;
    record.bankPasses = std::max(bankPasses(m_machine.core(), work, {&work.source0, &work.source1}),
                                 bankPasses(m_machine.core(), work, {&work.destination}));
    instruction.forEachAccess(
        [&](const Access &access) { (access.writes ? record.bytes : record.bytesRead) += access.bytes; });
    m_block->buffers[work.destination.buffer].writer = Pipe::Vector;
    add(record);
}

void WorkRecorder::addCopy(WorkRecord record, const CopyWork &work)
{
    record.type = work.destination.type;
    record.bytes = work.rows * work.sourceRowBytes;
    record.writes = work.destination.buffer == globalBuffer;
    record.isGlobal = record.writes || work.source.buffer == globalBuffer;
    if (!record.writes)
        m_block->buffers[work.destination.buffer].writer = record.pipe;
    if (record.isGlobal) {
        const std::uint8_t *address = (record.writes ? work.destination : work.source).address;
        const GlobalRegion *region = m_machine.memory().regionNear(address);
        record.kind = Kind::Transfer;
        record.count = work.rows;
        record.address = reinterpret_cast<std::uintptr_t>(address);
        record.pitch = record.writes ? work.destinationPitch : work.sourcePitch;
        record.bypassesL2 = region != nullptr && region->bypassesL2;
    } else {
        record.kind = Kind::Vector;
        record.bytesRead = record.bytes;
        record.count = static_cast<std::uint32_t>((record.bytes + repeatBytes - 1) / repeatBytes);
    }
    add(record);
}

void WorkRecorder::addScalar(WorkRecord record, const ScalarWork &work)
{
    constexpr std::uintptr_t lineBytes = 64;
    const bool isGlobal = work.operand.buffer == globalBuffer;
    // The vendor's compiler makes the scalar unit wait for whatever fills the buffer.
    if (const auto writer = isGlobal ? std::nullopt : m_block->buffers[work.operand.buffer].writer) {
        add(asFlag(record, Kind::Set, *writer, Pipe::Scalar, automaticFlag));
        add(asFlag(record, Kind::Wait, *writer, Pipe::Scalar, automaticFlag));
        noteScalarWaitedFor(*writer);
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
            (line + DeviceMemory::slotOf(work.operand.address) * 37) % m_block->cachedLines.size();
        total->misses += std::exchange(m_block->cachedLines[place], line) != line ? 1 : 0;
    }
}

void WorkRecorder::addQueueOperation(WorkRecord record, Opcode opcode, std::int32_t buffer)
{
    const auto [filler, user] = m_machine.core().pipesOfBuffer(buffer);
    const std::uint32_t id = firstQueueFlag + buffer;
    std::optional<WorkRecord> &release = m_block->buffers[buffer].release;
    m_isOutdated = m_isOutdated || filler == Pipe::All;
    if (opcode == Opcode::AllocTensor && release) {
        add(asFlag(record, Kind::Wait, release->pipe, release->otherPipe, id));
        release.reset();
    } else if (opcode == Opcode::AllocTensor || filler == user) {
        return;
    } else if (opcode != Opcode::FreeTensor) {
        add(asFlag(record, opcode == Opcode::EnQue ? Kind::Set : Kind::Wait, filler, user, id));
    } else if (!release) {
        add(release.emplace(asFlag(record, Kind::Set, user, filler, id)));
    }
}

void WorkRecorder::addSync(WorkRecord record, Opcode opcode, const SyncWork &work)
{
    switch (opcode) {
    case Opcode::SetFlag: return add(asFlag(record, Kind::Set, record.pipe, work.otherPipe, work.subject));
    case Opcode::WaitFlag:
        if (record.pipe == Pipe::Scalar)
            noteScalarWaitedFor(work.otherPipe);
        return add(asFlag(record, Kind::Wait, work.otherPipe, record.pipe, work.subject));
    case Opcode::PipeBarrier:
    case Opcode::SyncAll:
        if (record.pipe == Pipe::All)
            noteScalarWaitedFor(Pipe::All);
        record.kind = opcode == Opcode::SyncAll ? Kind::SyncAll : Kind::Barrier;
        return add(record);
    default: return addQueueOperation(record, opcode, work.subject);
    }
}

void WorkRecorder::noteScalarWaitedFor(Pipe pipe)
{
    for (auto &[index, buffer] : m_block->buffers) {
        if (pipe == Pipe::All || buffer.writer == pipe)
            buffer.writer.reset();
    }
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
    m_file.write(reinterpret_cast<const char *>(&record), sizeof(record));
}

Json WorkRecorder::finish()
{
    endScalarStretch();
    m_file.close();
    std::vector<Json> sites(m_sites.size());
    for (const auto &[site, index] : m_sites)
        sites[index] = {{"site", reinterpret_cast<std::uintptr_t>(site.first) - m_libraryBase},
                        {"operation", opcodeName(site.second)}};
    return {{"sites", sites},
            {"is_written", !m_file.fail()},
            {"is_over_limit", m_recordCount > m_recordLimit},
            {"is_outdated", m_isOutdated}};
}

} // namespace oplab::sim
