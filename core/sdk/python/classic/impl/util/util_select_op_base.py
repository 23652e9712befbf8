"""The JSON that `op_select_format` and `get_op_support_info` return."""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple

from oplab_classic.session import missing_members

__all__ = [
    "ReduceInput",
    "ReduceOutput",
    "SplitInput",
    "SplitOutput",
    "gen_param",
    "get_dynamic_param_in_json",
    "get_op_cal_info",
    "get_split_n_info",
]


class _Element(NamedTuple):
    name: str
    datatype: str
    format: str | None
    unknownshape_format: str | None


class _Parameter(NamedTuple):
    classify: str
    element: _Element


def gen_param(
    classify: str, name: str, datatype: str, format: str | None, unknownshape_format: str | None = None
) -> _Parameter:
    return _Parameter(classify, _Element(name, datatype, format, unknownshape_format))


def get_dynamic_param_in_json(param_desc_list: Iterable[_Parameter]) -> str:
    keys = ("name", "dtype", "format", "unknownshape_format")
    described = {
        role: {key: value for key, value in zip(keys, element) if value is not None}
        for role, element in param_desc_list
    }
    return json.dumps(described, indent=4)


class _Rows:
    """One row for each tensor, with a value for each of the class's keys."""

    _keys: tuple[str, ...] = ("idx", "axis")

    def __init__(self, *rows: Sequence[Any]) -> None:
        self.described = [dict(zip(self._keys, row)) for row in rows]


class SplitInput(_Rows):
    _keys = ("idx", "axis", "headOverLap", "tailOverLap")


class SplitOutput(_Rows):
    pass


class ReduceInput(_Rows):
    pass


class ReduceOutput(_Rows):
    _keys = ("idx", "reduceType", "isAtomic")


def _maps(pairs: Iterable[Sequence[_Rows]] | None) -> list[dict[str, Any]]:
    return [{"inputList": pair[0].described, "outputList": pair[1].described} for pair in pairs or ()]


def get_op_cal_info(
    axis_split_list: Iterable[Sequence[_Rows]] | None,
    axis_reduce_list: Iterable[Sequence[_Rows]] | None = None,
    l1_fusion_enable: int = 0,
    min_tbe_l1_space: int = 0,
) -> str:
    slices = {
        "splitMaps": _maps(axis_split_list),
        "reduceMaps": _maps(axis_reduce_list),
        "l1FusionEnable": l1_fusion_enable,
        "minTbeL1Space": min_tbe_l1_space,
    }
    return json.dumps({"_op_slice_info": slices})


def get_split_n_info(inputs: Iterable[int], outputs: Iterable[int]) -> str:
    """Every tensor splits along its first axis."""
    split_inputs = SplitInput(*([index, [0], [-1], [-1]] for index in inputs))
    return get_op_cal_info([[split_inputs, SplitOutput(*([index, [0]] for index in outputs))]])


__getattr__ = missing_members(__name__)
