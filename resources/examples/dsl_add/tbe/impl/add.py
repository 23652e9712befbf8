"""y = x1 + x2 in the TBE DSL. The inputs are broadcast to one shape."""

from __future__ import annotations

from typing import Any

import tbe.dsl as tbe
from tbe import tvm
from tbe.common.register import register_op_compute
from tbe.common.utils import para_check, shape_util

DATA_TYPES = ("float16", "float32", "int32")


@register_op_compute("Add", op_mode="static", support_fusion=True)
def add_compute(x1: tvm.Tensor, x2: tvm.Tensor, y: dict[str, Any], kernel_name: str = "add") -> tvm.Tensor:
    _, _, shape = shape_util.broadcast_shapes(
        shape_util.shape_to_list(x1.shape), shape_util.shape_to_list(x2.shape)
    )
    # vadd takes tensors of one shape only.
    x1 = tbe.broadcast(x1, shape)
    x2 = tbe.broadcast(x2, shape)
    return tbe.vadd(x1, x2)


@para_check.check_op_params(
    para_check.REQUIRED_INPUT, para_check.REQUIRED_INPUT, para_check.REQUIRED_OUTPUT, para_check.KERNEL_NAME
)
def add(x1: dict[str, Any], x2: dict[str, Any], y: dict[str, Any], kernel_name: str = "add") -> None:
    para_check.check_dtype(x1["dtype"].lower(), DATA_TYPES, param_name="x1")
    para_check.check_dtype(x2["dtype"].lower(), DATA_TYPES, param_name="x2")
    shape1, shape2, _ = shape_util.broadcast_shapes(
        shape_util.scalar2tensor_one(x1["shape"]), shape_util.scalar2tensor_one(x2["shape"])
    )

    data1 = tvm.placeholder(shape1, name="x1", dtype=x1["dtype"].lower())
    data2 = tvm.placeholder(shape2, name="x2", dtype=x2["dtype"].lower())
    result = add_compute(data1, data2, y, kernel_name)

    with tvm.target.cce():
        schedule = tbe.auto_schedule(result)
    tbe.build(schedule, {"name": kernel_name, "tensor_list": [data1, data2, result]})
