#include "magnitudes.h"

#include "tensor/convert.h"

#include <bit>

namespace oplab {

std::optional<FloatLimits> FloatLimits::of(std::optional<DataType> type)
{
    using Single = std::numeric_limits<float>;
    using Double = std::numeric_limits<double>;
    switch (type.value_or(DataType::Bool)) {
    case DataType::Float16: return FloatLimits{65504, 0x1p-14, 0x1p-24};
    case DataType::BFloat16: return FloatLimits{0x1.FEp127, 0x1p-126, 0x1p-133};
    case DataType::Float32: return FloatLimits{Single::max(), Single::min(), Single::denorm_min()};
    case DataType::Float64: return FloatLimits{Double::max(), Double::min(), Double::denorm_min()};
    default: return std::nullopt;
    }
}

TensorStatistics TensorStatistics::of(const TensorFile &file, const Cancellation &cancellation)
{
    constexpr std::uint64_t chunk = 1 << 16;
    constexpr int doubleBias = 1023;
    TensorStatistics found;
    std::array<std::uint64_t, 2 * doubleBias + 1> byField{};
    for (std::uint64_t first = 0; first < file.elements(); first += chunk) {
        cancellation.throwIfRequested();
        for (const double value : readNumbers(file, first, std::min(chunk, file.elements() - first))) {
            found.max = std::max(found.max, value);
            found.min = std::min(found.min, value);
            found.mean += value;
            found.norm += value * value;
            if (value == 0) {
                ++found.histogram.zeros;
            } else if (std::isfinite(value)) {
                found.largestFinite = std::max(found.largestFinite, std::abs(value));
                ++byField[std::bit_cast<std::uint64_t>(std::abs(value)) >> 52];
            } else {
                ++(std::isnan(value) ? found.nans
                   : value > 0       ? found.positiveInfinities
                                     : found.negativeInfinities);
            }
        }
    }
    found.mean /= static_cast<double>(std::max<std::uint64_t>(file.elements(), 1));
    found.norm = std::sqrt(found.norm);
    if (found.nans > 0 || file.elements() == 0)
        found.max = found.min = found.mean;

    const std::optional<FloatLimits> limits = FloatLimits::of(file.type());
    const int lowest = limits ? std::ilogb(limits->smallestNormal) - 1 : 0;
    for (int field = 0; const std::uint64_t count : byField) {
        if (count > 0)
            found.histogram.counts[std::max(field - doubleBias, lowest)] += count;
        ++field;
    }
    return found;
}

} // namespace oplab
