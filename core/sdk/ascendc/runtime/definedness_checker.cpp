#include "definedness_checker.h"

#include "machine.h"

#include <set>

namespace oplab::sim {

namespace {

Message readMessage(const Actor &actor, const Place &place)
{
    return Message("%1 on core %2 reads bytes %3 to %4 of %5, which nothing has written.", opcodeName(actor.opcode),
                   actor.core, place.first, place.last, place.name);
}

} // namespace

DefinednessChecker::DefinednessChecker(Machine &machine, std::optional<Probe> probe)
    : FlowFollower(unread), m_machine(machine), m_probe(probe)
{
    machine.addConsumer(*this, Machine::BeforeExecuting);
    for (const GlobalRegion &region : machine.memory().regions()) {
        const std::uint64_t filled = region.hasData ? region.bytes : 0;
        mark(region.begin + filled, region.paddedBytes() - filled, unread);
    }
}

void DefinednessChecker::consume(const Instruction &instruction)
{
    if (const auto *made = instruction.as<BufferWork>()) {
        unmarkArea(made->buffer.address);
        mark(made->buffer.address, std::min<std::uint64_t>(made->buffer.bytes, OnChipMemory::bufferCapacity),
             unread);
    }
    m_instruction = &instruction;
    if (instruction.isInHistory() && follow(instruction) && instruction.pipe == Pipe::Scalar)
        readScalar(*instruction.as<ScalarWork>());
}

DefinednessChecker::OriginId DefinednessChecker::passedOn(OriginId known, const std::uint8_t *area,
                                                          std::uint64_t first, std::uint64_t end)
{
    if (known != unread)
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

void DefinednessChecker::readScalar(const ScalarWork &work)
{
    std::uint8_t *const address = work.operand.address;
    const std::uint64_t start = DeviceMemory::offsetInArea(address) * 8;
    forEachMarked(address, work.bytes, [&](std::uint64_t first, std::uint64_t end, OriginId origin) {
        const void *site = origin != unread ? m_origins[origin - 1].actor.callSite : m_instruction->callSite;
        if (!m_suspects.contains(site))
            m_suspects[site] = passedOn(origin, address, first, end);
        for (std::uint64_t bit = first - start;
             m_probe && (m_probe->site == nullptr || m_probe->site == site) && bit < end - start; ++bit)
            address[bit / 8] ^= (address[bit / 8] ^ m_probe->fill) & 1U << bit % 8;
    });
}

void DefinednessChecker::reportOutputs()
{
    for (const GlobalRegion &region : m_machine.memory().regions()) {
        std::set<const void *> reported;
        const auto report = [&](std::uint64_t first, std::uint64_t, OriginId id) {
            if (id == unread || !reported.insert(m_origins[id - 1].actor.callSite).second)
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
            forEachMarked(region.begin, region.bytes, report);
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
