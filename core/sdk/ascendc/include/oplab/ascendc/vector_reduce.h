// Sums, maxima and minima of pairs, blocks, repeats and whole tensors.
#pragma once

#include "operation_calls.h"
#include "vector_forms.h"

namespace AscendC {

enum class ReduceOrder : std::uint8_t { ORDER_VALUE_INDEX, ORDER_INDEX_VALUE, ORDER_ONLY_VALUE, ORDER_ONLY_INDEX };
enum class ReduceType : std::uint8_t { SUM, MAX, MIN };

} // namespace AscendC

namespace oplab::sim {

/// A mask in either form, so that one function takes both.
struct AnyMask
{
    template <typename T, typename = std::enable_if_t<std::is_convertible_v<T, std::uint64_t>>>
    OPLAB_API AnyMask(T count) : leading(static_cast<std::uint64_t>(count))
    {}
    OPLAB_API AnyMask(const std::uint64_t *words) : bits(words) {}

    OPLAB_API Lanes lanes(bool setsMask, std::uint8_t repeats = 0) const
    {
        return bits != nullptr ? maskedLanes(setsMask, bits, repeats) : maskedLanes(setsMask, leading, repeats);
    }

    std::uint64_t leading = 0;
    const std::uint64_t *bits = nullptr;
};

template <typename T>
OPLAB_API void reduceEach(Opcode opcode, const AscendC::LocalTensor<T> &dst, const AscendC::LocalTensor<T> &src,
                          Lanes lanes, std::int32_t repeats, std::int32_t dstRepStride, std::int32_t srcBlkStride,
                          std::int32_t srcRepStride,
                          AscendC::ReduceOrder order = AscendC::ReduceOrder::ORDER_ONLY_VALUE)
{
    // The instruction's field has eight bits.
    reduceLanes(opcode, lanes, static_cast<std::uint8_t>(repeats), dst.operand(1, dstRepStride),
                src.operand(srcBlkStride, srcRepStride), {}, static_cast<ReduceLayout>(order));
}

/// `first` is the sum's opcode, which those of the maximum and the minimum follow.
constexpr Opcode reduction(Opcode first, AscendC::ReduceType type)
{
    return static_cast<Opcode>(static_cast<int>(first) + static_cast<int>(type));
}

} // namespace oplab::sim

#define OPLAB_REDUCE_PARTS(Name) \
    template <typename T, bool isSetMask = true> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, std::int32_t repeatTime, \
                        oplab::sim::AnyMask mask, std::int32_t dstRepStride, std::int32_t srcBlkStride, \
                        std::int32_t srcRepStride) \
    { \
        oplab::sim::reduceEach(oplab::sim::Opcode::Name, dst, src, mask.lanes(isSetMask), repeatTime, \
                               dstRepStride, srcBlkStride, srcRepStride); \
    }

#define OPLAB_REDUCE_EXTREME(Name, WholeName) \
    template <typename T, bool isSetMask = true> \
    OPLAB_API void WholeName(const LocalTensor<T> &dst, const LocalTensor<T> &src, oplab::sim::AnyMask mask, \
                             std::int32_t repeatTime, std::int32_t dstRepStride, std::int32_t srcBlkStride, \
                             std::int32_t srcRepStride, ReduceOrder order = ReduceOrder::ORDER_VALUE_INDEX) \
    { \
        oplab::sim::reduceEach(oplab::sim::Opcode::WholeName, dst, src, mask.lanes(isSetMask), repeatTime, \
                               dstRepStride, srcBlkStride, srcRepStride, order); \
    } \
    template <typename T> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, const LocalTensor<T> &work, \
                        const std::int32_t count, bool calIndex = false) \
    { \
        using namespace oplab::sim; \
        reduceLanes(Opcode::Name, countedLanes(count), 0, dst.operand(), src.operand(), work.operand(), \
                    calIndex ? ReduceLayout::ValueIndex : ReduceLayout::Value); \
    } \
    template <typename T> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, const LocalTensor<T> &work, \
                        oplab::sim::AnyMask mask, std::int32_t repeatTime, std::int32_t srcRepStride, \
                        bool calIndex = false) \
    { \
        using namespace oplab::sim; \
        reduceLanes(Opcode::Name, mask.lanes(true), repeatTime, dst.operand(), src.operand(1, srcRepStride), \
                    work.operand(), calIndex ? ReduceLayout::ValueIndex : ReduceLayout::Value); \
    }

