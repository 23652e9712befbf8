#include "common/events.h"

#include <oplab/host/tiling_def.h>

namespace optiling {
namespace {

/// Of a whole structure, nested or not. The generated kernel-side structure has the same.
constexpr std::size_t structureAlignment = 8;

void padTo(std::vector<std::uint8_t> &bytes, std::size_t alignment)
{
    bytes.resize((bytes.size() + alignment - 1) / alignment * alignment);
}

} // namespace

std::size_t TilingDef::GetDataSize() const
{
    return packed().size();
}

void TilingDef::SaveToBuffer(void *buffer, std::size_t capacity) const
{
    const std::vector<std::uint8_t> bytes = packed();
    if (bytes.size() > capacity)
        oplab::sim::stopWithError(
            "out-of-bounds",
            oplab::sim::Message("SaveToBuffer needs %1 bytes and was given %2.", bytes.size(), capacity));
    std::ranges::copy(bytes, static_cast<std::uint8_t *>(buffer));
}

void TilingDef::loadFrom(const void *plain)
{
    const auto *next = static_cast<const std::uint8_t *>(plain);
    for (const Field &field : m_fields) {
        std::memcpy(const_cast<std::uint8_t *>(addressOf(field)), next, field.elementBytes);
        next += field.elementBytes;
    }
}

std::vector<std::uint8_t> TilingDef::packed() const
{
    std::vector<std::uint8_t> bytes;
    for (const Field &field : m_fields) {
        const std::uint8_t *value = addressOf(field);
        if (field.type == nullptr) {
            const std::vector<std::uint8_t> nested = reinterpret_cast<const TilingDef *>(value)->packed();
            padTo(bytes, structureAlignment);
            bytes.insert(bytes.end(), nested.begin(), nested.end());
        } else {
            padTo(bytes, field.elementBytes);
            bytes.insert(bytes.end(), value,
                         value + field.elementBytes * std::max<std::size_t>(field.arrayLength, 1));
        }
    }
    padTo(bytes, structureAlignment);
    return bytes;
}

} // namespace optiling
