// How large a tensor's values are, and how large they may be.
#pragma once

#include "support/task.h"
#include "tensor/tensor_file.h"

#include <map>

namespace oplab {

struct FloatLimits
{
    double largest = 0;
    double smallestNormal = 0;
    double smallest = 0;

    /// Nothing for a type that is not one real floating-point number.
    static std::optional<FloatLimits> of(std::optional<DataType> type);

    /// How many times `magnitude` can double before it overflows.
    double headroomBits(double magnitude) const { return std::log2(largest) - std::log2(magnitude); }
};

/// How many finite values have each binary exponent. Subnormal numbers share the one below the smallest normal's.
struct ExponentHistogram
{
    std::map<int, std::uint64_t> counts;
    std::uint64_t zeros = 0;
    /// The counts are scaled up from a sample.
    bool isSampled = false;
};

/// As NumPy gives them: a NaN anywhere makes the first four NaN.
struct TensorStatistics
{
    double max = -std::numeric_limits<double>::infinity();
    double min = std::numeric_limits<double>::infinity();
    double mean = 0;
    double norm = 0;
    double largestFinite = 0;
    std::uint64_t nans = 0;
    std::uint64_t negativeInfinities = 0;
    std::uint64_t positiveInfinities = 0;
    ExponentHistogram histogram;

    static TensorStatistics of(const TensorFile &file, const Cancellation &cancellation);
};

} // namespace oplab
