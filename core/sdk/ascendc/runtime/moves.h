// An instruction that only rearranges: its effect is a list of moves, worked out when it is issued.
#pragma once

#include "machine.h"

namespace oplab::sim {

class Moves
{
public:
    /// `type` is what the history shows the moved values as.
    explicit Moves(Element type) : m_type(type) {}

    /// `steering` is the value that chose this move, if one did.
    void add(const Operand &to, std::uint8_t *destination, const Operand &from, const std::uint8_t *source,
             std::uint32_t bytes, const std::uint8_t *steering = nullptr);
    /// What each move's `steering` points into.
    void steerEachBy(Operand offsets) { m_offsets = offsets; }
    /// All of `from` decides all of `to`.
    void steer(const Matrix &to, const Matrix &from) { m_steering.push_back({Flow::AllToAll, to, from}); }

    /// `operation` has its uses and its cost.
    void issue(Machine &machine, Operation operation) &&;

private:
    struct Move
    {
        std::uint8_t *destination;
        const std::uint8_t *source;
        const std::uint8_t *steering;
        std::uint32_t bytes;
        std::int16_t destinationBuffer;
        std::int16_t sourceBuffer;
    };

    void execute() const;
    void listFlows(const FlowVisitor &visit) const;

    Element m_type;
    Operand m_offsets;
    std::vector<Move> m_moves;
    std::vector<Flow> m_steering;
};

} // namespace oplab::sim
