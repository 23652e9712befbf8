#include "summation.h"

#include <oplab/float_formats.h>

#include <algorithm>
#include <cmath>

namespace oplab::sim {

float addRounded(float left, float right, Element type)
{
    constexpr float largestHalf = 65504;
    const float sum = left + right;
    if (type != Element::Half || !std::isfinite(sum))
        return sum;
    constexpr float roundsToInfinity = 65520;
    if (std::abs(sum) >= roundsToInfinity && heldSums.count++ == 0)
        heldSums = {1, left, right};
    return fromHalfBits(toHalfBits(std::clamp(sum, -largestHalf, largestHalf)));
}

float sumAsTree(std::span<float> values, Element type)
{
    for (std::size_t count = values.size(); count > 1; count = (count + 1) / 2) {
        for (std::size_t index = 0; index < count; index += 2)
            values[index / 2] =
                index + 1 < count ? addRounded(values[index], values[index + 1], type) : values[index];
    }
    return values.empty() ? 0 : values.front();
}

} // namespace oplab::sim
