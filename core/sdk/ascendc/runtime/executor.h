#pragma once

#include "instruction.h"

namespace oplab::sim {

/// Does what an instruction says: the arithmetic and the copies.
class Executor : public InstructionConsumer
{
public:
    void consume(const Instruction &instruction) override;
    /// The simulator itself is about to read what `read` names.
    virtual void requireData(const Instruction & /*read*/) {}
};

/// Moves bytes, or combines them with those that are there.
void storeBytes(std::uint8_t *destination, const std::uint8_t *source, std::uint64_t bytes, AtomicMode atomic);

void fillElements(std::uint8_t *destination, std::uint64_t bytes, std::uint64_t bits, std::uint32_t elementBytes);

} // namespace oplab::sim
