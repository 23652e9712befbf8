// half, bfloat16_t, and the mapping from C++ types to the simulator's element types.
#pragma once

#include "../float_formats.h"
#include "runtime_calls.h"

#include <type_traits>

namespace oplab::sim {

/// Leaves the processor's overflow flag set, as the processor's own narrowing would. Kernels write float's largest
/// number, or a large power of ten such as a mask's -1e9, to mean an infinity, so those leave the flag alone.
[[gnu::noinline, gnu::cold]] inline void flagOverflowOf(double value)
{
    const double magnitude = __builtin_fabs(value);
    bool isMeant = magnitude >= 3.4e38;
    for (double power = 1e6; !isMeant && power < 2 * magnitude; power *= 10)
        isMeant = __builtin_fabs(magnitude - power) < power * 1e-7;
    [[maybe_unused]] const volatile double scaled = (isMeant ? 0 : value) * 0x1p1023;
}

template <Element Format>
struct Float16
{
    std::uint16_t bits;

    Float16() = default;
    template <typename T, typename = std::enable_if_t<std::is_convertible_v<T, double>>>
    constexpr Float16(T value)
        : bits(Format == Element::Half ? toHalfBits(static_cast<double>(value))
                                       : toBFloat16Bits(static_cast<double>(value)))
    {
        if (!__builtin_is_constant_evaluated() && (bits & 0x7FFF) == (Format == Element::Half ? 0x7C00 : 0x7F80))
            flagOverflowOf(static_cast<double>(value));
    }

    constexpr operator float() const
    {
        return Format == Element::Half ? fromHalfBits(bits) : fromBFloat16Bits(bits);
    }
    constexpr Float16 operator-() const { return -static_cast<float>(*this); }
    constexpr Float16 &operator+=(float other) { return *this = static_cast<float>(*this) + other; }
    constexpr Float16 &operator-=(float other) { return *this = static_cast<float>(*this) - other; }
    constexpr Float16 &operator*=(float other) { return *this = static_cast<float>(*this) * other; }
    constexpr Float16 &operator/=(float other) { return *this = static_cast<float>(*this) / other; }
};

// float has more than twice the precision of either format, so rounding its result again is exact. These
// are templates so that mixed operands, which deduction refuses, fall back on float arithmetic.
template <Element F>
constexpr Float16<F> operator+(Float16<F> left, Float16<F> right)
{
    return left += right;
}
template <Element F>
constexpr Float16<F> operator-(Float16<F> left, Float16<F> right)
{
    return left -= right;
}
template <Element F>
constexpr Float16<F> operator*(Float16<F> left, Float16<F> right)
{
    return left *= right;
}
template <Element F>
constexpr Float16<F> operator/(Float16<F> left, Float16<F> right)
{
    return left /= right;
}

template <typename Qualified>
constexpr Element elementOf()
{
    using T = std::remove_cv_t<Qualified>;
    if constexpr (std::is_same_v<T, Float16<Element::Half>>)
        return Element::Half;
    else if constexpr (std::is_same_v<T, Float16<Element::BFloat16>>)
        return Element::BFloat16;
    else if constexpr (std::is_floating_point_v<T>)
        return sizeof(T) == sizeof(float) ? Element::Float : Element::Double;
    else if constexpr (std::is_enum_v<T>)
        return elementOf<std::underlying_type_t<T>>();
    else if constexpr (std::is_integral_v<T>)
        return static_cast<Element>(2 * __builtin_ctz(sizeof(T)) + (std::is_signed_v<T> ? 0 : 1));
    else
        return Element::Other;
}

template <typename T>
OPLAB_API std::uint64_t toBits(T value)
{
    static_assert(sizeof(T) <= sizeof(std::uint64_t));
    std::uint64_t bits = 0;
    __builtin_memcpy(&bits, &value, sizeof(T));
    return bits;
}

template <typename T>
OPLAB_API T fromBits(std::uint64_t bits)
{
    static_assert(sizeof(T) <= sizeof(std::uint64_t));
    std::remove_cv_t<T> value;
    __builtin_memcpy(&value, &bits, sizeof(T));
    return value;
}

template <typename T>
struct Identity
{
    using Type = T;
};

/// A scalar parameter that takes the tensor's type, so that `Adds(dst, src, 1, n)` converts the 1.
template <typename T>
using ScalarOf = typename Identity<T>::Type;

} // namespace oplab::sim

using half = oplab::sim::Float16<oplab::sim::Element::Half>;
using bfloat16_t = oplab::sim::Float16<oplab::sim::Element::BFloat16>;
using float16_t = half;
using float32_t = float;
