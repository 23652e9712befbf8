// The library's functions of two-dimensional tensors: broadcast, row sums, softmax and dequantisation.
#pragma once

#include "../../kernel_tiling/kernel_tiling.h"
#include "library_math.h"
#include "operation_calls.h"

namespace AscendC {

struct SumParams
{
    std::uint32_t outter = 1;
    std::uint32_t inner = 0;
    std::uint32_t n = 0;
};
using MeanParams = SumParams;

struct SoftMaxShapeInfo
{
    std::uint32_t srcM = 0;
    std::uint32_t srcK = 0;
    std::uint32_t oriSrcM = 0;
    std::uint32_t oriSrcK = 0;
};

/// Only chooses among the vendor's code paths.
struct SoftmaxConfig
{
    bool isCheckTiling = true;
    std::uint32_t oriSrcM = 0;
    std::uint32_t oriSrcK = 0;
};
constexpr SoftmaxConfig SOFTMAX_DEFAULT_CFG;

struct UnPadParams
{
    UnPadParams() = default;
    OPLAB_API UnPadParams(std::uint16_t left, std::uint16_t right) : leftPad(left), rightPad(right) {}

    std::uint16_t leftPad = 0;
    std::uint16_t rightPad = 0;
};

enum class DeQuantMode : std::uint8_t { DEQUANT_WITH_SINGLE_ROW, DEQUANT_WITH_MULTI_ROW };

struct DequantParams
{
    std::uint32_t m;
    std::uint32_t n;
    std::uint32_t calCount;
};

} // namespace AscendC

namespace oplab::sim {

template <typename T>
OPLAB_API void reduceRows(Opcode opcode, const AscendC::LocalTensor<T> &dst, const AscendC::LocalTensor<T> &src,
                          AscendC::SumParams shape)
{
    const Matrix output = rowMajor(dst.operand(), shape.outter, 1, 1);
    const Matrix input = rowMajor(src.operand(), shape.outter, shape.n, shape.inner);
    computeRows(opcode, &output, 1, &input, 1);
}

/// The operands of a softmax. Each row's maximum and sum fill one block.
template <bool isNz>
class SoftmaxShape
{
    static_assert(!isNz, "the simulator's softmax takes the ND format only");

public:
    OPLAB_API SoftmaxShape(const SoftMaxTiling &tiling, const AscendC::SoftMaxShapeInfo &given)
        : m_shape(given.srcM > 0 ? given
                                 : AscendC::SoftMaxShapeInfo{tiling.srcM, tiling.srcK, tiling.srcM, tiling.srcK})
    {}

    template <typename T>
    OPLAB_API Matrix rows(const AscendC::LocalTensor<T> &tensor) const
    {
        return rowMajor(tensor.operand(), m_shape.srcM, m_shape.oriSrcK, m_shape.srcK);
    }

    template <typename T>
    OPLAB_API Matrix blocks(const AscendC::LocalTensor<T> &tensor,
                            std::uint64_t columns = blockBytes / sizeof(T)) const
    {
        return rowMajor(tensor.operand(), m_shape.srcM, columns, blockBytes / sizeof(T));
    }

private:
    AscendC::SoftMaxShapeInfo m_shape;
};

template <AscendC::DeQuantMode mode, typename T>
OPLAB_API void dequantizeRows(const AscendC::LocalTensor<T> &dst, const AscendC::LocalTensor<std::int32_t> &src,
                              Operand scales, float scale, AscendC::DequantParams shape)
{
    constexpr std::uint32_t perBlock = blockBytes / sizeof(T);
    if (mode == AscendC::DeQuantMode::DEQUANT_WITH_SINGLE_ROW && shape.m == 1 && shape.calCount > 0
        && shape.calCount % perBlock == 0 && shape.n % shape.calCount == 0)
        shape = {shape.n / shape.calCount, shape.calCount, shape.calCount};
    dequantize(rowMajor(dst.operand(), shape.m, shape.calCount, roundUp(shape.n, perBlock)),
               rowMajor(src.operand(), shape.m, shape.calCount, shape.n),
               rowMajor(scales, shape.m, shape.calCount, 0), scale);
}

} // namespace oplab::sim

