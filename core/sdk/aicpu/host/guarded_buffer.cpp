#include "guarded_buffer.h"

#include "ascendc/runtime/device_memory.h"
#include "common/events.h"

#include <cerrno>
#include <cstring>

#include <sys/mman.h>
#include <unistd.h>

namespace oplab::aicpu {
namespace {

constexpr std::uint64_t guardBytes = std::uint64_t{1} << 30;
/// Enough for any aligned load that Eigen makes.
constexpr std::uint64_t alignment = 64;

std::uint64_t roundUp(std::uint64_t bytes, std::uint64_t unit)
{
    return (bytes + unit - 1) / unit * unit;
}

} // namespace

std::uint8_t fillerAt(std::uint64_t offset, int variant)
{
    constexpr int oddStep = 0x35;
    return static_cast<std::uint8_t>((sim::poisonPattern >> offset % 2 * 8) + variant * oddStep);
}

void fill(std::span<std::uint8_t> bytes, int variant)
{
    for (std::uint64_t offset = 0; offset < bytes.size(); ++offset)
        bytes[offset] = fillerAt(offset, variant);
}

GuardedBuffer::GuardedBuffer(std::string label, std::uint64_t bytes) : m_label(std::move(label))
{
    const std::uint64_t pageBytes = roundUp(bytes, sysconf(_SC_PAGESIZE));
    void *mapping =
        mmap(nullptr, pageBytes + 2 * guardBytes, PROT_NONE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
    if (mapping == MAP_FAILED
        || mprotect(static_cast<std::uint8_t *>(mapping) + guardBytes, pageBytes, PROT_READ | PROT_WRITE) != 0)
        sim::stopWithError("setup-error",
                           sim::Message("The simulator cannot allocate %1: %2.", m_label, std::strerror(errno)),
                           {});
    m_pages = {static_cast<std::uint8_t *>(mapping) + guardBytes, pageBytes};
    m_bytes = m_pages.first(bytes);
    place(Placement::Aligned);
}

void GuardedBuffer::place(Placement placement)
{
    const std::uint64_t size = m_bytes.size();
    const std::uint64_t start = placement == Placement::AgainstStart ? 0
                                : placement == Placement::AgainstEnd ? m_pages.size() - size
                                                                     : m_pages.size() - roundUp(size, alignment);
    m_bytes = m_pages.subspan(start, size);
    fill(m_pages.first(start));
    fill(m_pages.subspan(start + size));
    const int protection = placement == Placement::Aligned ? PROT_NONE : PROT_READ;
    mprotect(m_pages.data() - guardBytes, guardBytes, protection);
    mprotect(m_pages.data() + m_pages.size(), guardBytes, protection);
}

std::optional<std::int64_t> GuardedBuffer::offsetOf(const void *address) const
{
    const auto *byte = static_cast<const std::uint8_t *>(address);
    if (byte < m_pages.data() - guardBytes || byte >= m_pages.data() + m_pages.size() + guardBytes)
        return std::nullopt;
    return byte - m_bytes.data();
}

std::optional<std::int64_t> GuardedBuffer::strayWrite() const
{
    const std::int64_t start = m_bytes.data() - m_pages.data();
    const std::span<const std::uint8_t> after = m_pages.subspan(start + m_bytes.size());
    for (std::uint64_t offset = 0; offset < after.size(); ++offset) {
        if (after[offset] != fillerAt(offset))
            return m_bytes.size() + offset;
    }
    for (std::int64_t offset = start - 1; offset >= 0; --offset) {
        if (m_pages[offset] != fillerAt(offset))
            return offset - start;
    }
    return std::nullopt;
}

} // namespace oplab::aicpu
