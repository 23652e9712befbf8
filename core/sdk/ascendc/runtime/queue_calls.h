// Queue operations, for the kernel and for the libraries that the simulator plays.
#pragma once

#include "machine.h"

namespace oplab::sim {

std::int32_t makeQueue(Machine &machine, std::int32_t pool, QueueKind kind, std::uint32_t count,
                       std::uint64_t bytes);
LocalBuffer allocateFrom(Machine &machine, std::int32_t queue);
/// Without `flag`, the queue's own pipes are ordered.
void enqueueIn(Machine &machine, std::int32_t queue, LocalBuffer buffer,
               std::optional<BufferTable::Flag> flag = {});
LocalBuffer dequeueFrom(Machine &machine, std::int32_t queue);
void freeIn(Machine &machine, std::int32_t queue, LocalBuffer buffer);

/// One of the vector unit's registers, which the simulator keeps in a buffer of its own.
Operand registerOperand(Machine &machine, Register which, Element type);

} // namespace oplab::sim
