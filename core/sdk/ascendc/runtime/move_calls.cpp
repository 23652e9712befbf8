// Gathers, scatters and block transposes, and the instructions that count up.
#include "data_calls.h"
#include "lane_conversion.h"
#include "moves.h"
#include "type_support.h"

#include <cstring>

namespace oplab::sim {

namespace {

constexpr std::uint32_t blocksPerRepeat = repeatBytes / blockBytes;

VectorWork lanesOver(Machine &machine, Lanes lanes, Operand operand)
{
    VectorWork work{0, lanes, repeatBytes / elementBytes(operand.type), operand, {}, {}, {}};
    resolveLanes(machine, work, lanes.repeats);
    // A wild count must be refused before it is gone through lane by lane.
    if (work.repeats > OnChipMemory::bufferCapacity / blockBytes)
        machine.inspect(operand, std::uint64_t{work.repeats} * repeatBytes);
    return work;
}

/// Builds a Gather, Gatherb or Scatter, one offset at a time.
class OffsetMoves
{
public:
    OffsetMoves(Machine &machine, Operand inOrder, Operand indexed, Operand offsets, std::uint32_t baseBytes)
        : m_machine(machine), m_inOrder(inOrder), m_indexed(indexed), m_offsets(offsets),
          m_base(indexed.address + baseBytes), m_scatters(machine.call().opcode == Opcode::Scatter),
          m_moves(inOrder.type)
    {
        m_moves.steerEachBy(offsets);
    }

    /// `count` units of `bytes` from `place` on, whose offsets start at `firstOffset`.
    void add(std::uint8_t *place, std::uint64_t firstOffset, std::uint32_t count, std::uint32_t bytes)
    {
        const std::uint32_t elements = bytes / elementBytes(m_inOrder.type);
        std::uint8_t *const offsets = m_offsets.address + firstOffset * sizeof(std::uint32_t);
        m_machine.inspect({offsets, m_offsets.buffer, m_offsets.type}, count * sizeof(std::uint32_t));
        m_operation.addUse(Use::Reads, m_offsets, offsets, count);
        m_operation.addUse(m_scatters ? Use::Reads : Use::Writes, m_inOrder, place,
                           std::uint64_t{count} * elements);
        for (std::size_t unit = 0; unit < count; ++unit, place += bytes) {
            const std::uint8_t *steering = offsets + unit * sizeof(std::uint32_t);
            std::uint32_t offset = 0;
            std::memcpy(&offset, steering, sizeof(offset));
            if (offset == poisonPattern * 0x10001U)
                stopForUnwrittenOffset(steering);
            std::uint8_t *target = m_base + offset;
            if ((target - m_indexed.address) % bytes != 0)
                m_machine.findings().add("misaligned", Gravity::Error, m_machine.call(), [&] {
                    return Fault{Message("%1 on core %2 has the offset %3. Offsets count bytes, and must be "
                                         "multiples of %4 here.",
                                         opcodeName(m_machine.call().opcode), m_machine.core().index, offset,
                                         bytes),
                                 m_machine.placeOf(steering, sizeof(offset))};
                });
            if (m_scatters) {
                m_operation.addUse(Use::Writes, m_indexed, target, elements);
                m_moves.add(m_indexed, target, m_inOrder, place, bytes, steering);
            } else {
                m_low = m_low != nullptr ? std::min(m_low, target) : target;
                m_high = std::max(m_high, target + bytes);
                if (const std::uint64_t block = (target - m_indexed.address) / blockBytes; block < blockLimit) {
                    m_isBlockRead.resize(std::max<std::size_t>(m_isBlockRead.size(), block + 1));
                    m_isBlockRead[block] = 1;
                }
                m_moves.add(m_inOrder, place, m_indexed, target, bytes, steering);
            }
        }
    }

    void issue(std::uint64_t repeats)
    {
        // A use for each stretch of blocks costs far less to check than one for each element.
        for (std::uint8_t *first = m_low; first < m_high;) {
            std::uint8_t *end = nextBlockThatIs(false, first);
            m_operation.addUse(Use::Reads, m_indexed, first, divideUp(end - first, elementBytes(m_indexed.type)));
            first = nextBlockThatIs(true, end);
        }
        m_operation.cost = repeats;
        std::move(m_moves).issue(m_machine, std::move(m_operation));
    }

private:
    /// An offset past this is out of bounds in any buffer.
    static constexpr std::uint64_t blockLimit = OnChipMemory::bufferCapacity / blockBytes;