namespace AscendC {

OPLAB_REDUCE_PARTS(PairReduceSum)
OPLAB_REDUCE_PARTS(BlockReduceSum)
OPLAB_REDUCE_PARTS(BlockReduceMax)
OPLAB_REDUCE_PARTS(BlockReduceMin)
OPLAB_REDUCE_EXTREME(ReduceMax, WholeReduceMax)
OPLAB_REDUCE_EXTREME(ReduceMin, WholeReduceMin)

template <typename T, bool isSetMask = true>
OPLAB_API void WholeReduceSum(const LocalTensor<T> &dst, const LocalTensor<T> &src, oplab::sim::AnyMask mask,
                              std::int32_t repeatTime, std::int32_t dstRepStride, std::int32_t srcBlkStride,
                              std::int32_t srcRepStride)
{
    oplab::sim::reduceEach(oplab::sim::Opcode::WholeReduceSum, dst, src, mask.lanes(isSetMask), repeatTime,
                           dstRepStride, srcBlkStride, srcRepStride);
}

template <typename T, bool isSetMask = true>
OPLAB_API void RepeatReduceSum(const LocalTensor<T> &dst, const LocalTensor<T> &src, std::int32_t repeatTime,
                               std::int32_t mask, std::int32_t /*dstBlkStride*/, std::int32_t srcBlkStride,
                               std::int32_t dstRepStride, std::int32_t srcRepStride)
{
    WholeReduceSum<T, isSetMask>(dst, src, mask, repeatTime, dstRepStride, srcBlkStride, srcRepStride);
}

template <typename T, bool isSetMask = true>
OPLAB_API void ReduceSum(const LocalTensor<T> &dst, const LocalTensor<T> &src, const LocalTensor<T> &work,
                         const std::int32_t count)
{
    using namespace oplab::sim;
    reduceLanes(Opcode::ReduceSum,
                isSetMask || !hasSeparateCores ? countedLanes(count) : Lanes{Lanes::Form::LastMask}, 1,
                dst.operand(), src.operand(), hasSeparateCores ? Operand{} : work.operand(), ReduceLayout::Value);
}

template <typename T>
OPLAB_API void ReduceSum(const LocalTensor<T> &dst, const LocalTensor<T> &src, const LocalTensor<T> &work,
                         oplab::sim::AnyMask mask, std::int32_t repeatTime, std::int32_t srcRepStride)
{
    using namespace oplab::sim;
    reduceLanes(Opcode::ReduceSum, mask.lanes(true), repeatTime, dst.operand(), src.operand(1, srcRepStride),
                work.operand(), ReduceLayout::Value);
}

// The names in newer toolkits.
template <ReduceType type, typename T, typename U, bool isSetMask = true>
OPLAB_API void ReduceRepeat(const LocalTensor<T> &dst, const LocalTensor<U> &src, oplab::sim::AnyMask mask,
                            std::int32_t repeatTime, std::int32_t dstRepStride, std::int32_t srcBlkStride,
                            std::int32_t srcRepStride, ReduceOrder order = ReduceOrder::ORDER_VALUE_INDEX)
{
    using namespace oplab::sim;
    reduceEach(reduction(Opcode::WholeReduceSum, type), dst, src, mask.lanes(isSetMask), repeatTime, dstRepStride,
               srcBlkStride, srcRepStride, type == ReduceType::SUM ? ReduceOrder::ORDER_ONLY_VALUE : order);
}

template <ReduceType type, typename T, typename U, bool isSetMask = true>
OPLAB_API void ReduceDataBlock(const LocalTensor<T> &dst, const LocalTensor<U> &src, oplab::sim::AnyMask mask,
                               std::int32_t repeatTime, std::int32_t dstRepStride, std::int32_t srcBlkStride,
                               std::int32_t srcRepStride)
{
    using namespace oplab::sim;
    reduceEach(reduction(Opcode::BlockReduceSum, type), dst, src, mask.lanes(isSetMask), repeatTime, dstRepStride,
               srcBlkStride, srcRepStride);
}

template <ReduceType type, typename T, typename U, bool isSetMask = true>
OPLAB_API void ReducePairElem(const LocalTensor<T> &dst, const LocalTensor<U> &src, oplab::sim::AnyMask mask,
                              std::int32_t repeatTime, std::int32_t dstRepStride, std::int32_t srcBlkStride,
                              std::int32_t srcRepStride)
{
    static_assert(type == ReduceType::SUM, "pairs can only be summed");
    PairReduceSum<T, isSetMask>(dst, src, repeatTime, mask, dstRepStride, srcBlkStride, srcRepStride);
}

template <typename T>
OPLAB_API T GetAccVal()
{
    return LocalTensor<T>(oplab::sim::registerOf(oplab::sim::Register::Sum)).GetValue(0);
}
template <typename T>
OPLAB_API T GetReduceRepeatSumSpr()
{
    return GetAccVal<T>();
}

template <typename T>
OPLAB_API void GetReduceMaxMinCount(T &value)
{
    value = LocalTensor<T>(oplab::sim::registerOf(oplab::sim::Register::Extreme)).GetValue(0);
}

template <typename T>
OPLAB_API void GetReduceMaxMinCount(T &value, T &index)
{
    GetReduceMaxMinCount(value);
    index = LocalTensor<T>(oplab::sim::registerOf(oplab::sim::Register::Extreme)).GetValue(1);
}

template <typename... T>
OPLAB_API void GetReduceRepeatMaxMinSpr(T &...results)
{
    GetReduceMaxMinCount(results...);
}

} // namespace AscendC
