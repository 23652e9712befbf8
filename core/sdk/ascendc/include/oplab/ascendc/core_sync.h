// What cores use to work together: barriers, flags, atomic stores and the scalar unit's cache.
#pragma once

#include "scalar_types.h"
#include "sync.h"
#include "tensor.h"

namespace AscendC {

template <bool isAIVOnly = true>
OPLAB_API void SyncAll()
{
    oplab::sim::syncCores(isAIVOnly, 0);
}

/// The simulator counts arrivals itself, and leaves the two workspaces alone.
template <bool isAIVOnly = true>
OPLAB_API void SyncAll(const GlobalTensor<std::int32_t> &, const LocalTensor<std::int32_t> &,
                       const std::int32_t usedCores = 0)
{
    oplab::sim::syncCores(isAIVOnly, usedCores);
}

template <bool isAIVOnly = true>
OPLAB_API void IBSet(const GlobalTensor<std::int32_t> &, const LocalTensor<std::int32_t> &, std::int32_t block,
                     std::int32_t event)
{
    oplab::sim::setBlockEvent(block, event);
}

template <bool isAIVOnly = true>
OPLAB_API void IBWait(const GlobalTensor<std::int32_t> &, const LocalTensor<std::int32_t> &, std::int32_t block,
                      std::int32_t event)
{
    oplab::sim::waitBlockEvent(block, event);
}

template <std::uint8_t mode, pipe_t pipe>
OPLAB_API void CrossCoreSetFlag(std::uint16_t flag)
{
    oplab::sim::setCrossCoreFlag(mode, static_cast<oplab::sim::Pipe>(pipe), flag);
}

template <std::uint8_t mode = 0, pipe_t pipe = PIPE_S>
OPLAB_API void CrossCoreWaitFlag(std::uint16_t flag)
{
    oplab::sim::waitCrossCoreFlag(flag);
}

template <typename T>
OPLAB_API void SetAtomicAdd()
{
    oplab::sim::setAtomic(oplab::sim::Atomic::Add, oplab::sim::elementOf<T>());
}
template <typename T>
OPLAB_API void SetAtomicMax()
{
    oplab::sim::setAtomic(oplab::sim::Atomic::Max, oplab::sim::elementOf<T>());
}
template <typename T>
OPLAB_API void SetAtomicMin()
{
    oplab::sim::setAtomic(oplab::sim::Atomic::Min, oplab::sim::elementOf<T>());
}
template <typename T>
OPLAB_API void SetAtomicType()
{
    oplab::sim::setAtomicType(oplab::sim::elementOf<T>());
}
OPLAB_API void SetAtomicNone()
{
    oplab::sim::setAtomic(oplab::sim::Atomic::None, oplab::sim::Element::Other);
}
OPLAB_API void DisableDmaAtomic()
{
    SetAtomicNone();
}

enum class CacheLine : std::uint8_t { SINGLE_CACHE_LINE, ENTIRE_DATA_CACHE };
enum class DcciDst : std::uint8_t { CACHELINE_ALL, CACHELINE_UB, CACHELINE_OUT, CACHELINE_ATOMIC };

template <typename T, CacheLine extent, DcciDst destination = DcciDst::CACHELINE_OUT>
OPLAB_API void DataCacheCleanAndInvalid(const GlobalTensor<T> &tensor)
{
    oplab::sim::flushScalarCache(extent == CacheLine::SINGLE_CACHE_LINE ? tensor.GetPhyAddr() : nullptr);
}

// Hints about speed, which the timing model does not take.
template <typename T>
OPLAB_API void DataCachePreload(const GlobalTensor<std::uint64_t> &, T)
{}
OPLAB_API void ICachePreLoad(std::int64_t) {}

OPLAB_API void InitSocState()
{
    SetAtomicNone();
    oplab::sim::setMaskCounts(false);
    oplab::sim::setVectorMask(~0ULL, ~0ULL);
}

} // namespace AscendC

OPLAB_API void set_atomic_none()
{
    AscendC::SetAtomicNone();
}
OPLAB_API void wait_flag_dev(std::uint16_t flag)
{
    AscendC::CrossCoreWaitFlag(flag);
}
