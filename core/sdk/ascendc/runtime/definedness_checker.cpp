#include "definedness_checker.h"

#include "lane_conversion.h"
#include "machine.h"

#include <set>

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

Message readMessage(const Actor &actor, const Place &place)
{
    return Message("%1 on core %2 reads bytes %3 to %4 of %5, which nothing has written.", opcodeName(actor.opcode),
                   actor.core, place.first, place.last, place.name);
}

} // namespace

DefinednessChecker::DefinednessChecker(Machine &machine, std::optional<Probe> probe)
    : m_machine(machine), m_probe(probe)
{
    machine.addConsumer(*this, Machine::BeforeExecuting);
    for (const GlobalRegion &region : machine.memory().regions()) {
        const std::uint64_t filled = region.hasData ? region.bytes : 0;
        mark(region.begin + filled, roundUpToBlock(region.bytes) - filled);
    }
}

bool DefinednessChecker::isUndefined(const std::uint8_t *address, std::uint64_t bytes)
{
    const std::uint64_t first = Bits{address}.first();
    return m_undefined[address].overlaps(first, first + bytes * 8);
}

void DefinednessChecker::mark(const std::uint8_t *address, std::uint64_t bytes)
{
    const std::uint64_t first = Bits{address}.first();
    m_undefined[address].assign(first, first + bytes * 8, 0);
}

void DefinednessChecker::consume(const Instruction &instruction)
{
    if (const auto *made = instruction.as<BufferWork>()) {
        m_undefined[made->buffer.address].clear();
        mark(made->buffer.address, std::min<std::uint64_t>(made->buffer.bytes, OnChipMemory::bufferCapacity));
    }
    if (!instruction.isInHistory())
        return;

    m_instruction = &instruction;
    const bool isAtomic = instruction.isAtomic();
    const auto *vector = instruction.as<VectorWork>();
    const auto *copy = instruction.as<CopyWork>();
    bool readsUndefined = false;
    instruction.forEachAccess([&](const Access &access) {
        if (!access.writes)
            readsUndefined = readsUndefined || isUndefined(access.address, access.bytes);
        else if (isAtomic)
            flow({access.address}, {access.address}, access.bytes * 8);
    });
    if (copy != nullptr && (readsUndefined || copy->destinationRowBytes > copy->sourceRowBytes))
        followCopy(*copy);
    else if (readsUndefined && vector != nullptr && instruction.opcode == Opcode::Select)
        vector->forEachRun([&](LaneRun run) { followSelect(*vector, run); });
    else if (readsUndefined && vector != nullptr && !alwaysGivesZero(instruction.opcode, *vector))
        vector->forEachLongRun([&](LaneRun run) { followLanes(*vector, run); });
    else if (readsUndefined && instruction.operation() != nullptr)
        instruction.operation()->listFlows([this](const Flow &each) { followFlow(each); });
    else if (readsUndefined && instruction.pipe == Pipe::Scalar)
        readScalar(*instruction.as<ScalarWork>());

    if (compares(instruction.opcode)) {
        vector->forEachLongRun([&](LaneRun run) {
            const std::uint64_t first = Bits{vector->destination.address, 1, vector->bitOf(run)}.first();
            m_undefined[vector->destination.address].erase(first, first + run.length);
        });
    } else {
        instruction.forEachAccess([&](const Access &access) {
            if (access.isScratch)
                mark(access.address, access.bytes);
            else if (const std::uint64_t first = Bits{access.address}.first(); access.writes)
                m_undefined[access.address].erase(first, first + access.bytes * 8);
        });
    }
    for (const Taint &each : m_taints)
        m_undefined[each.area].assign(each.first, each.end, each.origin);
    m_taints.clear();
}

DefinednessChecker::OriginId DefinednessChecker::originOf(OriginId known, const std::uint8_t *area,
                                                          std::uint64_t first, std::uint64_t end)
{
    if (known != 0)
        return known;
    area -= DeviceMemory::offsetInArea(area);
    // Past this many, a site's reads share an origin, whose place may be that of a harmless one.
    constexpr std::size_t originLimit = 100'000;
    const bool isExact = m_origins.size() < originLimit;
    const auto [entry, isNew] = m_originIds.try_emplace(
        {m_instruction->callSite, isExact ? m_instruction->core : -1, area, isExact ? first : 0},
        m_origins.size() + 1);
    if (isNew)
        m_origins.push_back({*m_instruction, m_machine.placeOf(area + first / 8, divideUp(end, 8) - first / 8),
                             m_instruction->isAtomic() && !DeviceMemory::isOnChip(area)});
    return entry->second;
}

template <typename Visit>
void DefinednessChecker::forEachUndefined(Bits from, std::uint64_t count, Visit visit)
{
    const std::uint64_t start = from.first();
    m_undefined[from.address].forEach(start, start + count * from.width,
                                      [&](std::uint64_t first, std::uint64_t end, OriginId origin) {
                                          visit((first - start) / from.width, divideUp(end - start, from.width),
                                                originOf(origin, from.address, first, end));
                                      });
}

void DefinednessChecker::taint(Bits to, std::uint64_t firstElement, std::uint64_t endElement, OriginId origin)
{
    m_taints.push_back(
        {to.address, to.first() + firstElement * to.width, to.first() + endElement * to.width, origin});
}

void DefinednessChecker::flow(Bits to, Bits from, std::uint64_t count)
{
    forEachUndefined(from, count, [&](std::uint64_t first, std::uint64_t end, OriginId origin) {
        taint(to, first, end, origin);
    });
}

