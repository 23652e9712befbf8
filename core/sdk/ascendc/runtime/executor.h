#pragma once

#include "instruction.h"

namespace oplab::sim {

/// Does what an instruction says: the arithmetic and the copies.
class Executor : public InstructionConsumer
{
public:
    void consume(const Instruction &instruction) override;
};

} // namespace oplab::sim
