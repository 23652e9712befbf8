// Facts about the launch, constants and scalar helpers.
#pragma once

#include "scalar_types.h"

namespace AscendC {

constexpr std::int32_t ONE_BLK_SIZE = oplab::sim::blockBytes;
constexpr std::int32_t ONE_REPEAT_BYTE_SIZE = oplab::sim::repeatBytes;
constexpr std::int32_t DEFAULT_BLK_NUM = 8;
constexpr std::int32_t DEFAULT_BLK_STRIDE = 1;
constexpr std::uint8_t DEFAULT_REPEAT_STRIDE = 8;
constexpr std::int32_t MAX_REPEAT_TIMES = 255;
constexpr std::uint8_t HALF_DEFAULT_REPEAT_STRIDE = 4;
constexpr std::int32_t DEFAULT_BLOCK_SIZE = 256;
constexpr std::int32_t ONE_BYTE_BIT_SIZE = 8;
constexpr std::int32_t B16_DATA_NUM_PER_BLOCK = 16;
constexpr std::int32_t B32_DATA_NUM_PER_BLOCK = 8;
constexpr std::int32_t B16_DATA_NUM_PER_REPEAT = 128;
constexpr std::int32_t B32_DATA_NUM_PER_REPEAT = 64;
constexpr std::int32_t AIC = 1;
constexpr std::int32_t AIV = 2;

constexpr std::int16_t GetDataBlockSizeInBytes()
{
    return oplab::sim::blockBytes;
}
OPLAB_API void Trap()
{
    __builtin_trap();
}

OPLAB_API std::int64_t GetBlockIdx()
{
    return block_idx;
}
OPLAB_API std::int64_t GetBlockNum()
{
    return block_num;
}
OPLAB_API std::uint8_t *GetUserWorkspace(std::uint8_t *)
{
    return oplab::sim::userWorkspace();
}
OPLAB_API std::uint8_t *GetSysWorkSpacePtr()
{
    return oplab::sim::systemWorkspace();
}

template <typename A, typename B>
struct IsSameType : std::is_same<A, B>
{
};

// Not templates: kernels often define their own under these names, and theirs must be the better match.
constexpr std::uint32_t DivCeil(std::uint32_t value, std::uint32_t divisor)
{
    return (value + divisor - 1) / divisor;
}
constexpr std::int32_t CeilDivision(std::int32_t value, std::int32_t divisor)
{
    return divisor == 0 ? 0 : (value + divisor - 1) / divisor;
}
constexpr std::uint32_t Ceil(std::uint32_t value, std::uint32_t divisor)
{
    return DivCeil(value, divisor);
}
constexpr std::uint32_t AlignUp(std::uint32_t value, std::uint32_t unit)
{
    return DivCeil(value, unit) * unit;
}

constexpr float ToFloat(bfloat16_t value)
{
    return value;
}
constexpr bfloat16_t ToBfloat16(float value)
{
    return value;
}

} // namespace AscendC

using AscendC::GetSysWorkSpacePtr;

// Every simulated core is a vector core, so only the task types without a cube core exist.
constexpr std::int32_t g_coreType = AscendC::AIV;
enum KernelMetaType : std::uint8_t { KERNEL_TYPE_AIV_ONLY, KERNEL_TYPE_MIX_AIV_1_0 };
#define KERNEL_TASK_TYPE_DEFAULT(type) static_cast<void>(type)
#define KERNEL_TASK_TYPE(key, type) static_cast<void>(type)
#define ASCEND_IS_AIV (true)
#define ASCEND_IS_AIC (false)
