from __future__ import annotations

from typing import Any

from op_test_frame.ut import BroadcastOpUT

ut_case = BroadcastOpUT("add")


def calc_expect_func(x1: dict[str, Any], x2: dict[str, Any], y: dict[str, Any]) -> list[Any]:
    return [x1["value"] + x2["value"]]


def tensor(param_type: str, dtype: str, shape: tuple[int, ...]) -> dict[str, Any]:
    layout = {"shape": shape, "ori_shape": shape, "format": "ND", "ori_format": "ND"}
    return {**layout, "dtype": dtype, "param_type": param_type, "value_range": [-100, 100]}


def add_precision_case(name: str, dtype: str, x1: tuple[int, ...], x2: tuple[int, ...], y: tuple[int, ...]) -> None:
    params = [tensor("input", dtype, x1), tensor("input", dtype, x2), tensor("output", dtype, y)]
    ut_case.add_precision_case("all", {"case_name": name, "params": params, "calc_expect_func": calc_expect_func})


add_precision_case("same_shape", "float16", (32,), (32,), (32,))
add_precision_case("many_tiles", "float32", (512, 2048), (512, 2048), (512, 2048))
add_precision_case("broadcast", "int32", (16, 1), (2,), (16, 2))

ut_case.add_broadcast_case(
    "all", ("float16", (3,), "ND"), ("float16", (4,), "ND"), expect=RuntimeError, case_name="shapes_do_not_fit"
)