#define OPLAB_BROADCAST(Name) \
    template <typename T, std::int32_t rank, std::int32_t axis, bool isReuseSource = false> \
    OPLAB_API void Name(const LocalTensor<T> &dst, const LocalTensor<T> &src, const std::uint32_t dstShape[rank], \
                        const std::uint32_t srcShape[rank], const oplab::sim::Scratch & = {}) \
    { \
        using namespace oplab::sim; \
        static_assert(rank == 1 || rank == 2, "Broadcast takes one or two dimensions"); \
        const std::uint32_t rows = rank == 2 ? dstShape[0] : 1; \
        const std::uint32_t columns = dstShape[rank - 1]; \
        copyMatrix(Opcode::Broadcast, rowMajor(dst.operand(), rows, columns, columns), \
                   {src.operand(), \
                    {rows, srcShape[0] == 1 ? 0 : srcShape[rank - 1]}, \
                    {columns, srcShape[rank - 1] == 1 ? 0U : 1U}, \
                    {}}); \
    }

// Each softmax comes with and without a temporary buffer before its tiling. Its statistics may be wider than its
// data.
#define OPLAB_SOFTMAX(...) \
    template <typename T, bool isReuseSource = false, bool isBasicBlock = false, \
              const SoftmaxConfig &config = SOFTMAX_DEFAULT_CFG> \
    OPLAB_API void SoftMax(const LocalTensor<T> &dst, const LocalTensor<T> &src, __VA_ARGS__, \
                           const SoftMaxShapeInfo &info = {}) \
    { \
        const oplab::sim::SoftmaxShape<false> shape(tiling, info); \
        const oplab::sim::Matrix operands[] = {shape.rows(dst), shape.rows(src)}; \
        oplab::sim::computeRows(oplab::sim::Opcode::SoftMax, operands, 1, operands + 1, 1); \
    } \
    template <typename T, bool isReuseSource = false, bool isBasicBlock = false, bool isNz = false, \
              const SoftmaxConfig &config = SOFTMAX_DEFAULT_CFG, typename U> \
    OPLAB_API void SoftMax(const LocalTensor<T> &dst, const LocalTensor<U> &sum, const LocalTensor<U> &max, \
                           const LocalTensor<T> &src, __VA_ARGS__, const SoftMaxShapeInfo &info = {}) \
    { \
        const oplab::sim::SoftmaxShape<isNz> shape(tiling, info); \
        const oplab::sim::Matrix operands[] = {shape.rows(dst), shape.blocks(sum), shape.blocks(max), \
                                               shape.rows(src)}; \
        oplab::sim::computeRows(oplab::sim::Opcode::SoftMax, operands, 3, operands + 3, 1); \
    } \
    template <typename T, bool isReuseSource = false, bool isBasicBlock = false, bool isNz = false, \
              const SoftmaxConfig &config = SOFTMAX_DEFAULT_CFG, typename U> \
    OPLAB_API void SimpleSoftMax(const LocalTensor<T> &dst, const LocalTensor<U> &sum, const LocalTensor<U> &max, \
                                 const LocalTensor<T> &src, __VA_ARGS__, const SoftMaxShapeInfo &info = {}) \
    { \
        const oplab::sim::SoftmaxShape<isNz> shape(tiling, info); \
        const oplab::sim::Matrix operands[] = {shape.rows(dst), shape.rows(src), shape.blocks(sum, 1), \
                                               shape.blocks(max, 1)}; \
        oplab::sim::computeRows(oplab::sim::Opcode::SimpleSoftMax, operands, 1, operands + 1, 3); \
    } \
    template <typename T, bool isUpdate = false, bool isReuseSource = false, bool isBasicBlock = false, \
              bool isNz = false, const SoftmaxConfig &config = SOFTMAX_DEFAULT_CFG, typename U> \
    OPLAB_API void SoftmaxFlashV2(const LocalTensor<T> &dst, const LocalTensor<U> &sum, const LocalTensor<U> &max, \
                                  const LocalTensor<T> &src, const LocalTensor<T> &rescale, \
                                  const LocalTensor<U> &earlierSum, const LocalTensor<U> &earlierMax, __VA_ARGS__, \
                                  const SoftMaxShapeInfo &info = {}) \
    { \
        const oplab::sim::SoftmaxShape<isNz> shape(tiling, info); \
        const oplab::sim::Matrix operands[] = { \
            shape.rows(dst), shape.blocks(sum),           shape.blocks(max),          shape.blocks(rescale), \
            shape.rows(src), shape.blocks(earlierSum, 1), shape.blocks(earlierMax, 1)}; \
        oplab::sim::computeRows(oplab::sim::Opcode::SoftmaxFlashV2, operands, isUpdate ? 4 : 3, operands + 4, \
                                isUpdate ? 3 : 1); \
    }

