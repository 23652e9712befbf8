// What a kernel that was recorded from TIK asks of the simulator, beyond what Ascend C does.
#pragma once

#include "../ascendc/runtime_calls.h"

#pragma GCC visibility push(default)

namespace oplab::sim {

/// A slot keeps its content for as long as the same tensor's number asks for it. `offset` is where a device would
/// put it.
LocalBuffer placeTensor(std::int32_t slot, std::int32_t number, const char *name, Space space, std::uint32_t offset,
                        std::uint32_t bytes);
/// While off, what the core does is checked for races between its pipes.
void setOrdersPipes(bool orders);
/// Ends the kernel.
void refuseValue(const char *name, std::int64_t value, std::int64_t lowest, std::int64_t highest);

// These two are for the kernel's oplabPrepareTik, which gets the entry's arguments before any core starts.
void clearOutput(void *tensor);
/// One that is cleared starts with `content`.
std::uint8_t *addWorkspace(const char *name, std::uint64_t bytes, bool isCleared, const void *content,
                           std::uint64_t contentBytes);

} // namespace oplab::sim

#pragma GCC visibility pop
