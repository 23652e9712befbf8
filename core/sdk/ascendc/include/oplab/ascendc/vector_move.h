// Vector instructions that rearrange elements, and those that count up.
#pragma once

#include "vector_reduce.h"

namespace AscendC {

constexpr std::int32_t NCHW_CONV_ADDR_LIST_SIZE = oplab::sim::BlockLists::length;

struct CopyRepeatParams
{
    CopyRepeatParams() = default;
    OPLAB_API CopyRepeatParams(std::uint16_t dstBlock, std::uint16_t srcBlock, std::uint16_t dstRepeat,
                               std::uint16_t srcRepeat)
        : dstStride(dstBlock), srcStride(srcBlock), dstRepeatSize(dstRepeat), srcRepeatSize(srcRepeat)
    {}

    std::uint16_t dstStride = 0;
    std::uint16_t srcStride = 0;
    std::uint16_t dstRepeatSize = 8;
    std::uint16_t srcRepeatSize = 8;
};

struct BrcbRepeatParams
{
    BrcbRepeatParams() = default;
    OPLAB_API BrcbRepeatParams(std::uint16_t block, std::uint16_t repeat)
        : dstBlkStride(block), dstRepStride(repeat)
    {}

    std::uint16_t dstBlkStride = 1;
    std::uint16_t dstRepStride = 8;
};

struct GatherRepeatParams : BrcbRepeatParams
{
    using BrcbRepeatParams::BrcbRepeatParams;
};

enum class GatherMaskMode : std::uint8_t { VERSION_V1, VERSION_V2 };

struct GatherMaskParams
{
    GatherMaskParams() = default;
    OPLAB_API GatherMaskParams(std::uint8_t block, std::uint16_t repeats, std::uint16_t repeat,
                               std::uint8_t patternRepeat)
        : src0BlockStride(block), repeatTimes(repeats), src0RepeatStride(repeat), src1RepeatStride(patternRepeat)
    {}

    std::uint8_t src0BlockStride = 1;
    std::uint16_t repeatTimes = 0;
    std::uint16_t src0RepeatStride = 8;
    std::uint8_t src1RepeatStride = 8;
};

enum class TransposeType : std::uint8_t { TRANSPOSE_ND2ND_B16, TRANSPOSE_NCHW2NHWC, TRANSPOSE_NHWC2NCHW };

struct TransposeParamsExt
{
    TransposeParamsExt() = default;
    OPLAB_API TransposeParamsExt(std::uint16_t n, std::uint16_t c, std::uint16_t h, std::uint16_t w,
                                 TransposeType type)
        : nSize(n), cSize(c), hSize(h), wSize(w), transposeType(type)
    {}

    std::uint16_t nSize = 0;
    std::uint16_t cSize = 0;
    std::uint16_t hSize = 0;
    std::uint16_t wSize = 0;
    TransposeType transposeType = TransposeType::TRANSPOSE_ND2ND_B16;
};

struct TransDataTo5HDParams
{
    TransDataTo5HDParams() = default;
    OPLAB_API TransDataTo5HDParams(bool dstHigh, bool srcHigh, std::uint8_t repeats, std::uint16_t dstRepeat,
                                   std::uint16_t srcRepeat)
        : dstHighHalf(dstHigh), srcHighHalf(srcHigh), repeatTimes(repeats), dstRepStride(dstRepeat),
          srcRepStride(srcRepeat)
    {}

