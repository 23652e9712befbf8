// half and bfloat16 against their definitions: a bit pattern's value comes from the IEEE 754 formula, and a
// rounded result is found by searching those values, never by the code under test.
#include "ascendc/runtime/executor.h"
#include "ascendc/runtime/lane_conversion.h"

#include <oplab/ascendc/scalar_types.h>

#include <gtest/gtest.h>

#include <bit>
#include <cmath>
#include <numeric>

namespace oplab::sim {
namespace {

constexpr std::uint32_t signBit = 0x8000;

struct Format
{
    Element element;
    int fractionBits;
    int bias;

    std::uint32_t infinity() const { return (2 * bias + 1) << fractionBits; }

    /// Infinity counts as the next power of two, which is where rounding treats it as lying.
    double magnitudeOf(std::uint32_t bits) const
    {
        const int exponent = static_cast<int>(bits >> fractionBits);
        const std::uint32_t fraction = bits & ((1U << fractionBits) - 1);
        return std::ldexp(exponent > 0 ? fraction + (1U << fractionBits) : fraction,
                          std::max(exponent, 1) - bias - fractionBits);
    }
    std::uint16_t narrow(double value, Rounding rounding = Rounding::NearestEven) const
    {
        return element == Element::Half ? toHalfBits(value, rounding) : toBFloat16Bits(value, rounding);
    }
    float widen(std::uint16_t bits) const
    {
        return element == Element::Half ? fromHalfBits(bits) : fromBFloat16Bits(bits);
    }
    bool isNan(std::uint32_t bits) const { return (bits & ~signBit) > infinity(); }
};

void PrintTo(const Format &format, std::ostream *stream)
{
    *stream << elementName(format.element);
}

class Float16Format : public testing::TestWithParam<Format>
{
};

INSTANTIATE_TEST_SUITE_P(Both, Float16Format,
                         testing::Values(Format{Element::Half, 10, 15}, Format{Element::BFloat16, 7, 127}));

TEST_P(Float16Format, EveryPatternWidensToItsValue)
{
    const Format format = GetParam();
    std::vector<std::uint16_t> patterns(65536);
    std::iota(patterns.begin(), patterns.end(), 0);
    std::vector<float> lanes(patterns.size());
    loadLanes(reinterpret_cast<const std::uint8_t *>(patterns.data()), format.element, lanes.data(), lanes.size());
    for (const std::uint16_t bits : patterns) {
        const std::uint32_t magnitude = bits & ~signBit;
        for (const float value : {format.widen(bits), lanes[bits]}) {
            ASSERT_EQ(std::signbit(value), bits >= signBit);
            ASSERT_EQ(std::isnan(value), format.isNan(bits));
            ASSERT_TRUE(format.isNan(bits)
                        || std::abs(value)
                               == (magnitude == format.infinity() ? INFINITY : format.magnitudeOf(magnitude)))
                << bits;
        }
    }
}

TEST_P(Float16Format, ExhaustivelyEveryFloatNarrowsToTheNearestValue)
{
    const Format format = GetParam();
    constexpr std::uint32_t batch = 4096;
    std::array<float, batch> floats{};
    std::array<std::uint16_t, batch> stored{};
    for (const std::uint32_t sign : {0U, signBit}) {
        std::uint32_t nearest = 0;
        double midpoint = format.magnitudeOf(1) / 2;
        for (std::uint32_t first = 0; first < 0x80000000; first += batch) {
            for (std::uint32_t lane = 0; lane < batch; ++lane)
                floats[lane] = std::bit_cast<float>(sign << 16 | (first + lane));
            storeLanes(floats.data(), format.element, reinterpret_cast<std::uint8_t *>(stored.data()), batch);
            for (std::uint32_t lane = 0; lane < batch; ++lane) {
                const double value = floats[lane];
                if (nearest < format.infinity()
                    && (std::abs(value) > midpoint || (std::abs(value) == midpoint && nearest % 2 == 1))) {
                    ++nearest;
                    midpoint = std::midpoint(format.magnitudeOf(nearest), format.magnitudeOf(nearest + 1));
                }
                const bool isRight =
                    std::isnan(value) ? format.isNan(stored[lane]) : stored[lane] == (sign | nearest);
                if (!isRight || format.narrow(value) != stored[lane])
                    FAIL() << std::hexfloat << value;
            }
        }
    }
}

TEST_P(Float16Format, EveryRoundingModeIsRightBetweenEveryTwoValues)
{
    const Format format = GetParam();
    for (std::uint32_t below = 0; below < format.infinity(); ++below) {
        const double low = format.magnitudeOf(below);
        const double high = format.magnitudeOf(below + 1);
        const double middle = std::midpoint(low, high);
        for (const double value : {low, std::nextafter(low, high), std::nextafter(middle, low), middle,
                                   std::nextafter(middle, high), std::nextafter(high, low)}) {
            const std::uint32_t above = below + (value > low ? 1 : 0);
            ASSERT_EQ(format.narrow(value), value > middle || (value == middle && below % 2 == 1) ? above : below);
            ASSERT_EQ(format.narrow(value, Rounding::NearestAway), value >= middle ? above : below);
            ASSERT_EQ(format.narrow(value, Rounding::TowardZero), below);
            ASSERT_EQ(format.narrow(value, Rounding::Odd), below % 2 == 1 ? below : above);
            ASSERT_EQ(format.narrow(value, Rounding::Up), above);
            ASSERT_EQ(format.narrow(value, Rounding::Down), below);
            ASSERT_EQ(format.narrow(-value, Rounding::Up), signBit | below);
            ASSERT_EQ(format.narrow(-value, Rounding::Down), signBit | above);
        }
    }
    EXPECT_EQ(format.narrow(1e300, Rounding::TowardZero), format.infinity() - 1);
    EXPECT_EQ(format.narrow(1e300), format.infinity());
}

/// A double holds the sum, difference and product of two halves exactly, and their quotient to so many bits
/// that rounding it again cannot go wrong. The tests above prove that rounding.
template <typename Exact>
void checkEveryPairOfHalves(Opcode opcode, Exact exact)
{
    constexpr std::uint32_t count = 65536;
    std::vector<std::uint16_t> left(count);
    std::vector<std::uint16_t> right(count);
    std::vector<std::uint16_t> result(count);
    std::iota(right.begin(), right.end(), 0);
    std::vector<double> values(count);
    std::ranges::transform(right, values.begin(), fromHalfBits);
    const auto operand = [](std::vector<std::uint16_t> &halves) {
        return Operand{reinterpret_cast<std::uint8_t *>(halves.data()), 0, Element::Half};
    };
    constexpr std::uint32_t lanes = 128;
    const VectorWork work{.lanes = {Lanes::Form::Count, 0, count},
                          .lanesPerRepeat = lanes,
                          .destination = operand(result),
                          .source0 = operand(left),
                          .source1 = operand(right),
                          .repeats = count / lanes,
                          .lanesInLastRepeat = lanes};

    for (std::uint32_t a = 0; a < count; ++a) {
        std::ranges::fill(left, a);
        Executor().consume({{opcode, Pipe::Vector}, work});
        for (std::uint32_t b = 0; b < count; ++b) {
            const double wanted = exact(values[a], values[b]);
            if (std::isnan(wanted) ? !std::isnan(values[result[b]]) : result[b] != toHalfBits(wanted))
                FAIL() << values[a] << ", " << values[b];
        }
    }
}

TEST(HalfArithmetic, ExhaustivelyAdd)
{
    checkEveryPairOfHalves(Opcode::Add, std::plus());
}
TEST(HalfArithmetic, ExhaustivelySub)
{
    checkEveryPairOfHalves(Opcode::Sub, std::minus());
}
TEST(HalfArithmetic, ExhaustivelyMul)
{
    checkEveryPairOfHalves(Opcode::Mul, std::multiplies());
}
TEST(HalfArithmetic, ExhaustivelyDiv)
{
    checkEveryPairOfHalves(Opcode::Div, std::divides());
}

TEST(HalfArithmetic, ScalarOperatorsRoundAtEachStep)
{
    const half big = 2048;
    const half one = 1;
    EXPECT_EQ(static_cast<float>(big + one + one), 2048);
    EXPECT_EQ(big + 1.0F + 1.0F, 2050);
    EXPECT_EQ((-half(0)).bits, signBit);
}

TEST(Cast, AnInt64RoundsOnce)
{
    // Through a double, the last 1 would be lost and the tie would round down to even.
    const std::int64_t value = (std::int64_t{1} << 60) + (std::int64_t{1} << 36) + 1;
    float result = 0;
    castLanes(reinterpret_cast<const std::uint8_t *>(&value), Element::Int64,
              reinterpret_cast<std::uint8_t *>(&result), Element::Float, CastMode::Rint, 1);
    EXPECT_EQ(result, 0x1p60F + 0x1p37F);
}

} // namespace
} // namespace oplab::sim
