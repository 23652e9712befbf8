// Kernels also reach device memory through plain pointers. They are compiled with ThreadSanitizer's
// instrumentation, which calls a function before every load and store, and linked with --wrap so that
// those calls arrive here and not in the sanitizer. The names are therefore the linker's, and the list
// must match the one in the engine's kernel build.
#include "machine.h"

#include <cstring>

namespace oplab::sim {
namespace {

void issuePointerAccess(Machine &machine, const void *pointer, std::size_t bytes, bool writes)
{
    auto *address = static_cast<std::uint8_t *>(const_cast<void *>(pointer));
    const Operand operand{address,
                          DeviceMemory::isOnChip(address) ? machine.core().buffers.indexAt(address) : globalBuffer};
    machine.issue(Pipe::Scalar, ScalarWork{operand, bytes, writes});
}

inline __attribute__((always_inline)) void noteAccess(const void *address, std::size_t bytes, bool writes)
{
    if (DeviceMemory::contains(address))
        issuePointerAccess(Machine::called(writes ? Opcode::PointerWrite : Opcode::PointerRead), address, bytes,
                           writes);
}

} // namespace

#define OPLAB_HOOKS_OF_SIZE(bytes) \
    void __wrap___tsan_read##bytes(const void *address) \
    { \
        noteAccess(address, bytes, false); \
    } \
    void __wrap___tsan_write##bytes(const void *address) \
    { \
        noteAccess(address, bytes, true); \
    }

extern "C" {

OPLAB_HOOKS_OF_SIZE(1)
OPLAB_HOOKS_OF_SIZE(2)
OPLAB_HOOKS_OF_SIZE(4)
OPLAB_HOOKS_OF_SIZE(8)
OPLAB_HOOKS_OF_SIZE(16)

void __wrap___tsan_read_range(const void *address, std::size_t bytes)
{
    noteAccess(address, bytes, false);
}
void __wrap___tsan_write_range(const void *address, std::size_t bytes)
{
    noteAccess(address, bytes, true);
}

// The instrumentation also calls these two, which concern no device memory.
void __wrap___tsan_init() {}
void __wrap___tsan_vptr_update(void **, void *) {}

void *__wrap_memmove(void *destination, const void *source, std::size_t bytes)
{
    noteAccess(source, bytes, false);
    noteAccess(destination, bytes, true);
    return std::memmove(destination, source, bytes);
}

void *__wrap_memcpy(void *destination, const void *source, std::size_t bytes)
    __attribute__((alias("__wrap_memmove")));

void *__wrap_memset(void *destination, int value, std::size_t bytes)
{
    noteAccess(destination, bytes, true);
    return std::memset(destination, value, bytes);
}
}

} // namespace oplab::sim
