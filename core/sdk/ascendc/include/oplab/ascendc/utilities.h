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
