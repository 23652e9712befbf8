// z = x + y, in tiles, with two buffers per queue so that copying and adding can overlap.
#include "kernel_operator.h"

using namespace AscendC;

template <typename T>
class AddKernel
{
public:
    __aicore__ void run(GM_ADDR x, GM_ADDR y, GM_ADDR z, const AddCustomTilingData &tiling)
    {
        m_x.SetGlobalBuffer(reinterpret_cast<__gm__ T *>(x), tiling.totalLength);
        m_y.SetGlobalBuffer(reinterpret_cast<__gm__ T *>(y), tiling.totalLength);
        m_z.SetGlobalBuffer(reinterpret_cast<__gm__ T *>(z), tiling.totalLength);
        m_pipe.InitBuffer(m_xQueue, 2, tiling.tileLength * sizeof(T));
        m_pipe.InitBuffer(m_yQueue, 2, tiling.tileLength * sizeof(T));
        m_pipe.InitBuffer(m_zQueue, 2, tiling.tileLength * sizeof(T));

        const uint64_t begin = GetBlockIdx() * tiling.coreLength;
        const uint64_t end = min(begin + tiling.coreLength, tiling.totalLength);
        for (uint64_t offset = begin; offset < end; offset += tiling.tileLength) {
            const uint32_t length = min(end - offset, static_cast<uint64_t>(tiling.tileLength));
            // DataCopy moves whole 32-byte blocks, and every tensor is padded to one.
            const uint32_t paddedLength = AlignUp(length, 32 / sizeof(T));
            copyIn(offset, paddedLength);
            add(length);
            copyOut(offset, paddedLength);
        }
    }

private:
    __aicore__ void copyIn(uint64_t offset, uint32_t length)
    {
        const LocalTensor<T> x = m_xQueue.AllocTensor<T>();
        const LocalTensor<T> y = m_yQueue.AllocTensor<T>();
        DataCopy(x, m_x[offset], length);
        DataCopy(y, m_y[offset], length);
        m_xQueue.EnQue(x);
        m_yQueue.EnQue(y);
    }

    __aicore__ void add(uint32_t length)
    {
        LocalTensor<T> x = m_xQueue.DeQue<T>();
        LocalTensor<T> y = m_yQueue.DeQue<T>();
        const LocalTensor<T> z = m_zQueue.AllocTensor<T>();
        Add(z, x, y, length);
        m_zQueue.EnQue(z);
        m_xQueue.FreeTensor(x);
        m_yQueue.FreeTensor(y);
    }

    __aicore__ void copyOut(uint64_t offset, uint32_t length)
    {
        LocalTensor<T> z = m_zQueue.DeQue<T>();
        DataCopy(m_z[offset], z, length);
        m_zQueue.FreeTensor(z);
    }

    TPipe m_pipe;
    TQue<TPosition::VECIN, 1> m_xQueue;
    TQue<TPosition::VECIN, 1> m_yQueue;
    TQue<TPosition::VECOUT, 1> m_zQueue;
    GlobalTensor<T> m_x;
    GlobalTensor<T> m_y;
    GlobalTensor<T> m_z;
};

extern "C" __global__ __aicore__ void add_custom(GM_ADDR x, GM_ADDR y, GM_ADDR z, GM_ADDR workspace, GM_ADDR tiling)
{
    GET_TILING_DATA(tilingData, tiling);
    AddKernel<DTYPE_X>().run(x, y, z, tilingData);
}
