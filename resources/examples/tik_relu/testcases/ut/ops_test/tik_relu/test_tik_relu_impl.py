from __future__ import annotations

from typing import Any

import numpy as np
from op_test_frame.ut import OpUT

ut_case = OpUT("TikRelu")


def params(dtype: str, shape: tuple[int, ...]) -> list[dict[str, Any]]:
    tensor = {"dtype": dtype, "shape": shape, "ori_shape": shape, "format": "ND", "ori_format": "ND"}
    return [{**tensor, "param_type": "input", "value_range": [-9, 9]}, {**tensor, "param_type": "output"}]


def expected(x: dict[str, Any], y: dict[str, Any]) -> list[Any]:
    return [np.maximum(x["value"], 0)]


for name, dtype, shape in (("many_tiles", "float16", (1000, 1001)), ("tail_only", "float32", (3, 37))):
    ut_case.add_precision_case(
        "all", {"case_name": name, "params": params(dtype, shape), "calc_expect_func": expected}
    )

ut_case.add_case("all", {"case_name": "refuses_int8", "params": params("int8", (32,)), "expect": RuntimeError})
