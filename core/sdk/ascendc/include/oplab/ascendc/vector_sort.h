// Sorting, on records of eight bytes: a score, and its index in the upper four.
#pragma once

#include "operation_calls.h"
#include "vector_forms.h"

namespace AscendC {

constexpr std::int32_t MRG_SORT_ELEMENT_LEN = oplab::sim::SortedLists::limit;

template <typename T>
struct MrgSortSrcList
{
    MrgSortSrcList() = default;
    OPLAB_API MrgSortSrcList(const LocalTensor<T> &first, const LocalTensor<T> &second, const LocalTensor<T> &third,
                             const LocalTensor<T> &fourth)
        : src1(first), src2(second), src3(third), src4(fourth)
    {}

    LocalTensor<T> src1;
    LocalTensor<T> src2;
    LocalTensor<T> src3;
    LocalTensor<T> src4;
};

struct MrgSort4Info
{
    MrgSort4Info() = default;
    OPLAB_API MrgSort4Info(const std::uint16_t lengths[MRG_SORT_ELEMENT_LEN], bool suspends, std::uint16_t valid,
                           std::uint16_t repeats)
        : elementLengths{lengths[0], lengths[1], lengths[2], lengths[3]}, ifExhaustedSuspension(suspends),
          validBit(valid), repeatTimes(static_cast<std::uint8_t>(repeats))
    {}

    std::uint16_t elementLengths[MRG_SORT_ELEMENT_LEN] = {};
    bool ifExhaustedSuspension = false;
    std::uint16_t validBit = 0;
    std::uint8_t repeatTimes = 1;
};

template <typename T>
OPLAB_API void Sort32(const LocalTensor<T> &dst, const LocalTensor<T> &scores,
                      const LocalTensor<std::uint32_t> &indexes, const std::int32_t repeatTime)
{
    oplab::sim::sortRuns(oplab::sim::Opcode::Sort32, dst.operand(), scores.operand(), indexes.operand(),
                         static_cast<std::uint8_t>(repeatTime), 32);
}

template <typename T, bool isFullSort>
OPLAB_API void Sort(const LocalTensor<T> &dst, const LocalTensor<T> &scores,
                    const LocalTensor<std::uint32_t> &indexes, const LocalTensor<T> &,
                    const std::int32_t repeatTime)
{
    oplab::sim::sortRuns(oplab::sim::Opcode::Sort, dst.operand(), scores.operand(), indexes.operand(),
                         isFullSort ? 1 : repeatTime, isFullSort ? 32 * repeatTime : 32);
}

template <typename T>
OPLAB_API void MrgSort(const LocalTensor<T> &dst, const MrgSortSrcList<T> &src, const MrgSort4Info &params)
{
    oplab::sim::SortedLists sorted{{src.src1.operand(), src.src2.operand(), src.src3.operand(), src.src4.operand()},
                                   {},
                                   params.repeatTimes,
                                   params.ifExhaustedSuspension};
    for (std::int32_t list = 0; list < MRG_SORT_ELEMENT_LEN; ++list)
        sorted.lengths[list] = (params.validBit >> list & 1) != 0 ? params.elementLengths[list] : 0;
    oplab::sim::mergeLists(dst.operand(), sorted);
}

template <typename T, bool isExhaustedSuspension = false>
OPLAB_API void MrgSort(const LocalTensor<T> &dst, const MrgSortSrcList<T> &src,
                       const std::uint16_t lengths[MRG_SORT_ELEMENT_LEN], std::uint32_t taken[MRG_SORT_ELEMENT_LEN],
                       std::uint16_t validBit, const std::int32_t repeatTime)
{
    MrgSort(dst, src,
            MrgSort4Info(lengths, isExhaustedSuspension, validBit, static_cast<std::uint16_t>(repeatTime)));
    for (std::int32_t list = 0; isExhaustedSuspension && list < MRG_SORT_ELEMENT_LEN; ++list)
        taken[list] = oplab::sim::mergedFrom(list);
}

OPLAB_API void GetMrgSortResult(std::uint16_t &first, std::uint16_t &second, std::uint16_t &third,
                                std::uint16_t &fourth)
{
    std::uint16_t *const taken[] = {&first, &second, &third, &fourth};
    for (std::int32_t list = 0; list < MRG_SORT_ELEMENT_LEN; ++list)
        *taken[list] = static_cast<std::uint16_t>(oplab::sim::mergedFrom(list));
}

/// Scores need no preparing for this form of record.
template <typename T>
OPLAB_API void Concat(LocalTensor<T> &concat, const LocalTensor<T> &src, const LocalTensor<T> &, const std::int32_t)
{
    concat = src;
}

template <typename T>
OPLAB_API void Extract(const LocalTensor<T> &values, const LocalTensor<std::uint32_t> &indexes,
                       const LocalTensor<T> &sorted, const std::int32_t repeatTime)
{
    using namespace oplab::sim;
    const std::uint64_t count = std::uint64_t{32} * repeatTime;
    const LocalTensor<std::uint32_t> words = sorted.template ReinterpretCast<std::uint32_t>();
    copyMatrix(Opcode::Extract, rowMajor(values.operand(), 1, count, 0),
               {sorted.operand(), {}, {count, 8 / sizeof(T)}, {}});
    copyMatrix(Opcode::Extract, rowMajor(indexes.operand(), 1, count, 0), {words[1].operand(), {}, {count, 2}, {}});
}

template <typename T>
constexpr std::uint32_t GetSortLen(std::uint32_t count)
{
    return count * 8 / sizeof(T);
}
template <typename T>
constexpr std::uint32_t GetSortOffset(std::uint32_t offset)
{
    return GetSortLen<T>(offset);
}

} // namespace AscendC
