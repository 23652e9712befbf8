// Bit-exact conversions for the 16-bit floating-point formats. The kernel headers, the simulator and the
// engine all share them, so nothing here may include a C library header that declares functions.
#pragma once

#include <cstdint>

namespace oplab {

enum class Rounding : std::uint8_t { NearestEven, NearestAway, Down, Up, TowardZero, Odd };

/// The bits of `value` in an IEEE 754 format with the given field widths, rounded once.
template <int ExponentBits, int FractionBits>
constexpr std::uint32_t narrowFloat(double value, Rounding rounding)
{
    constexpr std::uint64_t one = 1;
    constexpr std::uint32_t infinity = ((1U << ExponentBits) - 1) << FractionBits;
    constexpr int bias = (1 << (ExponentBits - 1)) - 1;

    const auto bits = __builtin_bit_cast(std::uint64_t, value);
    const bool negative = (bits >> 63) != 0;
    const std::uint32_t sign = negative ? 1U << (ExponentBits + FractionBits) : 0;
    const int exponent = static_cast<int>((bits >> 52) & 0x7FF);
    const std::uint64_t fraction = bits & ((one << 52) - 1);
    if (exponent == 0x7FF) {
        const auto quietPayload = static_cast<std::uint32_t>((fraction | one << 51) >> (52 - FractionBits));
        return sign | infinity | (fraction != 0 ? quietPayload : 0);
    }

    const std::uint64_t significand = exponent != 0 ? fraction | one << 52 : fraction;
    const int biased = exponent - 1023 + bias;
    const int wantedShift = 52 - FractionBits + (biased < 1 ? 1 - biased : 0);
    const int shift = wantedShift > 63 ? 63 : wantedShift;
    const std::uint64_t rest = significand & ((one << shift) - 1);
    const std::uint64_t halfway = one << (shift - 1);
    // The significand's leading bit adds the last 1 to the exponent field, and a carry out of the fraction
    // lands there too.
    std::uint64_t magnitude =
        (biased > 1 ? static_cast<std::uint64_t>(biased - 1) << FractionBits : 0) + (significand >> shift);

    bool overflowsToInfinity = true;
    switch (rounding) {
    case Rounding::NearestEven: magnitude += (rest + (magnitude & 1) + halfway - 1) >> shift; break;
    case Rounding::NearestAway: magnitude += rest >= halfway ? 1 : 0; break;
    case Rounding::Down:
    case Rounding::Up:
        overflowsToInfinity = negative == (rounding == Rounding::Down);
        magnitude += overflowsToInfinity && rest != 0 ? 1 : 0;
        break;
    case Rounding::TowardZero: overflowsToInfinity = false; break;
    case Rounding::Odd:
        overflowsToInfinity = false;
        magnitude |= rest != 0 ? 1 : 0;
        break;
    }
    if (magnitude >= infinity)
        magnitude = overflowsToInfinity ? infinity : infinity - 1;
    return sign | static_cast<std::uint32_t>(magnitude);
}

constexpr std::uint16_t toHalfBits(double value, Rounding rounding = Rounding::NearestEven)
{
    return static_cast<std::uint16_t>(narrowFloat<5, 10>(value, rounding));
}

constexpr std::uint16_t toBFloat16Bits(double value, Rounding rounding = Rounding::NearestEven)
{
    return static_cast<std::uint16_t>(narrowFloat<8, 7>(value, rounding));
}

constexpr float fromHalfBits(std::uint16_t bits)
{
    const std::uint32_t sign = (bits & 0x8000U) << 16;
    const std::uint32_t exponent = (bits >> 10) & 0x1FU;
    const std::uint32_t fraction = bits & 0x3FFU;
    if (exponent == 0) {
        const float magnitude = static_cast<float>(fraction) * 0x1p-24F;
        return sign != 0 ? -magnitude : magnitude;
    }
    const std::uint32_t wideExponent = exponent == 0x1F ? 0xFF : exponent + (127 - 15);
    return __builtin_bit_cast(float, sign | wideExponent << 23 | fraction << 13);
}

constexpr float fromBFloat16Bits(std::uint16_t bits)
{
    return __builtin_bit_cast(float, static_cast<std::uint32_t>(bits) << 16);
}

} // namespace oplab
