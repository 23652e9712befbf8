#pragma once

#include <oplab/ascendc/runtime_calls.h>

#include <array>

namespace oplab::sim {

inline const char *elementName(Element element)
{
    static constexpr std::array names = {"int8",   "uint8",   "int16",    "uint16",  "int32",   "uint32", "int64",
                                         "uint64", "float16", "bfloat16", "float32", "float64", "struct"};
    static_assert(names.size() == static_cast<std::size_t>(Element::Other) + 1);
    return names[static_cast<std::size_t>(element)];
}

inline std::uint32_t elementBytes(Element element)
{
    static constexpr std::array<std::uint8_t, 13> bytes = {1, 1, 2, 2, 4, 4, 8, 8, 2, 2, 4, 8, 1};
    return bytes[static_cast<std::size_t>(element)];
}

inline const char *spaceName(Space space)
{
    static constexpr std::array names = {"UB", "L1", "L0A", "L0B", "L0C", "BT", "FB", "GM"};
    return names[static_cast<std::size_t>(space)];
}

constexpr std::uint64_t roundUpToBlock(std::uint64_t bytes)
{
    return (bytes + blockBytes - 1) / blockBytes * blockBytes;
}

constexpr std::uint64_t divideUp(std::uint64_t value, std::uint64_t unit)
{
    return (value + unit - 1) / unit;
}

constexpr std::size_t pipeCount = static_cast<std::size_t>(Pipe::All);
constexpr std::size_t onChipSpaceCount = static_cast<std::size_t>(Space::Global);

} // namespace oplab::sim
