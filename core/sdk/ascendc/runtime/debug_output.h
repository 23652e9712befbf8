#pragma once

#include <cstdint>
#include <map>
#include <string>

namespace oplab::sim {

/// Sends what the cores print to the log, and keeps count of the space that it would take on a device.
class DebugOutput
{
public:
    /// `deviceBytes` is the size of the record on a device: values are stored raw, not as text.
    void print(std::int32_t core, std::uint64_t deviceBytes, const std::string &text);
    /// Always printed, since it is why the kernel stopped.
    void printAssertion(std::int32_t core, std::uint64_t deviceBytes, const std::string &text);

private:
    bool reserve(std::int32_t core, std::uint64_t deviceBytes);

    std::map<std::int32_t, std::uint64_t> m_usedBytes;
};

} // namespace oplab::sim
