#include "signal_report.h"

#include "ascendc/runtime/machine.h"
#include "common/events.h"

#include <fmt/format.h>

#include <array>
#include <csignal>
#include <span>

#include <execinfo.h>
#include <sys/time.h>
#include <unistd.h>

namespace oplab::sim {
namespace {

std::array<void *, 64> frames{};
siginfo_t firstSignal{};

// The interrupted code may hold the allocator's lock or have wrecked the heap, so this allocates nothing.
void sendSignalEvent(int, siginfo_t *information, void *)
{
    // Walking a smashed stack can fault in its turn. The frames found until then are still worth sending.
    if (firstSignal.si_signo == 0) {
        firstSignal = *information;
        backtrace(frames.data(), frames.size());
    }
    const auto depth = static_cast<std::size_t>(std::ranges::find(frames, nullptr) - frames.begin());
    std::array<std::uintptr_t, frames.size()> stack{};
    std::ranges::transform(frames, stack.begin(),
                           [](void *frame) { return reinterpret_cast<std::uintptr_t>(frame); });
    // This handler returns to the signal trampoline, and after that comes the interrupted instruction itself.
    // Adding one makes it read like the return addresses around it.
    const std::size_t trampoline = std::ranges::find(frames, __builtin_return_address(0)) - frames.begin();
    if (trampoline + 1 < depth)
        ++stack[trampoline + 1];

    std::array<char, 4096> line{};
    // The leading newline ends an event that the signal cut short.
    const char *end = fmt::format_to(
        line.data(), "\n{{\"event\":\"signal\",\"signal\":{},\"address\":{},\"core\":{},\"stack\":[{}]}}\n",
        firstSignal.si_signo, reinterpret_cast<std::uintptr_t>(firstSignal.si_addr),
        Machine::hasRunningCore() ? Machine::running().core().index : -1,
        fmt::join(std::span(stack).first(depth), ","));
    _exit(write(eventDescriptor(), line.data(), end - line.data()) > 0 ? 0 : 1);
}

} // namespace

void reportFatalSignals(double timeoutSeconds)
{
    // A stack of its own lets the handler report a stack overflow.
    static std::array<char, std::size_t{256} * 1024> handlerStack;
    const stack_t stack{handlerStack.data(), 0, handlerStack.size()};
    sigaltstack(&stack, nullptr);

    struct sigaction action = {};
    action.sa_sigaction = sendSignalEvent;
    action.sa_flags = SA_SIGINFO | SA_ONSTACK | SA_NODEFER;
    for (const int signal : {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGABRT, SIGALRM})
        sigaction(signal, &action, nullptr);

    const auto microseconds = static_cast<long>(timeoutSeconds * 1e6) + 1;
    const itimerval timer{{}, {microseconds / 1'000'000, microseconds % 1'000'000}};
    setitimer(ITIMER_REAL, &timer, nullptr);
}

} // namespace oplab::sim
