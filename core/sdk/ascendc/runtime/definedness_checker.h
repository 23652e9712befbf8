#pragma once

#include "device_memory.h"
#include "finding_log.h"
#include "range_map.h"

namespace oplab::sim {

class Machine;

/// Follows what was read from memory that nothing had written, bit by bit, and reports the first read of any that
/// reaches an output. Kernels compute on such garbage in their padding all the time, so a read alone is no fault.
///
/// What the scalar unit reads cannot be followed through the kernel's compiled code. Those reads are suspects,
/// which the engine tries again in probes: launches in which the bits get other values.
class DefinednessChecker : public InstructionConsumer
{
public:
    struct Probe
    {
        /// Of the suspect to fill; null for all.
        const void *site = nullptr;
        std::uint8_t fill = 0;
    };

    /// Joins the machine's instruction stream. Its tensors must all be there.
    DefinednessChecker(Machine &machine, std::optional<Probe> probe);

    void consume(const Instruction &instruction) override;

    /// For when the kernel has ended.
    void reportOutputs();
    /// "finding" events, to be believed only if a probe bears them out.
    Json suspects() const;

private:
    /// 0 if nothing has read the bits, else 1 more than an index into m_origins.
    using OriginId = std::uint32_t;
    /// Over the bits of a tensor or a buffer.
    using Undefined = RangeMap<OriginId, 19>;

    struct Origin
    {
        Actor actor;
        Place place;
        bool isAtomic = false;
    };

    /// Elements of `width` bits each, from bit `bit` after an address.
    struct Bits
    {
        const std::uint8_t *address = nullptr;
        std::uint64_t width = 1;
        std::uint64_t bit = 0;

        std::uint64_t first() const { return DeviceMemory::offsetInArea(address) * 8 + bit; }
    };

    struct Taint
    {
        const std::uint8_t *area = nullptr;
        std::uint64_t first = 0;
        std::uint64_t end = 0;
        OriginId origin = 0;
    };

    bool isUndefined(const std::uint8_t *address, std::uint64_t bytes);
    void mark(const std::uint8_t *address, std::uint64_t bytes);
    OriginId originOf(OriginId known, const std::uint8_t *area, std::uint64_t first, std::uint64_t end);
    /// Calls `visit(firstElement, endElement, origin)` for the undefined among `count` elements.
    template <typename Visit>
    void forEachUndefined(Bits from, std::uint64_t count, Visit visit);
    void taint(Bits to, std::uint64_t firstElement, std::uint64_t endElement, OriginId origin);
    void flow(Bits to, Bits from, std::uint64_t count);

    void readScalar(const ScalarWork &work);
    void followLanes(const VectorWork &work, LaneRun run);
    void followSelect(const VectorWork &work, LaneRun run);
    void followCopy(const CopyWork &work);
    void followFlow(const Flow &flow);

    Machine &m_machine;
    std::optional<Probe> m_probe;
    ByArea<Undefined> m_undefined;
    std::vector<Origin> m_origins;
    std::map<std::tuple<const void *, std::int32_t, const void *, std::uint64_t>, OriginId> m_originIds;
    /// By the site of the first read.
    std::map<const void *, OriginId> m_suspects;
    const Instruction *m_instruction = nullptr;
    /// What the instruction's results will have, once its writes have been cleared.
    std::vector<Taint> m_taints;
};

} // namespace oplab::sim
