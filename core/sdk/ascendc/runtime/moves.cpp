#include "moves.h"

#include <cstring>

namespace oplab::sim {

void Moves::add(const Operand &to, std::uint8_t *destination, const Operand &from, const std::uint8_t *source,
                std::uint32_t bytes, const std::uint8_t *steering)
{
    if (Move *last = m_moves.empty() ? nullptr : &m_moves.back(); last != nullptr && steering == nullptr
                                                                  && last->destination + last->bytes == destination
                                                                  && last->source + last->bytes == source)
        last->bytes += bytes;
    else
        m_moves.push_back({destination, source, steering, bytes, to.buffer, from.buffer});
}

void Moves::issue(Machine &machine, Operation operation) &&
{
    const auto moves = std::make_shared<const Moves>(std::move(*this));
    operation.type = moves->m_type;
    operation.execute = [moves] { moves->execute(); };
    operation.listFlows = [moves](const FlowVisitor &visit) { moves->listFlows(visit); };
    machine.issueOperation(Pipe::Vector, std::move(operation));
}

void Moves::execute() const
{
    // All is read before anything is written, so that a tensor can be rearranged in place.
    std::vector<std::uint8_t> values;
    for (const Move &move : m_moves)
        values.insert(values.end(), move.source, move.source + move.bytes);
    const std::uint8_t *next = values.data();
    for (const Move &move : m_moves)
        std::memcpy(move.destination, std::exchange(next, next + move.bytes), move.bytes);
}

void Moves::listFlows(const FlowVisitor &visit) const
{
    for (const Move &move : m_moves) {
        const std::uint64_t count = move.bytes / elementBytes(m_type);
        const Matrix to = elementsAt({nullptr, move.destinationBuffer, m_type}, move.destination, count);
        visit({Flow::EachToEach, to, elementsAt({nullptr, move.sourceBuffer, m_type}, move.source, count)});
        if (move.steering != nullptr)
            visit({Flow::AllToAll, to, elementsAt(m_offsets, move.steering)});
    }
    std::ranges::for_each(m_steering, visit);
}

} // namespace oplab::sim
