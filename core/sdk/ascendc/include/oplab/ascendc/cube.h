// The cube unit, and the copies that bring its operands into fractals of 16 rows by 32 bytes and its results out.
#pragma once

#include "copy.h"
#include "operation_calls.h"

enum QuantMode_t : std::uint8_t { NoQuant, F322F16, F322BF16, DEQF16 };

namespace AscendC {

struct Nd2NzParams
{
    Nd2NzParams() = default;
    OPLAB_API Nd2NzParams(std::uint16_t matrices, std::uint16_t rows, std::uint16_t columns,
                          std::uint16_t srcMatrix, std::uint16_t srcRow, std::uint16_t dstStrip,
                          std::uint16_t dstRow, std::uint16_t dstMatrix)
        : ndNum(matrices), nValue(rows), dValue(columns), srcNdMatrixStride(srcMatrix), srcDValue(srcRow),
          dstNzC0Stride(dstStrip), dstNzNStride(dstRow), dstNzMatrixStride(dstMatrix)
    {}

    std::uint16_t ndNum = 0;
    std::uint16_t nValue = 0;
    std::uint16_t dValue = 0;
    std::uint16_t srcNdMatrixStride = 0;
    std::uint16_t srcDValue = 0;
    std::uint16_t dstNzC0Stride = 0;
    std::uint16_t dstNzNStride = 0;
    std::uint16_t dstNzMatrixStride = 0;
};

struct Nz2NdParamsFull
{
    Nz2NdParamsFull() = default;
    OPLAB_API Nz2NdParamsFull(std::uint16_t matrices, std::uint16_t rows, std::uint16_t columns,
                              std::uint16_t srcMatrix, std::uint16_t srcStrip, std::uint16_t dstRow,
                              std::uint16_t dstMatrix)
        : ndNum(matrices), nValue(rows), dValue(columns), srcNdMatrixStride(srcMatrix), srcNStride(srcStrip),
          dstDStride(dstRow), dstNdMatrixStride(dstMatrix)
    {}

    std::uint16_t ndNum = 1;
    std::uint16_t nValue = 0;
    std::uint16_t dValue = 0;
    std::uint16_t srcNdMatrixStride = 1;
    std::uint16_t srcNStride = 0;
    std::uint16_t dstDStride = 0;
    std::uint16_t dstNdMatrixStride = 1;
};

struct LoadData2DParams
{
    LoadData2DParams() = default;
    OPLAB_API LoadData2DParams(std::uint16_t start, std::uint8_t repeats, std::uint16_t stride, std::uint8_t stream,
                               std::uint16_t gap, bool transposes, std::uint8_t mode)
        : startIndex(start), repeatTimes(repeats), srcStride(stride), sid(stream), dstGap(gap),
          ifTranspose(transposes), addrMode(mode)
    {}

    std::uint16_t startIndex = 0;
    std::uint8_t repeatTimes = 0;
    std::uint16_t srcStride = 0;
    std::uint8_t sid = 0;
    std::uint16_t dstGap = 0;
    bool ifTranspose = false;
    /// 1 makes the source's address fall from one repeat to the next.
    std::uint8_t addrMode = 0;
};
using LoadData2dParams = LoadData2DParams;

struct LoadData2dTransposeParams
{
    LoadData2dTransposeParams() = default;
    OPLAB_API LoadData2dTransposeParams(std::uint16_t start, std::uint8_t repeats, std::uint16_t stride,
                                        std::uint16_t gap, std::uint16_t fractalGap, std::uint8_t mode = 0)
        : startIndex(start), repeatTimes(repeats), srcStride(stride), dstGap(gap), dstFracGap(fractalGap),
          addrMode(mode)
    {}

