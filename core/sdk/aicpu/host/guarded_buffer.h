#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

namespace oplab::aicpu {

/// A tensor's memory, alone between two wide stretches of addresses that fault. The rest of its first and last
/// pages holds a pattern, in which a stray write shows afterwards.
class GuardedBuffer
{
public:
    enum class Placement : std::uint8_t {
        Aligned,
        /// With these two, the first byte written on that side faults, and reads never do.
        AgainstStart,
        AgainstEnd,
    };

    /// Ends the job if there is no memory.
    GuardedBuffer(std::string label, std::uint64_t bytes);
    GuardedBuffer(const GuardedBuffer &) = delete;
    GuardedBuffer &operator=(const GuardedBuffer &) = delete;

    /// As findings call it, such as "output y".
    const std::string &label() const { return m_label; }
    std::span<std::uint8_t> bytes() const { return m_bytes; }

    /// The content is lost.
    void place(Placement placement);
    /// From the first byte, if the address is in the buffer or its guards.
    std::optional<std::int64_t> offsetOf(const void *address) const;
    /// The offset of the nearest byte outside the buffer that has been changed.
    std::optional<std::int64_t> strayWrite() const;

private:
    std::string m_label;
    std::span<std::uint8_t> m_pages;
    std::span<std::uint8_t> m_bytes;
};

/// What unwritten memory holds at an offset. Variant 0 is the simulator's poison; the others differ in every byte.
std::uint8_t fillerAt(std::uint64_t offset, int variant = 0);
void fill(std::span<std::uint8_t> bytes, int variant = 0);

} // namespace oplab::aicpu
