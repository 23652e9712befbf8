// The simulated device's address space. Each tensor sits alone in the middle of a huge slot, so that any
// address, however wild, names the tensor it was computed from. Slot 0 holds the cores' unified buffers.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace oplab::sim {

/// Fills memory that nothing has written. Read as any floating-point type, the pattern is a NaN.
void poison(std::uint8_t *begin, std::uint64_t bytes);

struct GlobalRegion
{
    /// As findings call it, such as "output z".
    std::string name;
    std::uint8_t *begin = nullptr;
    /// Accesses may go on to the next 32-byte boundary.
    std::uint64_t bytes = 0;
    /// It was filled before the launch.
    bool hasData = false;
    bool bypassesL2 = false;
};

/// A core's on-chip memory. Its buffers lie far apart, and not end to end as on a device, so that a plain
/// pointer that runs off one does not land in the next.
class UnifiedBuffer
{
public:
    static constexpr std::size_t bufferLimit = 256;
    static constexpr std::uintptr_t bufferSpacing = std::uintptr_t{1} << 20;

    UnifiedBuffer(std::uintptr_t base, std::uint64_t capacity) : m_base(base), m_capacity(capacity) {}

    std::uint64_t capacity() const { return m_capacity; }
    /// Where buffer `index` starts, with its first `bytes` poisoned. It has room for the whole capacity.
    std::uint8_t *prepareBuffer(std::size_t index, std::uint64_t bytes);
    /// From the start of the nearest buffer.
    static std::int64_t offsetInBuffer(const void *address)
    {
        return static_cast<std::int64_t>(reinterpret_cast<std::uintptr_t>(address) % bufferSpacing
                                         - bufferSpacing / 2);
    }

    /// The index of the nearest buffer, which may not exist.
    std::size_t bufferNear(const void *address) const
    {
        return (reinterpret_cast<std::uintptr_t>(address) - m_base) / bufferSpacing;
    }

private:
    std::uintptr_t m_base;
    std::uint64_t m_capacity;
    std::size_t m_mappedBuffers = 0;
};

class DeviceMemory
{
public:
    enum class Backing : std::uint8_t {
        PrivateCopy, ///< The file's content; writes do not reach the file.
        NewFile,     ///< A new file of zeros, which receives the writes.
    };

    static bool contains(const void *address)
    {
        return reinterpret_cast<std::uintptr_t>(address) - base < slotCount * slotBytes;
    }
    static std::size_t slotOf(const void *address)
    {
        return (reinterpret_cast<std::uintptr_t>(address) - base) / slotBytes;
    }
    static bool isOnChip(const void *address) { return slotOf(address) == 0; }

    std::uint8_t *mapFile(const std::string &name, const std::string &path, std::uint64_t bytes, Backing backing);
    std::uint8_t *allocate(const std::string &name, std::uint64_t bytes);
    UnifiedBuffer allocateUnifiedBuffer(std::uint64_t bytes);

    void noteFilled(const void *address) { m_regions[slotOf(address) - 1].hasData = true; }

    /// Does nothing for an address that is in no tensor.
    void setBypassesL2(const void *address, bool bypasses)
    {
        if (regionNear(address) != nullptr)
            m_regions[slotOf(address) - 1].bypassesL2 = bypasses;
    }

    /// The region whose slot holds the address, or null.
    const GlobalRegion *regionNear(const void *address) const;

private:
    // Clear of the program, its libraries and heap, and of the sanitizers' shadow memory.
    static constexpr std::uintptr_t base = 0x2000'0000'0000;
    static constexpr std::uintptr_t slotBytes = std::uintptr_t{1} << 36;
    static constexpr std::uintptr_t slotCount = 512;

    std::uint8_t *addRegion(const std::string &name, std::uint64_t bytes, int flags, int file);

    std::vector<GlobalRegion> m_regions;
    std::size_t m_unifiedBuffers = 0;
};

} // namespace oplab::sim
