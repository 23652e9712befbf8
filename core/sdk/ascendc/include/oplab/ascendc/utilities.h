// Constants, the workspace and small helpers.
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
constexpr std::int32_t B8_BYTE_SIZE = 1;
constexpr std::int32_t B16_BYTE_SIZE = 2;
constexpr std::int32_t B32_BYTE_SIZE = 4;
constexpr std::int32_t B64_BYTE_SIZE = 8;
constexpr std::int32_t ONE_REPEAT_HALF_SIZE = 128;
constexpr std::int32_t ONE_REPEAT_FLOAT_SIZE = 64;
constexpr std::int32_t ONE_BLK_FLOAT_NUM = 8;
constexpr std::int32_t ONE_BLK_HALF_NUM = 16;
constexpr std::int32_t BLOCK_CUBE = 16;
constexpr std::int32_t CUBE_MAX_SIZE = 256;
constexpr std::int32_t DEFAULT_C0_SIZE = 32;
constexpr std::int32_t HALF_FACTOR = 2;
constexpr std::uint64_t FULL_MASK = ~std::uint64_t{0};

constexpr std::int16_t GetDataBlockSizeInBytes()
{
    return oplab::sim::blockBytes;
}
OPLAB_API void Trap()
{
    __builtin_trap();
}

/// The simulator has already told the library where its workspace is.
OPLAB_API void SetSysWorkspace(std::uint8_t *) {}
OPLAB_API void SetSysWorkspaceForce(std::uint8_t *) {}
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
