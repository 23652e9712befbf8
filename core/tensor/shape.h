#pragma once

#include <QStringList>

#include <cstdint>
#include <limits>
#include <vector>

namespace oplab {

using Shape = std::vector<std::int64_t>;

/// For sizes of 0 or more. Saturates where the product would overflow.
inline std::uint64_t elementCount(const Shape &shape)
{
    std::uint64_t count = 1;
    for (const std::int64_t size : shape) {
        if (__builtin_mul_overflow(count, size, &count))
            count = std::numeric_limits<std::uint64_t>::max();
    }
    return count;
}

/// Two shapes that are equal this way put every element in the same place.
inline Shape withoutOnes(Shape shape)
{
    std::erase(shape, 1);
    return shape;
}

inline QString shapeText(const Shape &shape)
{
    QStringList sizes;
    for (const std::int64_t size : shape)
        sizes << QString::number(size);
    return u'[' + sizes.join(", ") + u']';
}

} // namespace oplab