    bool dstHighHalf = false;
    bool srcHighHalf = false;
    std::uint8_t repeatTimes = 1;
    std::uint16_t dstRepStride = 0;
    std::uint16_t srcRepStride = 0;
};

template <typename T, bool isSetMask = true>
OPLAB_API void Copy(const LocalTensor<T> &dst, const LocalTensor<T> &src, oplab::sim::AnyMask mask,
                    const std::uint8_t repeatTime, const CopyRepeatParams &params)
{
    oplab::sim::issueVector(oplab::sim::Opcode::Copy, 0, mask.lanes(isSetMask, repeatTime),
                            dst.operand(params.dstStride, params.dstRepeatSize),
                            src.operand(params.srcStride, params.srcRepeatSize), {}, {}, 0);
}

template <typename T, bool isSetMask = true>
OPLAB_API void Copy(const LocalTensor<T> &dst, const LocalTensor<T> &src, const std::uint32_t count)
{
    oplab::sim::issueUnary(oplab::sim::Opcode::Copy, 0, oplab::sim::countedLanes(count), dst, src);
}

template <typename T>
OPLAB_API void Brcb(const LocalTensor<T> &dst, const LocalTensor<T> &src, const std::uint8_t repeatTime,
                    const BrcbRepeatParams &params)
{
    using namespace oplab::sim;
    constexpr std::uint64_t lanes = blockBytes / sizeof(T);
    copyMatrix(
        Opcode::Brcb,
        rowMajor(dst.operand(), 8, lanes, params.dstBlkStride * lanes, {repeatTime, params.dstRepStride * lanes}),
        {src.operand(), {8, 1}, {lanes, 0}, {repeatTime, 8}});
}

template <typename T>
OPLAB_API void Gather(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                      const LocalTensor<std::uint32_t> &offsets, const std::uint32_t base,
                      const std::uint32_t count)
{
    using namespace oplab::sim;
    moveByOffsets(Opcode::Gather, countedLanes(count), dst.operand(), src.operand(), offsets.operand(), base);
}

template <typename T>
OPLAB_API void Gather(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                      const LocalTensor<std::uint32_t> &offsets, const std::uint32_t base, oplab::sim::AnyMask mask,
                      const std::uint8_t repeatTime, const std::uint16_t dstRepStride)
{
    using namespace oplab::sim;
    moveByOffsets(Opcode::Gather, mask.lanes(true, repeatTime), dst.operand(1, dstRepStride), src.operand(),
                  offsets.operand(), base);
}

template <typename T>
OPLAB_API void Gatherb(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                       const LocalTensor<std::uint32_t> &offsets, const std::uint8_t repeatTime,
                       const GatherRepeatParams &params)
{
    using namespace oplab::sim;
    moveByOffsets(Opcode::Gatherb, {Lanes::Form::Bits, repeatTime},
                  dst.operand(params.dstBlkStride == 0 ? 1 : params.dstBlkStride, params.dstRepStride),
                  src.operand(), offsets.operand(), 0);
}

template <typename T>
OPLAB_API void Scatter(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                       const LocalTensor<std::uint32_t> &offsets, const std::uint32_t base,
                       const std::uint32_t count)
{
    using namespace oplab::sim;
    moveByOffsets(Opcode::Scatter, countedLanes(count), src.operand(), dst.operand(), offsets.operand(), base);
}

template <typename T>
OPLAB_API void Scatter(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                       const LocalTensor<std::uint32_t> &offsets, const std::uint32_t base,
                       oplab::sim::AnyMask mask, const std::uint8_t repeatTime, const std::uint8_t srcRepStride)
{
    using namespace oplab::sim;
    moveByOffsets(Opcode::Scatter, mask.lanes(true, repeatTime), src.operand(1, srcRepStride), dst.operand(),
                  offsets.operand(), base);
}

template <typename T, typename U, GatherMaskMode mode = GatherMaskMode::VERSION_V2>
OPLAB_API void GatherMask(const LocalTensor<T> &dst, const LocalTensor<T> &src, const LocalTensor<U> &pattern,
                          const bool reduceMode, const std::uint32_t mask, const GatherMaskParams &params,
                          std::uint64_t &kept)
{
    kept = oplab::sim::gatherByMask(dst.operand(), src.operand(params.src0BlockStride, params.src0RepeatStride),
                                    pattern.operand(1, params.src1RepeatStride), 0, reduceMode ? mask : 0,
                                    reduceMode && mask == 0 ? 0 : params.repeatTimes);
}

template <typename T, GatherMaskMode mode = GatherMaskMode::VERSION_V2>
OPLAB_API void GatherMask(const LocalTensor<T> &dst, const LocalTensor<T> &src, const std::uint8_t pattern,
                          const bool reduceMode, const std::uint32_t mask, const GatherMaskParams &params,
                          std::uint64_t &kept)
{
    kept =
        oplab::sim::gatherByMask(dst.operand(), src.operand(params.src0BlockStride, params.src0RepeatStride), {},
                                 pattern, reduceMode ? mask : 0, reduceMode && mask == 0 ? 0 : params.repeatTimes);
}

template <typename T>
OPLAB_API void Transpose(const LocalTensor<T> &dst, const LocalTensor<T> &src)
{
    using namespace oplab::sim;
    static_assert(sizeof(T) == 2, "this form of Transpose takes 16-bit elements");
    copyMatrix(Opcode::Transpose, rowMajor(dst.operand(), 16, 16, 16),
               transposed(rowMajor(src.operand(), 16, 16, 16)));
}

template <typename T>
OPLAB_API void Transpose(const LocalTensor<T> &dst, const LocalTensor<T> &src, const LocalTensor<std::uint8_t> &,
                         const TransposeParamsExt &params)
{
    using namespace oplab::sim;
    const bool isSquare = params.transposeType == TransposeType::TRANSPOSE_ND2ND_B16;
    const std::uint64_t pixels = std::uint64_t{params.hSize} * params.wSize;
    const std::uint64_t rows = isSquare                                                     ? 16
                               : params.transposeType == TransposeType::TRANSPOSE_NCHW2NHWC ? params.cSize
                                                                                            : pixels;
    const std::uint64_t columns = isSquare                                                     ? 16
                                  : params.transposeType == TransposeType::TRANSPOSE_NCHW2NHWC ? pixels
                                                                                               : params.cSize;
    const Axis batches{isSquare ? 1U : params.nSize, rows * columns};
    copyMatrix(Opcode::Transpose, rowMajor(dst.operand(), columns, rows, rows, batches),
               transposed(rowMajor(src.operand(), rows, columns, columns, batches)));
}

template <typename T>
OPLAB_API void TransDataTo5HD(const std::uint64_t dstList[NCHW_CONV_ADDR_LIST_SIZE],
                              const std::uint64_t srcList[NCHW_CONV_ADDR_LIST_SIZE],
                              const TransDataTo5HDParams &params)
{
    oplab::sim::BlockLists lists{{},
                                 {},
                                 oplab::sim::elementOf<T>(),
                                 params.dstHighHalf,
                                 params.srcHighHalf,
                                 params.repeatTimes,
                                 params.dstRepStride,
                                 params.srcRepStride};
    for (std::int32_t index = 0; index < NCHW_CONV_ADDR_LIST_SIZE; ++index) {
        lists.destinations[index] = dstList[index];
        lists.sources[index] = srcList[index];
    }
    oplab::sim::transposeBlocks(lists);
}

template <typename T>
OPLAB_API void TransDataTo5HD(const LocalTensor<T> (&dstList)[NCHW_CONV_ADDR_LIST_SIZE],
                              const LocalTensor<T> (&srcList)[NCHW_CONV_ADDR_LIST_SIZE],
                              const TransDataTo5HDParams &params)
{
    std::uint64_t addresses[2][NCHW_CONV_ADDR_LIST_SIZE];
    for (std::int32_t index = 0; index < NCHW_CONV_ADDR_LIST_SIZE; ++index) {
        addresses[0][index] = reinterpret_cast<std::uint64_t>(dstList[index].GetPhyAddr());
        addresses[1][index] = reinterpret_cast<std::uint64_t>(srcList[index].GetPhyAddr());
    }
    TransDataTo5HD<T>(addresses[0], addresses[1], params);
}

template <typename T>
OPLAB_API void TransDataTo5HD(const LocalTensor<std::uint64_t> &dstList, const LocalTensor<std::uint64_t> &srcList,
                              const TransDataTo5HDParams &params)
{
    TransDataTo5HD<T>(&dstList(0), &srcList(0), params);
}

template <typename T>
OPLAB_API void CreateVecIndex(LocalTensor<T> dst, const oplab::sim::ScalarOf<T> &first, std::uint32_t count)
{
    oplab::sim::countUp(oplab::sim::Opcode::CreateVecIndex, oplab::sim::countedLanes(count), dst.operand(),
                        static_cast<double>(first), 1);
}

template <typename T>
OPLAB_API void CreateVecIndex(const LocalTensor<T> &dst, const oplab::sim::ScalarOf<T> &first,
                              oplab::sim::AnyMask mask, std::uint8_t repeatTime, std::uint16_t dstBlkStride,
                              std::uint8_t dstRepStride)
{
    oplab::sim::countUp(oplab::sim::Opcode::CreateVecIndex, mask.lanes(true, repeatTime),
                        dst.operand(dstBlkStride, dstRepStride), static_cast<double>(first), 1);
}

template <typename T>
OPLAB_API void ArithProgression(const LocalTensor<T> &dst, const oplab::sim::ScalarOf<T> first,
                                const oplab::sim::ScalarOf<T> step, const std::int32_t count)
{
    oplab::sim::countUp(oplab::sim::Opcode::ArithProgression, oplab::sim::countedLanes(count), dst.operand(),
                        static_cast<double>(first), static_cast<double>(step));
}

template <typename T>
OPLAB_API void Arange(const LocalTensor<T> &dst, const oplab::sim::ScalarOf<T> first,
                      const oplab::sim::ScalarOf<T> step, const std::int32_t count)
{
    ArithProgression(dst, first, step, count);
}

template <typename T>
OPLAB_API void GetCmpMask(const LocalTensor<T> &dst)
{
    using namespace oplab::sim;
    copyMatrix(Opcode::GetCmpMask, rowMajor(dst.template ReinterpretCast<std::uint8_t>().operand(), 1, 16, 0),
               rowMajor(comparisonRegister().operand(), 1, 16, 0));
}

template <typename T>
OPLAB_API void SetCmpMask(const LocalTensor<T> &src)
{
    using namespace oplab::sim;
    copyMatrix(Opcode::SetCmpMask, rowMajor(comparisonRegister().operand(), 1, 16, 0),
               rowMajor(src.template ReinterpretCast<std::uint8_t>().operand(), 1, 16, 0));
}

} // namespace AscendC
