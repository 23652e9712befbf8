// Which kind of core the code is built for, and which kinds the kernel asks to run on.
#pragma once

#include "language.h"

// Leaves text in the object file if the code around it survives the optimiser. The build reads these marks to learn
// which cores to launch, as the vendor's compiler does from the instructions that it emits.
#define OPLAB_MARK(text) __asm__(".pushsection .oplab.marks\n.ascii \"oplab-mark " text ";\"\n.popsection")
#define OPLAB_TEXT_OF(value) #value

namespace oplab::sim {

/// Cube and vector units are cores of their own, for which the kernel is compiled once each.
constexpr bool hasSeparateCores = __CCE_AICORE__ == 220;
constexpr bool hasFixpipe = __CCE_AICORE__ >= 220;

template <Space space>
OPLAB_API Space markedSpace()
{
    if constexpr (space == Space::Unified)
        OPLAB_MARK("vector");
    else
        OPLAB_MARK("cube");
    return space;
}

} // namespace oplab::sim

namespace AscendC {

constexpr std::int32_t MIX = 0;
constexpr std::int32_t AIC = 1;
constexpr std::int32_t AIV = 2;

OPLAB_API std::int64_t GetBlockNum()
{
    return block_num;
}
OPLAB_API std::int64_t GetSubBlockIdx()
{
    return oplab::sim::subBlockIndex;
}
OPLAB_API std::int64_t GetSubBlockNum()
{
    return oplab::sim::subBlockCount;
}
OPLAB_API std::int64_t GetTaskRation()
{
    return GetSubBlockNum();
}
OPLAB_API std::int64_t GetTaskRatio()
{
    return GetSubBlockNum();
}
OPLAB_API std::int64_t GetBlockIdx()
{
    return block_idx * GetSubBlockNum() + GetSubBlockIdx();
}

/// Counts the core's instructions, since times are only modelled once the kernel has ended.
OPLAB_API std::int64_t GetSystemCycle()
{
    return oplab::sim::instructionsIssued();
}

} // namespace AscendC

OPLAB_API std::int64_t get_block_idx()
{
    return block_idx;
}
OPLAB_API std::int64_t get_block_num()
{
    return block_num;
}
OPLAB_API std::int64_t get_subblockid()
{
    return AscendC::GetSubBlockIdx();
}
OPLAB_API std::int64_t get_subblockdim()
{
    return AscendC::GetSubBlockNum();
}

#ifdef __DAV_C220_CUBE__
constexpr std::int32_t g_coreType = AscendC::AIC;
#else
constexpr std::int32_t g_coreType = oplab::sim::hasSeparateCores ? AscendC::AIV : AscendC::MIX;
#endif
#define ASCEND_IS_AIV (g_coreType == AscendC::AIV)
#define ASCEND_IS_AIC (g_coreType == AscendC::AIC)
#define ASCEND_IS_NOT_AIV (g_coreType != AscendC::AIV)
#define ASCEND_IS_NOT_AIC (g_coreType != AscendC::AIC)

enum KernelMetaType : std::uint8_t {
    KERNEL_TYPE_AIV_ONLY,
    KERNEL_TYPE_AIC_ONLY,
    KERNEL_TYPE_MIX_AIV_1_0,
    KERNEL_TYPE_MIX_AIC_1_0,
    KERNEL_TYPE_MIX_AIC_1_1,
    KERNEL_TYPE_MIX_AIC_1_2,
    KERNEL_TYPE_AICORE,
    KERNEL_TYPE_VECTORCORE,
    KERNEL_TYPE_MIX_AICORE,
    KERNEL_TYPE_MIX_VECTOR_CORE,
};

#define KERNEL_TASK_TYPE(key, type) \
    static_assert(KernelMetaType{type} >= KERNEL_TYPE_AIV_ONLY); \
    OPLAB_MARK("task " OPLAB_TEXT_OF(key) " " OPLAB_TEXT_OF(type))
#define KERNEL_TASK_TYPE_DEFAULT(type) KERNEL_TASK_TYPE(default, type)
