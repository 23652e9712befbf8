#include "register/op_tiling_registry.h"

namespace optiling {

constexpr int64_t blockBytes = 32;
constexpr int64_t coreCount = 32;

static int64_t divideUp(int64_t value, int64_t divisor)
{
    return (value + divisor - 1) / divisor;
}

// Every core gets the same whole number of 32-byte blocks, except the last, which gets what is left. The data is
// the number of elements in all, and on one core.
static bool AddTiling(const TeOpParas &paras, const OpCompileInfo &, OpRunInfo &runInfo)
{
    if (paras.outputs.empty() || paras.outputs[0].tensor.empty())
        return false;
    const TeOpTensor &y = paras.outputs[0].tensor[0];
    int64_t totalLength = 1;
    for (const int64_t size : y.shape) {
        if (size <= 0)
            return false;
        totalLength *= size;
    }

    const int64_t blockLength = blockBytes / (y.dtype == "float16" ? 2 : 4);
    const int64_t coreLength = divideUp(divideUp(totalLength, blockLength), coreCount) * blockLength;
    ByteBufferPut(runInfo.tiling_data, totalLength);
    ByteBufferPut(runInfo.tiling_data, coreLength);
    runInfo.block_dim = divideUp(totalLength, coreLength);
    return true;
}

REGISTER_OP_TILING(Add, AddTiling);

} // namespace optiling
