#pragma once

#include "support/json.h"
#include "tensor/data_type.h"

#include <limits>
#include <map>

namespace oplab {

enum class Standard : std::uint8_t { St, Ut };

/// In the order of the enumeration.
const QStringList &standardNames();

/// Parameters under the vendor's names, such as diff_thd. Those left out take the standard's defaults.
using StandardParameters = std::map<QString, double>;

/// A standard with its parameters resolved for one data type. With d = |actual - expected|:
///
///     st: rate = d / max(|actual|, |expected|, rateFloor); an error if d >= tolerance and rate > tolerance
///     ut: rate = d / |expected|; an error if d > tolerance * |expected| or d > largestDifference
///
/// docs/verdicts.md has both rules in full.
struct Rule
{
    Standard standard = Standard::St;
    double tolerance = 0;
    /// The share of elements that may be errors.
    double errorShare = 0;
    /// One element at or past this rate fails the tensor. 0 turns the test off.
    double fatalRate = 0;
    double rateFloor = 0;
    /// A larger difference is an error whatever its rate, and a fatal one.
    double largestDifference = std::numeric_limits<double>::infinity();

    /// Throws Error for a parameter that the standard does not have, or that is out of range.
    static Rule make(Standard standard, const StandardParameters &parameters, DataType type);

    /// The standard and its parameters, under their own names.
    Json toJson() const;
    bool allows(std::uint64_t errors, std::uint64_t elements) const;
    double rateOf(double difference, double expectedMagnitude, double actualMagnitude) const;
};

} // namespace oplab
