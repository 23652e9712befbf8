#pragma once

#include "instruction.h"

namespace oplab::sim {

class Machine;

/// Stops the kernel before an instruction leaves its buffer or starts off a block boundary. Consumers that
/// come after it may trust every address.
class BoundsChecker : public InstructionConsumer
{
public:
    explicit BoundsChecker(const Machine &machine) : m_machine(machine) {}
    void consume(const Instruction &instruction) override;

private:
    void checkGlobal(const Instruction &instruction, const Access &access) const;
    void checkLocal(const Instruction &instruction, const Access &access) const;

    const Machine &m_machine;
};

} // namespace oplab::sim
