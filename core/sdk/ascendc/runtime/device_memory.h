// The simulated device's address space. Each tensor sits alone in the middle of a huge slot, so that any
// address, however wild, names the tensor it was computed from. Slot 0 holds the cores' on-chip memory.
#pragma once

#include "elements.h"

#include <deque>
#include <memory>
#include <string>
#include <vector>

namespace oplab::sim {

/// Read as any floating-point type, this is a NaN.
constexpr std::uint16_t poisonPattern = 0x7FF5;
/// How far past a buffer's end a read may go without stopping the kernel.
constexpr std::uint64_t overreadBytes = std::uint64_t{64} << 10;

/// Fills memory that nothing has written.
void poison(std::uint8_t *begin, std::uint64_t bytes);

/// Such as "UB buffer 3".
std::string bufferName(Space space, std::int16_t index);

struct GlobalRegion
{
    /// The library's own memory is not checked.
    enum Role : std::uint8_t { Input, Output, Workspace, Library };

    /// As findings call it, such as "output z".
    std::string name;
    Role role = Input;
    std::uint8_t *begin = nullptr;
    std::uint64_t bytes = 0;
    /// It was filled before the launch.
    bool hasData = false;
    bool bypassesL2 = false;
    bool allowsOverread = false;
    bool hasSpareBlock = false;

    /// How far accesses may go.
    std::uint64_t paddedBytes() const { return roundUpToBlock(bytes) + (hasSpareBlock ? blockBytes : 0); }
};

/// A core's on-chip memory. Its buffers lie far apart, and not end to end as on a device, so that a plain
/// pointer that runs off one does not land in the next.
class OnChipMemory
{
public:
    static constexpr std::size_t bufferLimit = 256;
    /// The size of the largest on-chip memory of any SoC.
    static constexpr std::uint64_t bufferCapacity = std::uint64_t{1} << 20;
    static constexpr std::uintptr_t bufferSpacing = 2 * bufferCapacity;
    static constexpr std::uintptr_t gapBeforeBuffer = bufferCapacity / 2;

    OnChipMemory(std::uintptr_t base, std::size_t number) : m_base(base), m_number(number) {}

    /// Among those that are in use at once.
    std::size_t number() const { return m_number; }

    /// Where buffer `index` starts, with its first `bytes` poisoned.
    std::uint8_t *prepareBuffer(std::size_t index, std::uint64_t bytes);

    /// The index of the nearest buffer, which may not exist.
    std::size_t bufferNear(const void *address) const
    {
        return (reinterpret_cast<std::uintptr_t>(address) - m_base) / bufferSpacing;
    }

private:
    std::uintptr_t m_base;
    std::size_t m_number;
    std::size_t m_mappedBuffers = 0;
};

class DeviceMemory
{
public:
    enum class Backing : std::uint8_t {
        PrivateCopy, ///< The file's content; writes do not reach the file.
        NewFile,     ///< A new file of zeros, which receives the writes.
    };

    static constexpr std::size_t onChipMemoryLimit = 128;

    static bool contains(const void *address) { return distanceOf(address) < slotCount * slotBytes; }
    static std::size_t slotOf(const void *address) { return distanceOf(address) / slotBytes; }
    static bool isOnChip(const void *address) { return slotOf(address) == 0; }

    /// An area is a tensor or a buffer. This is a small number, which a buffer shares with no other that is in use.
    static std::size_t areaOf(const void *address)
    {
        return isOnChip(address) ? slotCount + distanceOf(address) / OnChipMemory::bufferSpacing : slotOf(address);
    }

    static std::int64_t offsetInArea(const void *address)
    {
        return static_cast<std::int64_t>(isOnChip(address) ? distanceOf(address) % OnChipMemory::bufferSpacing
                                                                 - OnChipMemory::gapBeforeBuffer
                                                           : distanceOf(address) % slotBytes - slotBytes / 2);
    }

    GlobalRegion &mapFile(const std::string &name, GlobalRegion::Role role, const std::string &path,
                          std::uint64_t bytes, Backing backing);
    GlobalRegion &allocate(const std::string &name, GlobalRegion::Role role, std::uint64_t bytes);

    OnChipMemory &takeOnChipMemory();
    void giveBack(const OnChipMemory &memory) { m_spareOnChip.push_back(memory.number()); }

    /// TBE's callers allocate one block more than a tensor needs.
    void addSpareBlocks();

    /// These three do nothing for an address that is in no tensor.
    void clear(const void *address);
    void setBypassesL2(const void *address, bool bypasses);
    void allowOverread(const void *address);

    const std::deque<GlobalRegion> &regions() const { return m_regions; }

    /// The region whose slot holds the address, or null.
    const GlobalRegion *regionNear(const void *address) const
    {
        const std::size_t index = slotOf(address) - 1;
        return index < m_bySlot.size() ? m_bySlot[index] : nullptr;
    }

private:
    // Clear of the program, its libraries and heap, and of the sanitizers' shadow memory.
    static constexpr std::uintptr_t base = 0x2000'0000'0000;
    static constexpr std::uintptr_t slotBytes = std::uintptr_t{1} << 36;
    static constexpr std::uintptr_t slotCount = 512;

    static std::uintptr_t distanceOf(const void *address)
    {
        return reinterpret_cast<std::uintptr_t>(address) - base;
    }

    GlobalRegion &addRegion(const std::string &name, GlobalRegion::Role role, std::uint64_t bytes, int flags,
                            int file);

    std::deque<GlobalRegion> m_regions;
    std::vector<GlobalRegion *> m_bySlot;
    std::deque<OnChipMemory> m_onChip;
    std::vector<std::size_t> m_spareOnChip;
};

/// What a check keeps for each tensor and buffer.
template <typename State>
class ByArea
{
public:
    State &operator[](const void *address)
    {
        const std::size_t area = DeviceMemory::areaOf(address);
        if (area >= m_states.size())
            m_states.resize(area + 1);
        if (!m_states[area])
            m_states[area] = std::make_unique<State>();
        return *m_states[area];
    }

private:
    std::vector<std::unique_ptr<State>> m_states;
};

} // namespace oplab::sim
