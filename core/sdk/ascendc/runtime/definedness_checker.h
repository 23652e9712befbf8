#pragma once

#include "finding_log.h"
#include "flow_follower.h"

namespace oplab::sim {

class Machine;

/// Follows what was read from memory that nothing had written, bit by bit, and reports the first read of any that
/// reaches an output. Kernels compute on such garbage in their padding all the time, so a read alone is no fault.
///
/// What the scalar unit reads cannot be followed through the kernel's compiled code. Those reads are suspects,
/// which the engine tries again in probes: launches in which the bits get other values.
class DefinednessChecker : public InstructionConsumer, private FlowFollower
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
    /// 1 more than an index into m_origins.
    using OriginId = Mark;
    static constexpr OriginId unread = 0;

    struct Origin
    {
        Actor actor;
        Place place;
        bool isAtomic = false;
    };

    OriginId passedOn(OriginId known, const std::uint8_t *area, std::uint64_t first, std::uint64_t end) override;
    void readScalar(const ScalarWork &work);

    Machine &m_machine;
    std::optional<Probe> m_probe;
    std::vector<Origin> m_origins;
    std::map<std::tuple<const void *, std::int32_t, const void *, std::uint64_t>, OriginId> m_originIds;
    /// By the site of the first read.
    std::map<const void *, OriginId> m_suspects;
    const Instruction *m_instruction = nullptr;
};

} // namespace oplab::sim
