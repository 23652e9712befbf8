// The scalar unit's own functions, and the few standard ones that the vendor's headers repeat.
#pragma once

#include "vector_convert.h"

namespace AscendC {

template <int bit>
constexpr std::int64_t ScalarGetCountOfValue(std::uint64_t value)
{
    return __builtin_popcountll(bit == 1 ? value : ~value);
}
template <int bit>
constexpr std::int64_t GetBitCount(std::uint64_t value)
{
    return ScalarGetCountOfValue<bit>(value);
}

template <int bit>
constexpr std::int64_t ScalarGetSFFValue(std::uint64_t value)
{
    return __builtin_ffsll(static_cast<std::int64_t>(bit == 1 ? value : ~value)) - 1;
}
template <int bit>
constexpr std::int64_t GetSFFValue(std::uint64_t value)
{
    return ScalarGetSFFValue<bit>(value);
}

constexpr std::int64_t ScalarCountLeadingZero(std::uint64_t value)
{
    return value == 0 ? 64 : __builtin_clzll(value);
}
constexpr std::int64_t CountLeadingZero(std::uint64_t value)
{
    return ScalarCountLeadingZero(value);
}
constexpr std::int64_t CountBitsCntSameAsSignBit(std::int64_t value)
{
    return value == 0 || value == -1 ? -1 : __builtin_clrsbll(value);
}

template <typename From, typename To, RoundMode mode>
OPLAB_API To ScalarCast(From value)
{
    using namespace oplab::sim;
    return fromBits<To>(castScalar(toBits(value), elementOf<From>(), elementOf<To>(), static_cast<CastMode>(mode)));
}

template <typename From, typename To, RoundMode mode>
OPLAB_API To Cast(From value)
{
    return ScalarCast<From, To, mode>(value);
}

template <bool condition, typename IfTrue, typename IfFalse>
struct Conditional : std::conditional<condition, IfTrue, IfFalse>
{
};
template <typename T>
using PrimT = T;

template <typename T, typename... Types>
constexpr bool SupportType()
{
    return (std::is_same_v<T, Types> || ...);
}

namespace Std {

using std::conditional;
using std::conditional_t;
using std::enable_if;
using std::enable_if_t;
using std::false_type;
using std::integral_constant;
using std::is_base_of;
using std::is_convertible;
using std::is_floating_point;
using std::is_integral;
using std::is_same;
using std::is_same_v;
using std::true_type;

template <typename T>
constexpr T min(T left, T right)
{
    return right < left ? right : left;
}
template <typename T>
constexpr T max(T left, T right)
{
    return left < right ? right : left;
}

} // namespace Std
} // namespace AscendC
