// y = min(max(x, lowest), highest) for four types and any length. DataCopyPad moves the exact bytes.
#include "kernel_operator.h"

using namespace AscendC;

template <typename T>
__aicore__ void clampTile(const LocalTensor<T> &y, const LocalTensor<T> &x, const ClampTilingData &tiling,
                          uint32_t length)
{
    Maxs(y, x, static_cast<T>(tiling.lowest), length);
    Mins(y, y, static_cast<T>(tiling.highest), length);
}

template <typename T>
__aicore__ void clampAll(GM_ADDR input, GM_ADDR output, const ClampTilingData &tiling)
{
    GlobalTensor<T> allX;
    GlobalTensor<T> allY;
    allX.SetGlobalBuffer(reinterpret_cast<__gm__ T *>(input), tiling.totalLength);
    allY.SetGlobalBuffer(reinterpret_cast<__gm__ T *>(output), tiling.totalLength);

    TPipe pipe;
    TQue<TPosition::VECIN, 1> inQueue;
    TQue<TPosition::VECOUT, 1> outQueue;
    TBuf<TPosition::VECCALC> wideBuffer;
    pipe.InitBuffer(inQueue, 2, tiling.tileLength * sizeof(T));
    pipe.InitBuffer(outQueue, 2, tiling.tileLength * sizeof(T));
    pipe.InitBuffer(wideBuffer, tiling.tileLength * sizeof(float));

    const uint64_t step = GetBlockNum() * tiling.tileLength;
    for (uint64_t offset = GetBlockIdx() * tiling.tileLength; offset < tiling.totalLength; offset += step) {
        const uint32_t length = min(tiling.totalLength - offset, static_cast<uint64_t>(tiling.tileLength));
        const DataCopyExtParams oneRow{1, static_cast<uint32_t>(length * sizeof(T)), 0, 0, 0};

        LocalTensor<T> x = inQueue.AllocTensor<T>();
        DataCopyPad(x, allX[offset], oneRow, DataCopyPadExtParams<T>());
        inQueue.EnQue(x);

        x = inQueue.DeQue<T>();
        LocalTensor<T> y = outQueue.AllocTensor<T>();
        if constexpr (IsSameType<T, bfloat16_t>::value) {
            // The vector unit has no arithmetic on bfloat16.
            const LocalTensor<float> wide = wideBuffer.Get<float>();
            Cast(wide, x, RoundMode::CAST_NONE, length);
            clampTile(wide, wide, tiling, length);
            Cast(y, wide, RoundMode::CAST_RINT, length);
        } else {
            clampTile(y, x, tiling, length);
        }
        inQueue.FreeTensor(x);
        outQueue.EnQue(y);

        y = outQueue.DeQue<T>();
        DataCopyPad(allY[offset], y, oneRow);
        outQueue.FreeTensor(y);
    }
}

extern "C" __global__ __aicore__ void clamp(GM_ADDR x, GM_ADDR y, GM_ADDR workspace, GM_ADDR tiling)
{
    GET_TILING_DATA(tilingData, tiling);
    clampAll<DTYPE_X>(x, y, tilingData);
}
