#include "events.h"

#include <array>
#include <cstdio>
#include <set>

#include <execinfo.h>
#include <unistd.h>

namespace oplab::sim {
namespace {

std::FILE *eventStream = nullptr;

void sendFinding(const char *kind, const char *severity, const Message &message, const CallStack &stack)
{
    sendEvent({{"event", "finding"},
               {"kind", kind},
               {"severity", severity},
               {"text", message.text},
               {"arguments", message.arguments},
               {"stack", stack}});
}

} // namespace

CallStack currentCallStack()
{
    std::array<void *, 64> frames{};
    const int depth = backtrace(frames.data(), frames.size());
    CallStack stack;
    for (int index = 0; index < depth; ++index)
        stack.push_back(reinterpret_cast<std::uintptr_t>(frames[index]));
    return stack;
}

void openEventStream()
{
    eventStream = fdopen(dup(STDOUT_FILENO), "w");
    dup2(STDERR_FILENO, STDOUT_FILENO);
    // Line buffering keeps what users' code printed just before a crash.
    std::setvbuf(stdout, nullptr, _IOLBF, 0);
}

int eventDescriptor()
{
    return fileno(eventStream);
}

void sendEvent(const Json &event)
{
    std::fflush(stdout);
    std::fprintf(eventStream, "%s\n", event.dump(-1, ' ', false, Json::error_handler_t::replace).c_str());
    std::fflush(eventStream);
}

void reportError(const char *kind, const Message &message, const CallStack &stack)
{
    sendFinding(kind, "error", message, stack);
}

void reportWarning(const char *kind, const Message &message, const CallStack &stack)
{
    static std::set<std::string> sent;
    if (sent.insert(message.text).second)
        sendFinding(kind, "warning", message, stack);
}

void stopWithError(const char *kind, const Message &message, const CallStack &stack)
{
    reportError(kind, message, stack);
    endJob();
}

void endJob()
{
    std::fflush(stdout);
    _exit(0);
}

} // namespace oplab::sim
