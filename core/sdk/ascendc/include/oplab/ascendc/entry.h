// Gives the simulator one way to call a kernel, whatever its parameter list.
#pragma once

#include <cstddef>
#include <cstdint>

namespace oplab::sim {

template <typename... Parameters>
constexpr std::size_t parameterCount(void (*)(Parameters...))
{
    return sizeof...(Parameters);
}

template <typename... Parameters, typename... Bound>
void callEntry(void (*entry)(Parameters...), void *const *arguments, Bound... bound)
{
    if constexpr (sizeof...(Bound) == sizeof...(Parameters))
        entry(static_cast<Parameters>(bound)...);
    else
        callEntry(entry, arguments + 1, bound..., *arguments);
}

} // namespace oplab::sim

#define OPLAB_EXPORT_ENTRY(entry) \
    extern "C" __attribute__((visibility("default"))) std::size_t oplabParameterCount() \
    { \
        return ::oplab::sim::parameterCount(&entry); \
    } \
    extern "C" __attribute__((visibility("default"))) void oplabLaunch(void *const *arguments) \
    { \
        ::oplab::sim::callEntry(&entry, arguments); \
    }
