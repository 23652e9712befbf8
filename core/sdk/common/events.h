// How the host program talks to the engine: one JSON object per line.
#pragma once

#include <nlohmann/json.hpp>

#include <functional>
#include <string>
#include <vector>

namespace oplab::sim {

using Json = nlohmann::json;

/// English text with %1, %2... and the values for them, kept apart so that the engine can translate it.
struct Message
{
    template <typename... Values>
    explicit Message(const char *pattern, const Values &...values) : text(pattern), arguments{toText(values)...}
    {}

    std::string text;
    std::vector<std::string> arguments;

private:
    template <typename T>
    static std::string toText(const T &value)
    {
        if constexpr (std::is_arithmetic_v<T>)
            return std::to_string(value);
        else
            return std::string(value);
    }
};

/// Return addresses, innermost first. The engine turns them into the user's file and line.
using CallStack = std::vector<std::uintptr_t>;

CallStack currentCallStack();

/// Moves the event stream off standard output, which from then on leads to the log like standard error.
void openEventStream();
int eventDescriptor();
void sendEvent(const Json &event);

Json findingEvent(const char *kind, bool isError, const Message &message, const CallStack &stack);
/// Each sentence is translated on its own.
void appendSentence(Json &finding, const Message &message);

void reportError(const char *kind, const Message &message, const CallStack &stack = currentCallStack());
/// Only the first warning with a given text is sent: a loop on 40 cores would repeat it without end.
void reportWarning(const char *kind, const Message &message, const CallStack &stack = currentCallStack());
/// Reports an error after which the job cannot go on, and ends the job's process.
[[noreturn]] void stopWithError(const char *kind, const Message &message,
                                const CallStack &stack = currentCallStack());
/// Ends a job that has reported an error, after sending what `describe` gives as its partial result.
[[noreturn]] void stopJob();
void setPartialResult(std::function<Json()> describe);

[[noreturn]] void endJob();

} // namespace oplab::sim
