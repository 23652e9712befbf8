#include "debug_output.h"

#include "common/events.h"

#include <cstdio>

namespace oplab::sim {
namespace {

constexpr std::uint64_t sharedLimit = std::uint64_t{1024} * 1024;
constexpr std::uint64_t assertOnlyLimit = 1024;

} // namespace

void DebugOutput::print(std::int32_t core, std::uint64_t deviceBytes, const std::string &text)
{
    if (reserve(core, deviceBytes))
        std::fputs(text.c_str(), stdout);
}

void DebugOutput::printAssertion(std::int32_t core, std::uint64_t deviceBytes, const std::string &text)
{
    if (m_usedBytes.empty() && deviceBytes > assertOnlyLimit)
        reportWarning("dump-limit", Message("This assertion takes %1 bytes. A kernel that only asserts has 1 KB "
                                            "per core, so a device would print nothing.",
                                            deviceBytes));
    reserve(core, deviceBytes);
    std::puts(text.c_str());
}

bool DebugOutput::reserve(std::int32_t core, std::uint64_t deviceBytes)
{
    std::uint64_t &used = m_usedBytes[core];
    const bool fittedBefore = used <= sharedLimit;
    used += deviceBytes;
    if (fittedBefore && used > sharedLimit)
        reportWarning("dump-limit", Message("Core %1 has gone past 1 MB of printed and dumped data, so a device "
                                            "would print nothing. The log has the first 1 MB.",
                                            core));
    return used <= sharedLimit;
}

} // namespace oplab::sim