    std::uint16_t startIndex = 0;
    std::uint8_t repeatTimes = 0;
    std::uint16_t srcStride = 0;
    std::uint16_t dstGap = 0;
    std::uint16_t dstFracGap = 0;
    std::uint8_t addrMode = 0;
};

template <typename T>
struct InitConstValueParams
{
    InitConstValueParams() = default;
    OPLAB_API InitConstValueParams(std::uint16_t repeats, std::uint16_t blocks, std::uint16_t gap, T value)
        : repeatTimes(repeats), blockNum(blocks), dstGap(gap), initValue(value)
    {}
    OPLAB_API InitConstValueParams(std::uint16_t repeats, T value) : InitConstValueParams(repeats, 1, 0, value) {}

    std::uint16_t repeatTimes = 0;
    std::uint16_t blockNum = 0;
    std::uint16_t dstGap = 0;
    T initValue = {};
};

struct MmadParams
{
    MmadParams() = default;
    OPLAB_API MmadParams(std::uint16_t rows, std::uint16_t columns, std::uint16_t depth, std::uint8_t flag,
                         bool startsFromBias, bool startsAfresh)
        : m(rows), n(columns), k(depth), unitFlag(flag), cmatrixSource(startsFromBias), cmatrixInitVal(startsAfresh)
    {}
    OPLAB_API MmadParams(std::uint16_t rows, std::uint16_t columns, std::uint16_t depth, bool accumulates,
                         std::int32_t, bool, bool, bool)
        : m(rows), n(columns), k(depth), isBias(accumulates)
    {}

    std::uint16_t m = 0;
    std::uint16_t n = 0;
    std::uint16_t k = 0;
    bool isBias = false;
    std::uint8_t unitFlag = 0;
    bool kDirectionAlign = false;
    bool cmatrixSource = false;
    bool cmatrixInitVal = true;
};

enum class CO2Layout : std::uint8_t { NZ, ROW_MAJOR };

struct FixpipeConfig
{
    CO2Layout format;
};
constexpr FixpipeConfig CFG_NZ = {CO2Layout::NZ};
constexpr FixpipeConfig CFG_ROW_MAJOR = {CO2Layout::ROW_MAJOR};

struct FixpipeParamsV220
{
    FixpipeParamsV220() = default;
    OPLAB_API FixpipeParamsV220(std::uint16_t columns, std::uint16_t rows, std::uint16_t srcStrip,
                                std::uint32_t dstStep, bool relu, QuantMode_t mode = NoQuant,
                                std::uint64_t scale = 0, std::uint16_t matrices = 1, std::uint16_t srcMatrix = 0,
                                std::uint16_t dstMatrix = 0, std::uint8_t flag = 0)
        : nSize(columns), mSize(rows), srcStride(srcStrip), dstStride(dstStep), reluEn(relu), quantPre(mode),
          deqScalar(scale), ndNum(matrices), srcNdStride(srcMatrix), dstNdStride(dstMatrix), unitFlag(flag)
    {}

    std::uint16_t nSize = 0;
    std::uint16_t mSize = 0;
    std::uint16_t srcStride = 0;
    std::uint32_t dstStride = 0;
    bool reluEn = false;
    QuantMode_t quantPre = NoQuant;
    std::uint64_t deqScalar = 0;
    std::uint16_t ndNum = 1;
    std::uint16_t srcNdStride = 0;
    std::uint16_t dstNdStride = 0;
    std::uint8_t unitFlag = 0;
    bool isChannelSplit = false;
};
using FixpipeParamsM300 = FixpipeParamsV220;

enum class BlockMode : std::uint8_t { BLOCK_MODE_NORMAL, BLOCK_MODE_MATRIX };

struct DataCopyEnhancedParams
{
    BlockMode blockMode = BlockMode::BLOCK_MODE_NORMAL;
    bool isRelu = false;
};

enum class HF32Mode : std::uint8_t { DISABLE, ENABLE };
enum class HF32TransMode : std::uint8_t { NEAREST_EVEN, NEAREST_ZERO };

} // namespace AscendC

