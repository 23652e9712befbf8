#include "flow_follower.h"

#include "lane_conversion.h"

namespace oplab::sim {

namespace {

std::uint64_t widthOf(const Operand &operand)
{
    return std::uint64_t{8} * elementBytes(operand.type);
}

bool worksBitByBit(Opcode opcode)
{
    return opcode == Opcode::And || opcode == Opcode::Or || opcode == Opcode::Not || opcode == Opcode::Xor
           || opcode == Opcode::Copy;
}

/// Ways to clear a tensor of integers. With floats a NaN would survive them.
bool alwaysGivesZero(Opcode opcode, const VectorWork &work)
{
    return !isFloating(work.source0.type)
           && ((opcode == Opcode::Muls && work.scalarBits == 0)
               || ((opcode == Opcode::Sub || opcode == Opcode::Xor)
                   && work.source0.address == work.source1.address));
}

} // namespace

void FlowFollower::mark(const std::uint8_t *address, std::uint64_t bytes, Mark mark)
{
    const std::uint64_t first = Bits{address}.first();
    m_marks[address].assign(first, first + bytes * 8, mark);
    m_hasMarks = true;
}

void FlowFollower::unmark(const std::uint8_t *address, std::uint64_t bytes)
{
    const std::uint64_t first = Bits{address}.first();
    m_marks[address].erase(first, first + bytes * 8);
}

bool FlowFollower::follow(const Instruction &instruction)
{
    if (!m_hasMarks)
        return false;
    m_opcode = instruction.opcode;
    const bool isAtomic = instruction.isAtomic();
    const auto *vector = instruction.as<VectorWork>();
    const auto *copy = instruction.as<CopyWork>();
    bool readsMarks = false;
    instruction.forEachAccess([&](const Access &access) {
        if (const std::uint64_t first = Bits{access.address}.first(); !access.writes)
            readsMarks = readsMarks || m_marks[access.address].overlaps(first, first + access.bytes * 8);
        else if (isAtomic)
            flow({access.address}, {access.address}, access.bytes * 8);
    });
    if (copy != nullptr && (readsMarks || copy->destinationRowBytes > copy->sourceRowBytes))
        followCopy(*copy);
    else if (readsMarks && vector != nullptr && m_opcode == Opcode::Select)
        vector->forEachRun([&](LaneRun run) { followSelect(*vector, run); });
    else if (readsMarks && vector != nullptr && !alwaysGivesZero(m_opcode, *vector))
        vector->forEachLongRun([&](LaneRun run) { followLanes(*vector, run); });
    else if (readsMarks && instruction.operation() != nullptr)
        instruction.operation()->listFlows([this](const Flow &each) { followFlow(each); });

    if (compares(m_opcode)) {
        vector->forEachLongRun([&](LaneRun run) {
            const std::uint64_t first = Bits{vector->destination.address, 1, vector->bitOf(run)}.first();
            m_marks[vector->destination.address].erase(first, first + run.length);
        });
    } else {
        instruction.forEachAccess([&](const Access &access) {
            if (access.isScratch && m_garbage)
                mark(access.address, access.bytes, *m_garbage);
            else if (access.writes)
                unmark(access.address, access.bytes);
        });
    }
    applyTaints();
    return readsMarks;
}

void FlowFollower::applyTaints()
{
    std::vector<Taint> overlaps;
    for (const Taint &each : m_taints) {
        Marks &marks = m_marks[each.area];
        marks.forEach(each.first, each.end, [&](std::uint64_t first, std::uint64_t end, Mark other) {
            if (const Mark kept = merged(each.mark, other); kept != each.mark)
                overlaps.push_back({each.area, first, end, kept});
        });
        marks.assign(each.first, each.end, each.mark);
        for (const Taint &overlap : overlaps)
            marks.assign(overlap.first, overlap.end, overlap.mark);
        overlaps.clear();
    }
    m_taints.clear();
}

template <typename Visit>
void FlowFollower::forEachMarkedElement(Bits from, std::uint64_t count, Visit visit)
{
    const std::uint64_t start = from.first();
    m_marks[from.address].forEach(start, start + count * from.width,
                                  [&](std::uint64_t first, std::uint64_t end, Mark mark) {
                                      visit((first - start) / from.width, divideUp(end - start, from.width),
                                            passedOn(mark, from.address, first, end));
                                  });
}

void FlowFollower::taint(Bits to, std::uint64_t firstElement, std::uint64_t endElement, Mark mark)
{
    m_taints.push_back(
        {to.address, to.first() + firstElement * to.width, to.first() + endElement * to.width, mark});
}

void FlowFollower::flow(Bits to, Bits from, std::uint64_t count)
{
    forEachMarkedElement(from, count,
                         [&](std::uint64_t first, std::uint64_t end, Mark mark) { taint(to, first, end, mark); });
}

void FlowFollower::followLanes(const VectorWork &work, LaneRun run)
{
    const Opcode opcode = m_opcode;
    const bool isByBit = worksBitByBit(opcode);
    const auto bitsOf = [&](const Operand &operand) {
        return Bits{VectorWork::addressOf(operand, run), isByBit ? 1 : widthOf(operand)};
    };
    const Bits to =
        compares(opcode) ? Bits{work.destination.address, 1, work.bitOf(run)} : bitsOf(work.destination);
    const std::uint64_t count = run.length * (isByBit ? widthOf(work.destination) : 1);
    if (readsDestination(opcode))
        flow(to, to, count);
    for (const Operand *source : {&work.source1, &work.source0}) {
        if (source->buffer == noOperand)
            continue;
        if (opcode != Opcode::And && opcode != Opcode::Or) {
            flow(to, bitsOf(*source), count);
            continue;
        }
        // A defined 0 settles And, and a defined 1 settles Or, which is how kernels mask their garbage.
        const Bits other = bitsOf(source == &work.source0 ? work.source1 : work.source0);
        forEachMarkedElement(bitsOf(*source), count, [&](std::uint64_t first, std::uint64_t end, Mark mark) {
            for (std::uint64_t bit = first; bit < end;) {
                const auto settles = [&](std::uint64_t at) {
                    return (other.address[at / 8] >> at % 8 & 1) == (opcode == Opcode::Or ? 1 : 0);
                };
                std::uint64_t stop = bit + 1;
                while (stop < end && settles(stop) == settles(bit))
                    ++stop;
                if (!settles(bit))
                    taint(to, bit, stop, mark);
                bit = stop;
            }
            flow({to.address, 1, first}, {other.address, 1, first}, end - first);
        });
    }
}

void FlowFollower::followSelect(const VectorWork &work, LaneRun run)
{
    const std::uint64_t width = widthOf(work.destination);
    const Bits to{VectorWork::addressOf(work.destination, run), width};
    const Bits selector{work.selector.address, 1, work.selectorBitOf(run)};
    for (const Operand *source : {&work.source0, &work.source1}) {
        if (source->buffer == noOperand)
            continue;
        forEachMarkedElement(
            {VectorWork::addressOf(*source, run), width}, run.length,
            [&](std::uint64_t first, std::uint64_t end, Mark mark) {
                for (std::uint64_t lane = first, bit = selector.bit + first; lane < end; ++lane, ++bit) {
                    if (((selector.address[bit / 8] >> bit % 8 & 1) != 0) == (source == &work.source0))
                        taint(to, lane, lane + 1, mark);
                }
            });
    }
    flow(to, selector, run.length);
}

void FlowFollower::followCopy(const CopyWork &work)
{
    const std::uint64_t leftBits = work.leftPaddingBytes() * 8;
    const std::uint64_t dataEnd = leftBits + work.sourceRowBytes * 8;
    for (std::uint64_t row = 0; row < work.rows; ++row) {
        const std::uint8_t *destination = work.destination.address + row * work.destinationPitch;
        flow({destination, 1, leftBits}, {work.source.address + row * work.sourcePitch}, work.sourceRowBytes * 8);
        if (m_garbage && work.padsWithGarbage()) {
            taint({destination}, 0, leftBits, *m_garbage);
            taint({destination}, dataEnd, work.destinationRowBytes * 8, *m_garbage);
        }
    }
}

void FlowFollower::followFlow(const Flow &each)
{
    if (each.kind == Flow::EachToEach) {
        return forEachCommonRun(each.to, each.from, [&](MatrixIndex index, std::uint64_t count) {
            flow({addressIn(each.to, index), widthOf(each.to.operand)},
                 {addressIn(each.from, index), widthOf(each.from.operand)}, count);
        });
    }
    std::optional<Mark> found;
    forEachStretch(each.from, [&](const std::uint8_t *address, std::uint64_t bytes) {
        // One mark of garbage stands for all.
        if (!found || !m_garbage)
            forEachMarkedElement({address}, bytes * 8, [&](std::uint64_t, std::uint64_t, Mark mark) {
                found = found ? merged(*found, mark) : mark;
            });
    });
    if (found)
        forEachStretch(each.to, [&](const std::uint8_t *address, std::uint64_t bytes) {
            taint({address}, 0, bytes * 8, *found);
        });
}

} // namespace oplab::sim
