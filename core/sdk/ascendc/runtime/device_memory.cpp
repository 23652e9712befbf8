#include "device_memory.h"

#include "common/events.h"

#include <cerrno>
#include <cstring>

#include <fcntl.h>
#include <sys/mman.h>
#include <unistd.h>

namespace oplab::sim {
namespace {

constexpr int anonymous = MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE;

[[noreturn]] void stopForSystemError(const std::string &name, int error)
{
    stopWithError("setup-error", Message("The simulator cannot allocate %1: %2.", name, std::strerror(error)), {});
}

std::uint8_t *mapAt(std::uintptr_t address, std::uint64_t bytes, int flags, int file, const std::string &name)
{
    auto *wanted = reinterpret_cast<std::uint8_t *>(address);
    if (bytes > 0 && mmap(wanted, bytes, PROT_READ | PROT_WRITE, flags | MAP_FIXED_NOREPLACE, file, 0) != wanted)
        stopForSystemError(name, errno);
    return wanted;
}

} // namespace

void poison(std::uint8_t *begin, std::uint64_t bytes)
{
    constexpr std::uint16_t pattern = poisonPattern;
    if (bytes > 0 && reinterpret_cast<std::uintptr_t>(begin) % 2 != 0) {
        *begin++ = pattern >> 8;
        --bytes;
    }
    std::fill_n(reinterpret_cast<std::uint16_t *>(begin), bytes / 2, pattern);
    if (bytes % 2 != 0)
        begin[bytes - 1] = pattern & 0xFF;
}

std::string bufferName(Space space, std::int16_t index)
{
    return spaceName(space) + (" buffer " + std::to_string(index));
}

std::uint8_t *OnChipMemory::prepareBuffer(std::size_t index, std::uint64_t bytes)
{
    const auto startOf = [&](std::size_t buffer) { return m_base + buffer * bufferSpacing + gapBeforeBuffer; };
    const bool isFresh = m_mappedBuffers <= index;
    while (m_mappedBuffers <= index)
        mapAt(startOf(m_mappedBuffers++), bufferCapacity + overreadBytes, anonymous, -1, "UB");
    auto *begin = reinterpret_cast<std::uint8_t *>(startOf(index));
    // One call is much cheaper than a fault for each page. Where the system lacks it, the faults do the same.
    if (isFresh)
        madvise(begin, bytes, MADV_POPULATE_WRITE);
    poison(begin, bytes);
    return begin;
}

GlobalRegion &DeviceMemory::mapFile(const std::string &name, GlobalRegion::Role role, const std::string &path,
                                    std::uint64_t bytes, Backing backing)
{
    const bool isNew = backing == Backing::NewFile;
    const int file = open(path.c_str(), isNew ? O_RDWR | O_CREAT | O_TRUNC : O_RDONLY, 0666);
    if (file < 0)
        stopForSystemError(name, errno);
    // Reserving the space now turns a full disk into a message instead of a bus error in the kernel.
    if (const int error = isNew && bytes > 0 ? posix_fallocate(file, 0, static_cast<off_t>(bytes)) : 0; error != 0)
        stopForSystemError(name, error);
    GlobalRegion &region = addRegion(name, role, bytes, isNew ? MAP_SHARED : MAP_PRIVATE, file);
    close(file);
    return region;
}

GlobalRegion &DeviceMemory::allocate(const std::string &name, GlobalRegion::Role role, std::uint64_t bytes)
{
    return addRegion(name, role, bytes, anonymous, -1);
}

OnChipMemory &DeviceMemory::takeOnChipMemory()
{
    // Only cores that are running at once need one each, and a slot has room for more than any SoC has.
    constexpr std::uintptr_t bytes = OnChipMemory::bufferLimit * OnChipMemory::bufferSpacing;
    static_assert(onChipMemoryLimit * bytes <= slotBytes);
    if (m_spareOnChip.empty())
        return m_onChip.emplace_back(base + m_onChip.size() * bytes, m_onChip.size());
    OnChipMemory &memory = m_onChip[m_spareOnChip.back()];
    m_spareOnChip.pop_back();
    return memory;
}

void DeviceMemory::addSpareBlocks()
{
    for (GlobalRegion &region : m_regions) {
        allowOverread(region.begin);
        region.hasSpareBlock = true;
        poison(region.begin + roundUpToBlock(region.bytes), blockBytes);
    }
}

void DeviceMemory::clear(const void *address)
{
    if (regionNear(address) == nullptr)
        return;
    GlobalRegion &region = *m_bySlot[slotOf(address) - 1];
    std::memset(region.begin, 0, region.bytes);
    region.hasData = true;
}

void DeviceMemory::setBypassesL2(const void *address, bool bypasses)
{
    if (regionNear(address) != nullptr)
        m_bySlot[slotOf(address) - 1]->bypassesL2 = bypasses;
}

void DeviceMemory::allowOverread(const void *address)
{
    if (regionNear(address) == nullptr)
        return;
    if (GlobalRegion &region = *m_bySlot[slotOf(address) - 1]; !std::exchange(region.allowsOverread, true)) {
        const auto pageBytes = static_cast<std::uint64_t>(sysconf(_SC_PAGESIZE));
        const std::uintptr_t end =
            reinterpret_cast<std::uintptr_t>(region.begin) + divideUp(region.bytes, pageBytes) * pageBytes;
        mapAt(end, overreadBytes + blockBytes, anonymous, -1, region.name);
    }
}

GlobalRegion &DeviceMemory::addRegion(const std::string &name, GlobalRegion::Role role, std::uint64_t bytes,
                                      int flags, int file)
{
    const std::uintptr_t slot = m_regions.size() + 1;
    if (slot >= slotCount || bytes > slotBytes / 2)
        stopWithError("setup-error",
                      Message("The simulator holds up to %1 tensors of up to 32 GiB each; %2 is past that.",
                              slotCount - 1, name),
                      {});
    std::uint8_t *begin = mapAt(base + slot * slotBytes + slotBytes / 2, bytes, flags, file, name);
    // The padding shares a page with the last byte, so it is there even when the file ends before it.
    poison(begin + bytes, roundUpToBlock(bytes) - bytes);
    return *m_bySlot.emplace_back(&m_regions.emplace_back(
        GlobalRegion{name, role, begin, bytes, role == GlobalRegion::Input || role == GlobalRegion::Library}));
}

} // namespace oplab::sim
