"""Stands in for `mindspore.ops.op_info_register`, which only describes an operator to MindSpore."""

from __future__ import annotations

from typing import Any, Callable, TypeVar

__all__ = ["DataType", "TBERegOp", "op_info_register"]

Function = TypeVar("Function")

_KINDS = {"F": "float", "I": "int", "U": "uint", "BF": "bfloat", "C": "complex", "BOOL": "bool", "None": ""}
_FORMATS = {"None": "", "Default": "DefaultFormat", "5HD": "NC1HWC0", "FracNZ": "FRACTAL_NZ"}


class TBERegOp:
    """Each chained call is noted under its name."""

    def __init__(self, op_name: str = "") -> None:
        self._info: dict[str, Any] = {"op_name": op_name, "imply_type": "TBE"}

    def __getattr__(self, name: str) -> Callable[..., TBERegOp]:
        if name.startswith("_"):
            raise AttributeError(name)

        def note(*arguments: Any, **keywords: Any) -> TBERegOp:
            self._info.setdefault(name, []).append((*arguments, *keywords.values()))
            return self

        return note

    def get_op_info(self) -> dict[str, Any]:
        return self._info


class _DataTypes:
    def __getattr__(self, name: str) -> tuple[str, str]:
        """`F16_5HD` is float16 in NC1HWC0."""
        dtype, _, layout = name.partition("_")
        kind = dtype.rstrip("0123456789")
        if kind not in _KINDS or not layout:
            raise AttributeError(f"DataType has no {name}")
        return _KINDS[kind] + dtype[len(kind) :], _FORMATS.get(layout, layout)


DataType = _DataTypes()


def op_info_register(op_info: object) -> Callable[[Function], Function]:
    return lambda function: function
