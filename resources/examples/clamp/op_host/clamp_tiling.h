#pragma once

#include "register/tilingdata_base.h"

namespace optiling {

// clang-format off
BEGIN_TILING_DATA_DEF(ClampTilingData)
    TILING_DATA_FIELD_DEF(uint64_t, totalLength);
    TILING_DATA_FIELD_DEF(uint32_t, tileLength);
    TILING_DATA_FIELD_DEF(float, lowest);
    TILING_DATA_FIELD_DEF(float, highest);
END_TILING_DATA_DEF;
// clang-format on

REGISTER_TILING_DATA_CLASS(Clamp, ClampTilingData)

} // namespace optiling
