#include "events.h"

#include <array>
#include <cstdio>
#include <set>

#include <execinfo.h>
#include <unistd.h>

namespace oplab::sim {
namespace {

std::FILE *eventStream = nullptr;

std::function<Json()> partialResult;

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

Json findingEvent(const char *kind, bool isError, const Message &message, const CallStack &stack)
{
    return {{"event", "finding"},
            {"kind", kind},
            {"severity", isError ? "error" : "warning"},
            {"text", message.text},
            {"arguments", message.arguments},
            {"stack", stack}};
}

void appendSentence(Json &finding, const Message &message)
{
    finding["more"].push_back({{"text", message.text}, {"arguments", message.arguments}});
}

void reportError(const char *kind, const Message &message, const CallStack &stack)
{
    sendEvent(findingEvent(kind, true, message, stack));
}

void reportWarning(const char *kind, const Message &message, const CallStack &stack)
{
    static std::set<std::string> sent;
    if (sent.insert(message.text).second)
        sendEvent(findingEvent(kind, false, message, stack));
}

void stopWithError(const char *kind, const Message &message, const CallStack &stack)
{
    reportError(kind, message, stack);
    stopJob();
}

void setPartialResult(std::function<Json()> describe)
{
    partialResult = std::move(describe);
}

void stopJob()
{
    if (partialResult)
        sendEvent({{"event", "partial"}, {"value", partialResult()}});
    endJob();
}

void endJob()
{
    std::fflush(stdout);
    _exit(0);
}

} // namespace oplab::sim
