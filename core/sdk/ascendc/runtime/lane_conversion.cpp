#include "lane_conversion.h"

#include "elements.h"

#include <oplab/float_formats.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <cstring>
#include <limits>

#if defined(__x86_64__)
#include <immintrin.h>
#endif

namespace oplab::sim {
namespace {

// Highway is no use here: on processors without the instruction, its conversion to half truncates.
#if defined(__x86_64__)
// Every processor with AVX2 has F16C, which not every compiler can ask about.
const bool hasHalfInstructions = __builtin_cpu_supports("avx2") != 0;

__attribute__((target("avx,f16c"))) void widenEights(const std::uint16_t *halves, float *floats, std::size_t count)
{
    for (std::size_t index = 0; index < count; index += 8)
        _mm256_storeu_ps(floats + index,
                         _mm256_cvtph_ps(_mm_loadu_si128(reinterpret_cast<const __m128i *>(halves + index))));
}

__attribute__((target("avx,f16c"))) void narrowEights(const float *floats, std::uint16_t *halves, std::size_t count)
{
    for (std::size_t index = 0; index < count; index += 8)
        _mm_storeu_si128(reinterpret_cast<__m128i *>(halves + index),
                         _mm256_cvtps_ph(_mm256_loadu_ps(floats + index), _MM_FROUND_TO_NEAREST_INT));
}
#endif

void widenHalves(const std::uint16_t *halves, float *floats, std::size_t count)
{
    std::size_t done = 0;
#if defined(__x86_64__)
    if (hasHalfInstructions) {
        done = count / 8 * 8;
        widenEights(halves, floats, done);
    }
#endif
    std::transform(halves + done, halves + count, floats + done, fromHalfBits);
}

void narrowToHalves(const float *floats, std::uint16_t *halves, std::size_t count)
{
    std::size_t done = 0;
#if defined(__x86_64__)
    if (hasHalfInstructions) {
        done = count / 8 * 8;
        narrowEights(floats, halves, done);
    }
#endif
    std::transform(floats + done, floats + count, halves + done, [](float value) { return toHalfBits(value); });
}

template <typename Use>
void withIntegerType(Element type, Use use)
{
    switch (type) {
    case Element::Int8: return use(std::int8_t{});
    case Element::UInt8: return use(std::uint8_t{});
    case Element::Int16: return use(std::int16_t{});
    case Element::UInt16: return use(std::uint16_t{});
    case Element::Int32: return use(std::int32_t{});
    case Element::UInt32: return use(std::uint32_t{});
    default: return use(std::int64_t{});
    }
}

Rounding roundingOf(CastMode mode)
{
    constexpr std::array roundings = {Rounding::NearestEven, Rounding::NearestEven, Rounding::Down, Rounding::Up,
                                      Rounding::NearestAway, Rounding::TowardZero,  Rounding::Odd};
    return roundings.at(static_cast<std::size_t>(mode));
}

float roundToWhole(float value, Rounding rounding)
{
    switch (rounding) {
    case Rounding::Down: return std::floor(value);
    case Rounding::Up: return std::ceil(value);
    case Rounding::NearestAway: return std::round(value);
    case Rounding::TowardZero: return std::trunc(value);
    default: return std::nearbyint(value);
    }
}

std::int64_t saturate(float whole)
{
    if (std::isnan(whole))
        return 0;
    if (std::abs(whole) >= 0x1p63F)
        return whole > 0 ? std::numeric_limits<std::int64_t>::max() : std::numeric_limits<std::int64_t>::min();
    return static_cast<std::int64_t>(whole);
}

/// Keeps a sticky last bit in place of what a double cannot hold, so that the rounding after it is the only one.
double toDoubleRoundedToOdd(std::int64_t value)
{
    std::uint64_t magnitude = value < 0 ? 0 - static_cast<std::uint64_t>(value) : value;
    constexpr std::uint64_t lostBits = 0x7FF;
    if (magnitude >> 53 != 0 && (magnitude & lostBits) != 0)
        magnitude = (magnitude & ~lostBits) | (lostBits + 1);
    return value < 0 ? -static_cast<double>(magnitude) : static_cast<double>(magnitude);
}

void storeRounded(double value, Element type, Rounding rounding, std::uint8_t *destination, std::size_t lane)
{
    if (type == Element::Float)
        reinterpret_cast<std::uint32_t *>(destination)[lane] = narrowFloat<8, 23>(value, rounding);
    else
        reinterpret_cast<std::uint16_t *>(destination)[lane] =
            type == Element::Half ? toHalfBits(value, rounding) : toBFloat16Bits(value, rounding);
}

void storeSaturated(const std::int64_t *lanes, Element type, std::uint8_t *destination, std::size_t count)
{
    withIntegerType(type, [&]<typename T>(T) {
        std::transform(lanes, lanes + count, reinterpret_cast<T *>(destination), [](std::int64_t value) {
            return static_cast<T>(
                std::clamp<std::int64_t>(value, std::numeric_limits<T>::min(), std::numeric_limits<T>::max()));
        });
    });
}

} // namespace

void loadLanes(const std::uint8_t *source, Element type, float *lanes, std::size_t count)
{
    const auto *narrow = reinterpret_cast<const std::uint16_t *>(source);
    if (type == Element::Half)
        widenHalves(narrow, lanes, count);
    else if (type == Element::BFloat16)
        std::transform(narrow, narrow + count, lanes, fromBFloat16Bits);
    else if (type == Element::Float)
        std::memcpy(lanes, source, count * sizeof(float));
    else
        withIntegerType(type,
                        [&]<typename T>(T) { std::copy_n(reinterpret_cast<const T *>(source), count, lanes); });
}

void storeLanes(const float *lanes, Element type, std::uint8_t *destination, std::size_t count)
{
    auto *narrow = reinterpret_cast<std::uint16_t *>(destination);
    if (type == Element::Half)
        narrowToHalves(lanes, narrow, count);
    else if (type == Element::BFloat16)
        std::transform(lanes, lanes + count, narrow, [](float value) { return toBFloat16Bits(value); });
    else if (type == Element::Float)
        std::memcpy(destination, lanes, count * sizeof(float));
    else
        for (std::size_t lane = 0; lane < count; ++lane) {
            const std::int64_t whole = saturate(std::nearbyint(lanes[lane]));
            storeSaturated(&whole, type, destination + lane * elementBytes(type), 1);
        }
}

void loadLanes(const std::uint8_t *source, Element type, std::int64_t *lanes, std::size_t count)
{
    withIntegerType(type, [&]<typename T>(T) { std::copy_n(reinterpret_cast<const T *>(source), count, lanes); });
}

void storeLanes(const std::int64_t *lanes, Element type, std::uint8_t *destination, std::size_t count)
{
    withIntegerType(type, [&]<typename T>(T) {
        std::transform(lanes, lanes + count, reinterpret_cast<T *>(destination),
                       [](std::int64_t value) { return static_cast<T>(value); });
    });
}

void castLanes(const std::uint8_t *source, Element from, std::uint8_t *destination, Element to, CastMode mode,
               std::size_t count)
{
    const Rounding rounding = roundingOf(mode);
    std::array<std::int64_t, repeatBytes> integers;
    if (!isFloating(from)) {
        loadLanes(source, from, integers.data(), count);
        if (!isFloating(to))
            return storeSaturated(integers.data(), to, destination, count);
        for (std::size_t lane = 0; lane < count; ++lane)
            storeRounded(toDoubleRoundedToOdd(integers[lane]), to, rounding, destination, lane);
        return;
    }

    std::array<float, repeatBytes> floats;
    loadLanes(source, from, floats.data(), count);
    if (!isFloating(to) || from == to) {
        for (std::size_t lane = 0; lane < count; ++lane)
            floats[lane] = roundToWhole(floats[lane], rounding);
    }
    if (!isFloating(to)) {
        std::transform(floats.begin(), floats.begin() + count, integers.begin(), saturate);
        storeSaturated(integers.data(), to, destination, count);
    } else if (rounding == Rounding::NearestEven) {
        storeLanes(floats.data(), to, destination, count);
    } else {
        for (std::size_t lane = 0; lane < count; ++lane)
            storeRounded(floats[lane], to, rounding, destination, lane);
    }
}

} // namespace oplab::sim