    /// No further than the highest element. What lies past the list of blocks counts as read.
    std::uint8_t *nextBlockThatIs(bool isRead, const std::uint8_t *from) const
    {
        std::size_t block = (from - m_indexed.address) / blockBytes;
        while (block < m_isBlockRead.size() && (m_isBlockRead[block] != 0) != isRead)
            ++block;
        if (from >= m_high || (block >= m_isBlockRead.size() && !isRead))
            return m_high;
        return std::min(m_indexed.address + block * blockBytes, m_high);
    }

    [[noreturn]] void stopForUnwrittenOffset(const std::uint8_t *offset)
    {
        const Actor call = m_machine.call();
        const Place place = m_machine.placeOf(offset, sizeof(std::uint32_t));
        m_machine.findings().stop(
            "uninitialized-read", call,
            {Message("%1 on core %2 takes an offset from bytes %3 to %4 of %5, which nothing has written.",
                     opcodeName(call.opcode), call.core, place.first, place.last, place.name),
             place});
    }

    Machine &m_machine;
    Operand m_inOrder;
    Operand m_indexed;
    Operand m_offsets;
    std::uint8_t *m_base;
    bool m_scatters;
    Moves m_moves;
    Operation m_operation;
    std::uint8_t *m_low = nullptr;
    std::uint8_t *m_high = nullptr;
    /// Counted from the start of the indexed operand.
    std::vector<std::uint8_t> m_isBlockRead;
};

/// 1 and 2 keep the first or second of two, 3 to 6 one of four, and 7 all.
bool fixedPatternKeeps(std::uint8_t pattern, std::uint64_t lane)
{
    return pattern <= 2 ? lane % 2 + 1 == pattern : pattern > 6 || lane % 4 + 3 == pattern;
}

} // namespace

void moveByOffsets(Opcode opcode, Lanes lanes, Operand inOrder, Operand indexed, Operand offsets,
                   std::uint32_t baseBytes)
{
    Machine &machine = Machine::called(opcode);
    if (!machine.core().has(Pipe::Vector))
        return;
    OffsetMoves moves(machine, inOrder, indexed, offsets, baseBytes);
    if (opcode == Opcode::Gatherb) {
        for (std::uint32_t block = 0; block < lanes.repeats * blocksPerRepeat; ++block)
            moves.add(VectorWork::addressOf(inOrder, {block / blocksPerRepeat, block % blocksPerRepeat * blockBytes
                                                                                   / elementBytes(inOrder.type)}),
                      block, 1, blockBytes);
        return moves.issue(lanes.repeats);
    }
    requireSupportedType(machine, inOrder.type);
    const VectorWork work = lanesOver(machine, lanes, inOrder);
    work.forEachLongRun([&](LaneRun run) {
        moves.add(VectorWork::addressOf(work.destination, run), work.bitOf(run), run.length,
                  elementBytes(inOrder.type));
    });
    moves.issue(work.repeats);
}

std::uint64_t gatherByMask(Operand destination, Operand source, Operand pattern, std::uint8_t fixedPattern,
                           std::uint32_t lanes, std::uint32_t repeats)
{
    Machine &machine = Machine::called(Opcode::GatherMask);
    if (!machine.core().has(Pipe::Vector))
        return 0;
    const bool hasPattern = pattern.buffer != noOperand;
    if (!hasPattern && (fixedPattern < 1 || fixedPattern > 7))
        machine.stop("unsupported-api",
                     Message("GatherMask's fixed patterns are 1 to 7, and this is %1.", fixedPattern));
    const std::uint32_t size = elementBytes(source.type);
    const std::uint32_t lanesPerBlock = blockBytes / size;
    std::uint64_t perRepeat = lanes > 0 ? lanes : repeatBytes / size;
    std::uint64_t total = perRepeat * repeats;
    if (lanes > 0 && machine.settings().is310P()) {
        perRepeat = repeatBytes / size;
        total = lanes;
    }
    if (perRepeat * size > OnChipMemory::bufferCapacity)
        machine.inspect(source, perRepeat * size);

    Moves moves(source.type);
    Operation operation{source.type, divideUp(total * size, repeatBytes)};
    std::uint64_t kept = 0;
    for (std::uint32_t repeat = 0; repeat * perRepeat < total; ++repeat) {
        const auto count = static_cast<std::uint32_t>(std::min(perRepeat, total - repeat * perRepeat));
        const Operand bits{hasPattern ? VectorWork::addressOf(pattern, {repeat}) : nullptr, pattern.buffer,
                           Element::UInt8};
        if (hasPattern) {
            machine.inspect(bits, divideUp(count, 8));
            operation.addUse(Use::Reads, bits, bits.address, divideUp(count, 8));
        }
        const std::uint64_t keptBefore = kept;
        for (std::uint32_t lane = 0; lane < count; ++lane) {
            std::uint8_t *element = VectorWork::addressOf(source, {repeat, lane});
            if (lane % lanesPerBlock == 0)
                operation.addUse(Use::Reads, source, element, std::min(lanesPerBlock, count - lane));
            if (hasPattern ? (bits.address[lane / 8] >> lane % 8 & 1) != 0 : fixedPatternKeeps(fixedPattern, lane))
                moves.add(destination, destination.address + kept++ * size, source, element, size);
        }
        if (hasPattern)
            moves.steer(elementsAt(destination, destination.address + keptBefore * size, kept - keptBefore),
                        elementsAt(bits, bits.address, count / 8));
    }
    operation.addUse(Use::Writes, destination, destination.address, kept);
    std::move(moves).issue(machine, std::move(operation));
    return kept;
}

void transposeBlocks(const BlockLists &lists)
{
    Machine &machine = Machine::called(Opcode::TransDataTo5HD);
    if (!machine.core().has(Pipe::Vector))
        return;
    const std::uint32_t size = elementBytes(lists.type);
    if (size > sizeof(std::uint32_t))
        machine.stop("unsupported-api", Message("No SoC has %1 for %2. Cast to a type that it takes.",
                                                "TransDataTo5HD", elementName(lists.type)));
    // Of 8-bit elements it takes half a block, and 16 elements of 32 bits fill two.
    const std::uint32_t count = std::min<std::uint32_t>(blockBytes / size, BlockLists::length);
    Moves moves(lists.type);
    Operation operation{lists.type, std::uint64_t{2} * lists.repeats};
    for (std::uint32_t repeat = 0; repeat < lists.repeats; ++repeat) {
        // A single repeat counts as the second.
        const std::uint64_t strides = lists.repeats == 1 ? 1 : repeat;
        const auto blockAt = [&](std::uint64_t number, std::uint16_t stride, bool isHighHalf, Use::Role role) {
            auto *start = reinterpret_cast<std::uint8_t *>(number);
            const Operand block{
                start, DeviceMemory::isOnChip(start) ? machine.core().buffers.indexAt(start) : unboundBuffer,
                lists.type};
            start += strides * stride * blockBytes + (size == 1 && isHighHalf ? count : 0);
            operation.addUse(role, block, start, count);
            return Operand{start, block.buffer, block.type};
        };
        std::array<Operand, BlockLists::length> sources;
        for (std::size_t row = 0; row < sources.size(); ++row)
            sources[row] = blockAt(lists.sources[row], lists.sourceStride, lists.readsHighHalf, Use::Reads);
        for (std::size_t row = 0; row < sources.size(); ++row) {
            const Operand destination =
                blockAt(lists.destinations[row], lists.destinationStride, lists.writesHighHalf, Use::Writes);
            for (std::size_t lane = 0, position = row * count; lane < count; ++lane, ++position) {
                const Operand &source = sources[position % sources.size()];
                moves.add(destination, destination.address + lane * size, source,
                          source.address + position / sources.size() * size, size);
            }
        }
    }
    std::move(moves).issue(machine, std::move(operation));
}

void countUp(Opcode opcode, Lanes lanes, Operand destination, double first, double step)
{
    Machine &machine = Machine::called(opcode);
    if (!machine.core().has(Pipe::Vector))
        return;
    requireSupportedType(machine, destination.type);
    const VectorWork work = lanesOver(machine, lanes, destination);
    Operation operation{destination.type, work.repeats};
    work.forEachLongRun([&](LaneRun run) {
        operation.addUse(Use::Writes, destination, VectorWork::addressOf(work.destination, run), run.length);
    });
    operation.execute = [=] {
        const auto fill = [&]<typename Wide>(LaneRun run, Wide) {
            std::array<Wide, repeatBytes> values;
            for (std::size_t lane = 0; lane < run.length; ++lane)
                values[lane] = static_cast<Wide>(first + step * static_cast<double>(work.bitOf(run) + lane));
            storeLanes(values.data(), destination.type, VectorWork::addressOf(work.destination, run), run.length);
        };
        work.forEachRun(
            [&](LaneRun run) { isFloating(destination.type) ? fill(run, float{}) : fill(run, std::int64_t{}); });
    };
    machine.issueOperation(Pipe::Vector, std::move(operation));
}

} // namespace oplab::sim
