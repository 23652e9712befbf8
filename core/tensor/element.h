// Single elements of any data type, as numbers.
#pragma once

#include "data_type.h"

#include <oplab/float_formats.h>

#include <algorithm>
#include <cmath>
#include <complex>
#include <limits>

namespace oplab {

/// Holds every value of every data type exactly, 64-bit integers included.
using ExactNumber = std::complex<long double>;

struct HalfBits
{
    std::uint16_t bits;
};
struct BFloat16Bits
{
    std::uint16_t bits;
};
/// A byte, because a kernel may leave something other than 0 or 1 in it.
struct BoolByte
{
    std::uint8_t bits;
};

/// Calls `use` with a value of the C++ type that stores `type`.
template <typename Use>
decltype(auto) withStorageType(DataType type, Use use)
{
    switch (type) {
    case DataType::Float16: return use(HalfBits{});
    case DataType::BFloat16: return use(BFloat16Bits{});
    case DataType::Float32: return use(float{});
    case DataType::Float64: return use(double{});
    case DataType::Int8: return use(std::int8_t{});
    case DataType::Int16: return use(std::int16_t{});
    case DataType::Int32: return use(std::int32_t{});
    case DataType::Int64: return use(std::int64_t{});
    case DataType::UInt8: return use(std::uint8_t{});
    case DataType::UInt16: return use(std::uint16_t{});
    case DataType::UInt32: return use(std::uint32_t{});
    case DataType::UInt64: return use(std::uint64_t{});
    case DataType::Bool: return use(BoolByte{});
    case DataType::Complex64: return use(std::complex<float>{});
    default: return use(std::complex<double>{});
    }
}

inline float valueOf(HalfBits stored)
{
    return fromHalfBits(stored.bits);
}
inline float valueOf(BFloat16Bits stored)
{
    return fromBFloat16Bits(stored.bits);
}
inline int valueOf(BoolByte stored)
{
    return stored.bits;
}
template <typename T>
T valueOf(T stored)
{
    return stored;
}

/// Floating-point types round to nearest. Integers truncate toward zero and saturate.
template <typename T, typename Real>
T storedAs(Real value)
{
    if constexpr (std::is_same_v<T, HalfBits>) {
        return {toHalfBits(static_cast<double>(value))};
    } else if constexpr (std::is_same_v<T, BFloat16Bits>) {
        return {toBFloat16Bits(static_cast<double>(value))};
    } else if constexpr (std::is_same_v<T, BoolByte>) {
        return {value != 0};
    } else if constexpr (std::is_integral_v<T>) {
        using Limits = std::numeric_limits<T>;
        if (value >= static_cast<Real>(Limits::max()))
            return Limits::max();
        return std::isnan(value) ? T{0} : static_cast<T>(std::max(value, static_cast<Real>(Limits::min())));
    } else {
        return T(static_cast<decltype(std::real(T{}))>(value));
    }
}

inline double magnitude(ExactNumber number)
{
    return static_cast<double>(number.imag() == 0 ? std::abs(number.real()) : std::abs(number));
}

ExactNumber decodeElement(DataType type, const std::byte *element);
void encodeElement(DataType type, long double value, std::byte *element);
/// What `value` becomes when stored as `type`.
long double roundTrip(DataType type, long double value);

} // namespace oplab
