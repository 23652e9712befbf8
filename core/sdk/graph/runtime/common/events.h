// Takes the place of the host program's header of this name when parts of the host runtime are compiled into a test
// program. There is no engine to report to, so an error is thrown, and fails the test that caused it.
#pragma once

#include <algorithm>
#include <map>
#include <stdexcept>
#include <string>
#include <vector>

namespace oplab::sim {

class Json;

/// The pattern with its %1, %2... filled in.
struct Message
{
    template <typename... Values>
    explicit Message(const char *pattern, const Values &...values) : text(pattern)
    {
        int number = 0;
        (fill("%" + std::to_string(++number), values), ...);
    }

    std::string text;

private:
    template <typename T>
    void fill(const std::string &mark, const T &value)
    {
        if constexpr (std::is_arithmetic_v<T>)
            fill(mark, std::to_string(value));
        else
            text.replace(text.find(mark), mark.size(), value);
    }
};

[[noreturn]] inline void stopWithError(const char *, const Message &message)
{
    throw std::runtime_error(message.text);
}

} // namespace oplab::sim
