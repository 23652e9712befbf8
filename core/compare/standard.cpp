#include "standard.h"

#include "support/error.h"
#include "support/tr.h"

#include <algorithm>
#include <cmath>

namespace oplab {
namespace {

StandardParameters defaultsOf(Standard standard, DataType type)
{
    if (standard == Standard::St)
        return {{"diff_thd", 0.01}, {"pct_thd", 0.05}};
    if (type == DataType::Float32)
        return {{"rtol", 0.0001}, {"atol", 0.0001}, {"max_atol", 0.01}};
    if (type == DataType::Int8 || type == DataType::UInt8)
        return {{"rtol", 0.001}, {"atol", 1}, {"max_atol", 1}};
    return {{"rtol", 0.001}, {"atol", 0.001}, {"max_atol", 0.1}};
}

StandardParameters resolve(Standard standard, const StandardParameters &given, DataType type)
{
    StandardParameters resolved = defaultsOf(standard, type);
    QStringList names;
    for (const auto &parameter : resolved)
        names << parameter.first;
    for (const auto &[name, value] : given) {
        if (!resolved.contains(name))
            throw Error(Tr::tr("The standard %1 has no parameter \"%2\". It takes %3.",
                               standardNames()[static_cast<int>(standard)], name, names.join(", ")));
        const bool isShare = standard == Standard::St || name == "rtol";
        if (!std::isfinite(value) || value < 0 || (isShare && value > 1))
            throw Error(isShare ? Tr::tr("%1 must be from 0 to 1.", name) : Tr::tr("%1 must be 0 or more.", name));
        resolved[name] = value;
    }
    return resolved;
}

} // namespace

const QStringList &standardNames()
{
    static const QStringList names = {"st", "ut"};
    return names;
}

Rule Rule::make(Standard standard, const StandardParameters &parameters, DataType type)
{
    const StandardParameters values = resolve(standard, parameters, type);
    if (standard == Standard::St) {
        const double tolerance = values.at("diff_thd");
        // The floor grows without bound as the tolerance shrinks; at 0 the user is asking for equality.
        return {standard, tolerance, values.at("pct_thd"), 0.1, tolerance > 0 ? 0x1p-14 / tolerance : 0};
    }
    if (type == DataType::Bool)
        return {standard, 0, values.at("rtol"), 0};
    Rule rule{standard, values.at("atol"), values.at("rtol"), values.at("max_atol")};
    // The vendor's default of 1 for 8-bit types is relative, and so lets 0 pass for 100. Off by one is meant.
    if (byteSize(type) == 1 && !parameters.contains("atol"))
        rule.largestDifference = 1;
    return rule;
}

Json Rule::toJson() const
{
    if (standard == Standard::St)
        return {{"standard", "st"}, {"diff_thd", tolerance}, {"pct_thd", errorShare}};
    return {{"standard", "ut"}, {"rtol", errorShare}, {"atol", tolerance}, {"max_atol", fatalRate}};
}

bool Rule::allows(std::uint64_t errors, std::uint64_t elements) const
{
    // A share such as 0.29 is a little less than that in binary, and must still allow 29 in 100.
    return static_cast<double>(errors) <= errorShare * static_cast<double>(elements) * (1 + 1e-14);
}

double Rule::rateOf(double difference, double expectedMagnitude, double actualMagnitude) const
{
    if (difference == 0)
        return 0;
    return difference
           / (standard == Standard::St ? std::max({expectedMagnitude, actualMagnitude, rateFloor})
                                       : expectedMagnitude);
}

} // namespace oplab