// The arguments are the parameters after the scale.
#define OPLAB_DEQUANT(...) \
    template <typename T, typename S, DeQuantMode mode = DeQuantMode::DEQUANT_WITH_SINGLE_ROW> \
    OPLAB_API void AscendDequant(const LocalTensor<T> &dst, const LocalTensor<std::int32_t> &src, \
                                 const LocalTensor<S> &scales, __VA_ARGS__) \
    { \
        oplab::sim::dequantizeRows<mode>(dst, src, scales.operand(), 1, params); \
    } \
    template <typename T, typename S, DeQuantMode mode = DeQuantMode::DEQUANT_WITH_SINGLE_ROW> \
    OPLAB_API void AscendDequant(const LocalTensor<T> &dst, const LocalTensor<std::int32_t> &src, const S scale, \
                                 __VA_ARGS__) \
    { \
        oplab::sim::dequantizeRows<mode>(dst, src, {}, static_cast<float>(scale), params); \
    }

namespace AscendC {

OPLAB_BROADCAST(Broadcast)
OPLAB_BROADCAST(BroadCast)
OPLAB_SOFTMAX(const SoftMaxTiling &tiling)
OPLAB_SOFTMAX(const oplab::sim::Scratch &, const SoftMaxTiling &tiling)
OPLAB_DEQUANT(DequantParams params)
OPLAB_DEQUANT(const oplab::sim::Scratch &, DequantParams params)

template <typename T, std::int32_t reduceDim = -1, bool isReuseSource = false, bool isBasicBlock = false>
OPLAB_API void Sum(const LocalTensor<T> &dst, const LocalTensor<T> &src, const SumParams &params)
{
    oplab::sim::reduceRows(oplab::sim::Opcode::Sum, dst, src, params);
}

template <typename T, std::int32_t reduceDim = -1, bool isReuseSource = false, bool isBasicBlock = false>
OPLAB_API void Sum(const LocalTensor<T> &dst, const LocalTensor<T> &src, const oplab::sim::Scratch &,
                   const SumParams &params)
{
    Sum(dst, src, params);
}

template <typename T, typename Accumulator = T, bool isReuseSource = false, bool isBasicBlock = false,
          std::int32_t reduceDim = -1>
OPLAB_API void Mean(const LocalTensor<T> &dst, const LocalTensor<T> &src, const MeanParams &params)
{
    oplab::sim::reduceRows(oplab::sim::Opcode::Mean, dst, src, params);
}

template <typename T, typename Accumulator = T, bool isReuseSource = false, bool isBasicBlock = false,
          std::int32_t reduceDim = -1>
OPLAB_API void Mean(const LocalTensor<T> &dst, const LocalTensor<T> &src, const oplab::sim::Scratch &,
                    const MeanParams &params)
{
    Mean(dst, src, params);
}

template <typename T>
OPLAB_API void UnPad(const LocalTensor<T> &dst, const LocalTensor<T> &src, const UnPadParams &params,
                     const UnPadTiling &tiling)
{
    using namespace oplab::sim;
    const std::uint16_t kept = tiling.srcWidth - params.rightPad;
    copyMatrix(Opcode::UnPad, rowMajor(dst.operand(), tiling.srcHeight, kept, kept),
               rowMajor(src.operand(), tiling.srcHeight, kept, tiling.srcWidth));
}

template <typename T>
OPLAB_API void UnPad(const LocalTensor<T> &dst, const LocalTensor<T> &src, const UnPadParams &params,
                     const oplab::sim::Scratch &, const UnPadTiling &tiling)
{
    UnPad(dst, src, params, tiling);
}

/// The simulator's softmax reads only the shape from its tiling.
constexpr SoftMaxTiling SoftMaxFlashV2TilingFunc(const SoftMaxShapeInfo &shape, std::uint32_t, std::uint32_t,
                                                 std::uint32_t, bool = false, bool = false, bool = false,
                                                 bool = false)
{
    return {shape.srcM, shape.srcK, shape.srcM * shape.srcK};
}

} // namespace AscendC
