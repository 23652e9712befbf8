#pragma once

#include "instruction.h"

namespace oplab::sim {

class Machine;

/// Reports an instruction that leaves its buffer, starts off a block boundary, or writes to an input. It stops the
/// kernel unless going on is safe, so consumers that come after it may trust every address.
class BoundsChecker : public InstructionConsumer
{
public:
    explicit BoundsChecker(Machine &machine) : m_machine(machine) {}

    void consume(const Instruction &instruction) override;

private:
    void checkGlobal(const Instruction &instruction, const Access &access);
    void checkLocal(const Instruction &instruction, const Access &access);
    void reportOutOfBounds(const Instruction &instruction, const Access &access, const std::uint8_t *begin,
                           std::uint64_t bufferBytes);

    Machine &m_machine;
};

} // namespace oplab::sim