namespace oplab::sim {

constexpr std::uint64_t fractalRows = 16;
template <typename T>
constexpr std::uint64_t fractalWidth = blockBytes / sizeof(T);
template <typename T>
constexpr std::uint64_t fractalSize = fractalRows *blockBytes / sizeof(T);

/// Offsets wrap around, so that a falling address is a huge step.
constexpr std::uint64_t signedStep(std::uint64_t step, std::uint8_t addressMode)
{
    return addressMode == 0 ? step : 0 - step;
}

/// A unit flag has the cube unit and Fixpipe wait for each other block by block.
OPLAB_API void orderByUnitFlag(Pipe from, Pipe to, std::uint8_t unitFlag)
{
    if (unitFlag != 0)
        orderPipes(from, to);
}

template <typename T, typename U, typename S>
OPLAB_API void issueMmad(const AscendC::LocalTensor<T> &dst, const AscendC::LocalTensor<U> &left,
                         const AscendC::LocalTensor<S> &right, Operand bias, const AscendC::MmadParams &params)
{
    constexpr std::uint64_t width = fractalWidth<U>;
    const std::uint64_t depth =
        roundUp(params.k, params.kDirectionAlign && width < fractalRows ? fractalRows : width);
    const Matrix product =
        inStrips(dst.operand(), params.m, params.n, fractalRows, roundUp(params.m, fractalRows) * fractalRows);
    const Matrix inFractals{left.operand(),
                            {params.m, width, fractalRows, fractalRows * depth},
                            {params.k, 1, width, fractalSize<U>},
                            {}};
    const bool accumulates = params.isBias || (!params.cmatrixInitVal && bias.buffer == noOperand);
    orderByUnitFlag(Pipe::Fix, Pipe::Cube, params.unitFlag);
    // A single row is a plain vector.
    multiplyMatrices(
        product, params.m == 1 && hasFixpipe ? rowMajor(left.operand(), 1, params.k, 0) : inFractals,
        transposed(inStrips(right.operand(), params.n, params.k, width, roundUp(params.n, fractalRows) * width)),
        accumulates ? product : rowMajor(bias, params.m, params.n, 0));
}

} // namespace oplab::sim

