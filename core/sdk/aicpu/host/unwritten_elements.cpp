#include "unwritten_elements.h"

#include "common/events.h"

#include <array>
#include <cstring>
#include <fstream>

namespace oplab::aicpu {

UnwrittenElements::UnwrittenElements(const GuardedBuffer &buffer, std::uint64_t elementBytes, std::string maskPath)
    : m_buffer(buffer), m_elementBytes(elementBytes), m_maskPath(std::move(maskPath)),
      m_isUnwritten(buffer.bytes().size() / elementBytes, true), m_count(m_isUnwritten.size())
{}

void UnwrittenElements::strikeOutWritten()
{
    // The widest element, at an even or an odd offset.
    std::array<std::uint8_t, 17> filler{};
    fill(filler, m_runs++);
    for (std::uint64_t element = 0; m_count > 0 && element < m_isUnwritten.size(); ++element) {
        const std::uint64_t offset = element * m_elementBytes;
        if (m_isUnwritten[element]
            && std::memcmp(&m_buffer.bytes()[offset], &filler[offset % 2], m_elementBytes) != 0) {
            m_isUnwritten[element] = false;
            --m_count;
        }
    }
}

bool UnwrittenElements::needsAnotherRun() const
{
    return m_count > 0 && (m_runs < 2 || m_runs * m_elementBytes < sizeof(std::uint64_t));
}

void UnwrittenElements::report() const
{
    if (m_count == 0 || needsAnotherRun())
        return;
    std::string mask((m_isUnwritten.size() + 7) / 8, '\0');
    std::uint64_t first = m_isUnwritten.size();
    std::uint64_t last = 0;
    for (std::uint64_t element = 0; element < m_isUnwritten.size(); ++element) {
        if (m_isUnwritten[element]) {
            mask[element / 8] = static_cast<char>(mask[element / 8] | 1 << element % 8);
            first = std::min(first, element);
            last = element;
        }
    }
    std::ofstream(m_maskPath, std::ios::binary) << mask;
    sim::reportError("unwritten-output",
                     sim::Message("Never written: %1 of the %2 elements of %3, from index %4 to %5.", m_count,
                                  m_isUnwritten.size(), m_buffer.label(), first, last),
                     {});
}

} // namespace oplab::aicpu
