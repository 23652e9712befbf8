#include "stray_accesses.h"

#include "common/events.h"

#include <algorithm>
#include <csignal>

namespace oplab::aicpu {
namespace {

using sim::Message;

const std::deque<GuardedBuffer> *watched = nullptr;
struct sigaction crashAction = {};
/// Set while the line of a write is being looked for.
std::optional<Message> knownWrite;
const GuardedBuffer *writtenAround = nullptr;

// A fault in a guard comes from the kernel's own access and never from inside the allocator, so this may allocate.
void reportFault(int signal, siginfo_t *information, void *)
{
    sim::CallStack stack;
    const auto faulted = std::ranges::find_if(
        *watched, [&](const GuardedBuffer &buffer) { return buffer.offsetOf(information->si_addr).has_value(); });
    if (faulted != watched->end()) {
        stack = sim::currentCallStack();
        // After the signal trampoline comes the faulting instruction. Adding one makes it read like a return
        // address.
        const auto trampoline =
            std::ranges::find(stack, reinterpret_cast<std::uintptr_t>(__builtin_return_address(0)));
        if (stack.end() - trampoline > 1)
            ++trampoline[1];
    }
    // The moved buffer is not aligned, which may fault elsewhere.
    if (knownWrite)
        sim::stopWithError("out-of-bounds", *knownWrite,
                           faulted != watched->end() && &*faulted == writtenAround ? stack : sim::CallStack());
    if (faulted != watched->end())
        sim::stopWithError("out-of-bounds",
                           Message("The kernel reads or writes byte %1 of %2, which has %3 bytes.",
                                   *faulted->offsetOf(information->si_addr), faulted->label(),
                                   faulted->bytes().size()),
                           stack);
    // The instruction faults again, as a crash.
    sigaction(signal, &crashAction, nullptr);
}

} // namespace

void watchGuards(const std::deque<GuardedBuffer> &buffers)
{
    watched = &buffers;
    struct sigaction action = {};
    action.sa_sigaction = reportFault;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK;
    sigaction(SIGSEGV, &action, &crashAction);
}

void stopIfWrittenAround(GuardedBuffer &buffer, const std::function<void()> &runAgain)
{
    const std::optional<std::int64_t> offset = buffer.strayWrite();
    if (!offset)
        return;
    knownWrite = Message("The kernel writes byte %1 of %2, which has %3 bytes.", *offset, buffer.label(),
                         buffer.bytes().size());
    writtenAround = &buffer;
    buffer.place(*offset < 0 ? GuardedBuffer::Placement::AgainstStart : GuardedBuffer::Placement::AgainstEnd);
    runAgain();
    sim::stopWithError("out-of-bounds", *knownWrite, {});
}

} // namespace oplab::aicpu
