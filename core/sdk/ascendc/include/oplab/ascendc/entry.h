// Gives the simulator one way to call a kernel, whatever its parameter list.
#pragma once

#include "scalar_types.h"

namespace oplab::sim {

template <typename... Parameters>
constexpr std::size_t parameterCount(void (*)(Parameters...))
{
    return sizeof...(Parameters);
}

template <typename... Parameters>
EntryParameter describeParameter(void (*)(Parameters...), std::size_t index)
{
    const EntryParameter all[] = {{std::is_pointer_v<Parameters>, elementOf<Parameters>(), sizeof(Parameters)}...,
                                  {}};
    return all[index];
}

/// A parameter that is passed by value is read from where its argument points.
template <typename Parameter>
Parameter argumentAs(void *argument)
{
    if constexpr (std::is_pointer_v<Parameter>)
        return static_cast<Parameter>(argument);
    else
        return *static_cast<std::remove_reference_t<Parameter> *>(argument);
}

template <typename... Parameters, typename... Bound>
void callEntry(void (*entry)(Parameters...), void *const *arguments, Bound... bound)
{
    if constexpr (sizeof...(Bound) == sizeof...(Parameters))
        entry(argumentAs<Parameters>(bound)...);
    else
        callEntry(entry, arguments + 1, bound..., *arguments);
}

} // namespace oplab::sim

#define OPLAB_EXPORTED extern "C" __attribute__((visibility("default"), externally_visible))

#if defined(OPLAB_COVERAGE) && !defined(__DAV_C220_CUBE__)
extern "C" void __gcov_dump(); // NOLINT(bugprone-reserved-identifier)

OPLAB_EXPORTED void oplabSaveCoverage()
{
    __gcov_dump();
}
#endif

#ifdef __DAV_C220_CUBE__
#define OPLAB_EXPORT_ENTRY(...) \
    OPLAB_EXPORTED void oplabLaunchCube(void *const *arguments) \
    { \
        ::oplab::sim::callEntry(&__VA_ARGS__, arguments); \
    }
#else
#define OPLAB_EXPORT_ENTRY(...) \
    OPLAB_EXPORTED std::size_t oplabParameterCount() \
    { \
        return ::oplab::sim::parameterCount(&__VA_ARGS__); \
    } \
    OPLAB_EXPORTED ::oplab::sim::EntryParameter oplabParameter(std::size_t index) \
    { \
        return ::oplab::sim::describeParameter(&__VA_ARGS__, index); \
    } \
    OPLAB_EXPORTED void oplabLaunch(void *const *arguments) \
    { \
        ::oplab::sim::callEntry(&__VA_ARGS__, arguments); \
    }
#endif
