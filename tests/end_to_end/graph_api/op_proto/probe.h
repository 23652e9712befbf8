#pragma once

#include "graph/operator_reg.h"

namespace ge {

// clang-format off
REG_OP(Probe)
    .INPUT(x, TensorType::ALL())
    .OPTIONAL_INPUT(sizes, TensorType({DT_INT64}))
    .DYNAMIC_INPUT(extra, TensorType::ALL())
    .OUTPUT(y, TensorType::ALL())
    .ATTR(repeats, Int, 1)
    .ATTR(mode, String, "plain")
    .ATTR(pads, ListInt, {1, 2})
    .REQUIRED_ATTR(scale, Float)
    .OP_END_FACTORY_REG(Probe)

REG_OP(Pair)
    .INPUT(a, TensorType::ALL())
    .INPUT(b, TensorType::ALL())
    .OUTPUT(y, TensorType::ALL())
    .OP_END_FACTORY_REG(Pair)

REG_OP(Bare)
    .OUTPUT(y, TensorType::ALL())
    .OP_END_FACTORY_REG(Bare)
// clang-format on

} // namespace ge
