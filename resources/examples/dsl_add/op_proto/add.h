#pragma once

#include "graph/operator_reg.h"

namespace ge {

// y = x1 + x2, broadcasting as NumPy does.
// clang-format off
REG_OP(Add)
    .INPUT(x1, TensorType({DT_FLOAT16, DT_FLOAT, DT_INT32}))
    .INPUT(x2, TensorType({DT_FLOAT16, DT_FLOAT, DT_INT32}))
    .OUTPUT(y, TensorType({DT_FLOAT16, DT_FLOAT, DT_INT32}))
    .OP_END_FACTORY_REG(Add)
// clang-format on

} // namespace ge