namespace AscendC {

template <template <typename> class Source, typename T>
OPLAB_API void DataCopy(const LocalTensor<T> &dst, const Source<T> &src, const Nd2NzParams &params)
{
    using namespace oplab::sim;
    constexpr std::uint64_t width = fractalWidth<T>;
    copyMatrix(Opcode::DataCopy,
               {dst.operand(),
                {params.nValue, params.dstNzNStride * width},
                {roundUp(params.dValue, width), 1, width, params.dstNzC0Stride * width},
                {params.ndNum, params.dstNzMatrixStride}},
               rowMajor(src.operand(), params.nValue, params.dValue, params.srcDValue,
                        {params.ndNum, params.srcNdMatrixStride}));
}

template <typename T>
OPLAB_API void DataCopy(const GlobalTensor<T> &dst, const LocalTensor<T> &src, const Nz2NdParamsFull &params)
{
    using namespace oplab::sim;
    copyMatrix(Opcode::DataCopy,
               rowMajor(dst.operand(), params.nValue, params.dValue, params.dstDStride,
                        {params.ndNum, params.dstNdMatrixStride}),
               inStrips(src.operand(), params.nValue, params.dValue, fractalRows, params.srcNStride * fractalRows,
                        {params.ndNum, params.srcNdMatrixStride * fractalRows * fractalRows}));
}

/// In matrix mode, the length and the source's gap count tiles of 16 by 16.
template <template <typename> class Destination, template <typename> class Source, typename T, typename U>
OPLAB_API void DataCopy(const Destination<T> &dst, const Source<U> &src, const DataCopyParams &params,
                        const DataCopyEnhancedParams &enhanced)
{
    using namespace oplab::sim;
    const std::uint64_t unit =
        enhanced.blockMode == BlockMode::BLOCK_MODE_MATRIX ? fractalRows * fractalRows : fractalWidth<U>;
    const std::uint64_t length = params.blockLen * unit;
    copyMatrix(Opcode::DataCopy,
               rowMajor(dst.operand(), params.blockCount, length, length + params.dstStride * fractalWidth<T>),
               rowMajor(src.operand(), params.blockCount, length, length + params.srcStride * unit),
               {1, enhanced.isRelu});
}

/// From L1 to the bias table, whose lengths count 64 bytes.
OPLAB_API void DataCopy(const LocalTensor<float> &dst, const LocalTensor<half> &src, const DataCopyParams &params)
{
    using namespace oplab::sim;
    const std::uint64_t length = std::uint64_t{params.blockLen} * 32;
    copyMatrix(Opcode::DataCopy,
               rowMajor(dst.operand(), params.blockCount, length, length + std::uint64_t{params.dstStride} * 16),
               rowMajor(src.operand(), params.blockCount, length, length + params.srcStride * fractalWidth<half>));
}

template <template <typename> class Source, typename T>
OPLAB_API void LoadData(const LocalTensor<T> &dst, const Source<T> &src, const LoadData2DParams &params)
{
    using namespace oplab::sim;
    const Matrix source =
        rowMajor(src[params.startIndex * fractalSize<T>].operand(), fractalRows, fractalWidth<T>, fractalWidth<T>,
                 {params.repeatTimes, signedStep(params.srcStride * fractalSize<T>, params.addrMode)});
    if (params.ifTranspose && sizeof(T) != 2)
        refuseCall("LoadData transposes 16-bit types only. LoadDataWithTranspose takes the others.");
    copyMatrix(Opcode::LoadData,
               rowMajor(dst.operand(), fractalRows, fractalWidth<T>, fractalWidth<T>,
                        {params.repeatTimes, (params.dstGap + 1) * fractalSize<T>}),
               params.ifTranspose ? transposed(source) : source);
}

/// Works on squares: one fractal of 16-bit elements, two side by side of 32-bit ones, or two stacked of 8-bit ones.
template <typename T>
OPLAB_API void LoadDataWithTranspose(const LocalTensor<T> &dst, const LocalTensor<T> &src,
                                     const LoadData2dTransposeParams &params)
{
    using namespace oplab::sim;
    constexpr std::uint64_t side = sizeof(T) == 1 ? 32 : 16;
    const auto square = [](Operand operand, std::uint64_t fractalStep, Axis batches) {
        return Matrix{operand,
                      {side, fractalWidth<T>, fractalRows, fractalStep},
                      {side, 1, fractalWidth<T>, fractalStep},
                      batches};
    };
    copyMatrix(
        Opcode::LoadDataWithTranspose,
        square(dst.operand(), (params.dstFracGap + 1) * fractalSize<T>,
               {params.repeatTimes, (params.dstGap + 1) * fractalSize<T>}),
        transposed(square(src[params.startIndex * side * side].operand(), fractalSize<T>,
                          {params.repeatTimes, signedStep(params.srcStride * side * side, params.addrMode)})));
}

template <typename T, typename U, typename S>
OPLAB_API void Mmad(const LocalTensor<T> &dst, const LocalTensor<U> &left, const LocalTensor<S> &right,
                    const MmadParams &params)
{
    if (params.cmatrixSource && !params.cmatrixInitVal)
        oplab::sim::refuseCall("The simulator takes Mmad's bias as a tensor, and not through cmatrixSource alone.");
    oplab::sim::issueMmad(dst, left, right, {}, params);
}

template <typename T, typename U, typename S, typename V>
OPLAB_API void Mmad(const LocalTensor<T> &dst, const LocalTensor<U> &left, const LocalTensor<S> &right,
                    const LocalTensor<V> &bias, const MmadParams &params)
{
    oplab::sim::issueMmad(dst, left, right, params.cmatrixInitVal ? oplab::sim::Operand{} : bias.operand(), params);
}

template <typename T, typename U, const FixpipeConfig &config = CFG_ROW_MAJOR,
          template <typename> class Destination>
OPLAB_API void Fixpipe(const Destination<T> &dst, const LocalTensor<U> &src, const FixpipeParamsV220 &params)
{
    using namespace oplab::sim;
    constexpr bool toRows = config.format == CO2Layout::ROW_MAJOR;
    // The scale is a float cut to its upper 19 bits.
    const float scale = params.quantPre == DEQF16 ? fromBits<float>(params.deqScalar & 0xFFFFE000) : 1;
    const std::uint64_t matrices = toRows ? params.ndNum : 1;
    if (!std::is_same_v<T, U> && params.quantPre == NoQuant)
        refuseCall("Fixpipe changes the type only if quantPre names the conversion, such as F322F16.");
    orderByUnitFlag(Pipe::Cube, Pipe::Fix, params.unitFlag);
    copyMatrix(Opcode::Fixpipe,
               toRows ? rowMajor(dst.operand(), params.mSize, params.nSize, params.dstStride,
                                 {matrices, params.dstNdStride})
                      : inStrips(dst.operand(), params.mSize, params.nSize, params.isChannelSplit ? 8 : fractalRows,
                                 params.dstStride * fractalWidth<T>),
               inStrips(src.operand(), params.mSize, params.nSize, fractalRows, params.srcStride * fractalRows,
                        {matrices, params.srcNdStride * fractalRows * fractalRows}),
               {scale, params.reluEn});
}

/// Its lengths count blocks in L1, and fractals in L0A and L0B.
template <typename T>
OPLAB_API void Fill(const LocalTensor<T> &dst, const InitConstValueParams<T> &params)
{
    using namespace oplab::sim;
    const std::uint64_t unit = spaceOfBuffer(dst.buffer()) == Space::L1 ? fractalWidth<T> : fractalSize<T>;
    fillMatrix(rowMajor(dst.operand(), params.repeatTimes, params.blockNum * unit,
                        (params.blockNum + params.dstGap) * unit),
               toBits(params.initValue));
}

template <typename T>
OPLAB_API void InitConstValue(const LocalTensor<T> &dst, const InitConstValueParams<T> &params)
{
    Fill(dst, params);
}

template <typename T>
OPLAB_API void InitOutput(const GlobalTensor<T> &dst, const std::uint64_t size,
                          const oplab::sim::ScalarOf<T> value = {})
{
    oplab::sim::fillMatrix(oplab::sim::rowMajor(dst.operand(), 1, size, 0), oplab::sim::toBits(value));
}

template <typename T>
OPLAB_API void Fill(const GlobalTensor<T> &dst, const std::uint64_t size, const oplab::sim::ScalarOf<T> value)
{
    InitOutput(dst, size, value);
    oplab::sim::orderPipes(oplab::sim::Pipe::Mte3, oplab::sim::Pipe::Scalar);
}

template <typename T>
OPLAB_API void InitGlobalMemory(const GlobalTensor<T> &dst, const std::uint64_t size,
                                const oplab::sim::ScalarOf<T> value)
{
    Fill(dst, size, value);
}

OPLAB_API void SetHF32Mode(bool isOn)
{
    oplab::sim::setHf32(isOn);
}
OPLAB_API void SetHF32Mode(HF32Mode mode)
{
    SetHF32Mode(mode == HF32Mode::ENABLE);
}
OPLAB_API void SetHF32TransMode(bool tiesGoAway)
{
    oplab::sim::setHf32Ties(tiesGoAway);
}
OPLAB_API void SetHF32TransMode(HF32TransMode mode)
{
    SetHF32TransMode(mode == HF32TransMode::NEAREST_ZERO);
}

} // namespace AscendC
