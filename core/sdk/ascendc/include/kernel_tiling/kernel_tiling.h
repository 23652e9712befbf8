// The library's tiling structures. Host code includes this too, so it brings in nothing else of the kernel API.
#pragma once

#include "../oplab/library_tilings.h"

#include <cstdint>

#define OPLAB_SIGNED_FIELD(name) std::int32_t name = 0;
#define OPLAB_UNSIGNED_FIELD(name) std::uint32_t name = 0;

namespace AscendC::tiling {

struct TCubeTiling
{
    OPLAB_CUBE_TILING_FIELDS(OPLAB_SIGNED_FIELD)
};

struct SoftMaxTiling
{
    OPLAB_SOFTMAX_TILING_FIELDS(OPLAB_UNSIGNED_FIELD)
};

struct UnPadTiling
{
    OPLAB_UNPAD_TILING_FIELDS(OPLAB_UNSIGNED_FIELD)
};

} // namespace AscendC::tiling

using AscendC::tiling::SoftMaxTiling;
using AscendC::tiling::TCubeTiling;
using AscendC::tiling::UnPadTiling;