void DefinednessChecker::readScalar(const ScalarWork &work)
{
    std::uint8_t *const address = work.operand.address;
    const std::uint64_t start = Bits{address}.first();
    m_undefined[address].forEach(
        start, start + work.bytes * 8, [&](std::uint64_t first, std::uint64_t end, OriginId origin) {
            const void *site = origin != 0 ? m_origins[origin - 1].actor.callSite : m_instruction->callSite;
            if (!m_suspects.contains(site))
                m_suspects[site] = originOf(origin, address, first, end);
            for (std::uint64_t bit = first - start;
                 m_probe && (m_probe->site == nullptr || m_probe->site == site) && bit < end - start; ++bit)
                address[bit / 8] ^= (address[bit / 8] ^ m_probe->fill) & 1U << bit % 8;
        });
}

void DefinednessChecker::followLanes(const VectorWork &work, LaneRun run)
{
    const Opcode opcode = m_instruction->opcode;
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
        forEachUndefined(bitsOf(*source), count, [&](std::uint64_t first, std::uint64_t end, OriginId origin) {
            for (std::uint64_t bit = first; bit < end;) {
                const auto settles = [&](std::uint64_t at) {
                    return (other.address[at / 8] >> at % 8 & 1) == (opcode == Opcode::Or ? 1 : 0);
                };
                std::uint64_t stop = bit + 1;
                while (stop < end && settles(stop) == settles(bit))
                    ++stop;
                if (!settles(bit))
                    taint(to, bit, stop, origin);
                bit = stop;
            }
            flow({to.address, 1, first}, {other.address, 1, first}, end - first);
        });
    }
}

void DefinednessChecker::followSelect(const VectorWork &work, LaneRun run)
{
    const std::uint64_t width = widthOf(work.destination);
    const Bits to{VectorWork::addressOf(work.destination, run), width};
    const Bits selector{work.selector.address, 1, work.selectorBitOf(run)};
    for (const Operand *source : {&work.source0, &work.source1}) {
        if (source->buffer == noOperand)
            continue;
        forEachUndefined({VectorWork::addressOf(*source, run), width}, run.length,
                         [&](std::uint64_t first, std::uint64_t end, OriginId origin) {
                             for (std::uint64_t lane = first, bit = selector.bit + first; lane < end;
                                  ++lane, ++bit) {
                                 if (((selector.address[bit / 8] >> bit % 8 & 1) != 0) == (source == &work.source0))
                                     taint(to, lane, lane + 1, origin);
                             }
                         });
    }
    flow(to, selector, run.length);
}

void DefinednessChecker::followCopy(const CopyWork &work)
{
    const std::uint64_t leftBits = work.leftPaddingBytes() * 8;
    const std::uint64_t dataEnd = leftBits + work.sourceRowBytes * 8;
    for (std::uint64_t row = 0; row < work.rows; ++row) {
        const std::uint8_t *destination = work.destination.address + row * work.destinationPitch;
        flow({destination, 1, leftBits}, {work.source.address + row * work.sourcePitch}, work.sourceRowBytes * 8);
        if (work.padsWithGarbage()) {
            taint({destination}, 0, leftBits, 0);
            taint({destination}, dataEnd, work.destinationRowBytes * 8, 0);
        }
    }
}

void DefinednessChecker::followFlow(const Flow &each)
{
    if (each.kind == Flow::EachToEach) {
        return forEachCommonRun(each.to, each.from, [&](MatrixIndex index, std::uint64_t count) {
            flow({addressIn(each.to, index), widthOf(each.to.operand)},
                 {addressIn(each.from, index), widthOf(each.from.operand)}, count);
        });
    }
    OriginId found = 0;
    forEachStretch(each.from, [&](const std::uint8_t *address, std::uint64_t bytes) {
        if (found == 0)
            forEachUndefined({address}, bytes * 8, [&](std::uint64_t, std::uint64_t, OriginId origin) {
                found = found != 0 ? found : origin;
            });
    });
    if (found != 0)
        forEachStretch(each.to, [&](const std::uint8_t *address, std::uint64_t bytes) {
            taint({address}, 0, bytes * 8, found);
        });
}

void DefinednessChecker::reportOutputs()
{
    for (const GlobalRegion &region : m_machine.memory().regions()) {
        std::set<const void *> reported;
        const auto report = [&](std::uint64_t first, std::uint64_t, OriginId id) {
            if (id == 0 || !reported.insert(m_origins[id - 1].actor.callSite).second)
                return;
            const Origin &origin = m_origins[id - 1];
            m_machine.findings().add("uninitialized-read", Gravity::Error, origin.actor, [&] {
                return Fault{readMessage(origin.actor, origin.place), origin.place,
                             origin.isAtomic ? Message("An atomic store builds on what is there. If the caller "
                                                       "clears it first, set zero_outputs in the case.")
                                             : Message("That reaches %1 at byte %2.", region.name, first / 8)};
            });
        };
        if (region.role == GlobalRegion::Output)
            m_undefined[region.begin].forEach(0, region.bytes * 8, report);
    }
}

Json DefinednessChecker::suspects() const
{
    std::vector<OriginId> ids;
    for (const auto &[site, id] : m_suspects)
        ids.push_back(id);
    std::ranges::sort(ids);
    Json events = Json::array();
    for (const OriginId id : ids) {
        const Origin &origin = m_origins[id - 1];
        events.push_back(FindingLog::eventFor("uninitialized-read", Gravity::Error, origin.actor,
                                              {readMessage(origin.actor, origin.place), origin.place}));
        events.back()["stack"] = {reinterpret_cast<std::uintptr_t>(origin.actor.callSite)};
    }
    return events;
}

} // namespace oplab::sim
