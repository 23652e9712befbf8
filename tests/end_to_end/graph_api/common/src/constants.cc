#include "dims.h"

std::vector<int64_t> dimsIn(const uint8_t *bytes, std::size_t size)
{
    const auto *first = reinterpret_cast<const int64_t *>(bytes);
    return {first, first + size / sizeof(int64_t)};
}
