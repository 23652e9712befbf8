"""TIK's element types, and their constants as C++."""

from __future__ import annotations

import math
from typing import NamedTuple

from oplab_classic.session import UnsupportedApi


class _Type(NamedTuple):
    c_name: str
    size: int


_TYPES = {
    "float16": _Type("half", 2),
    "bfloat16": _Type("bfloat16_t", 2),
    "float32": _Type("float", 4),
    "bool": _Type("int8_t", 1),
    **{
        f"{sign}int{bits}": _Type(f"{sign}int{bits}_t", bits // 8) for sign in ("", "u") for bits in (8, 16, 32, 64)
    },
}

FLOATS = ("float16", "float32")
BLOCK_BYTES = 32
REPEAT_BYTES = 256


def named(dtype: object) -> str:
    name = {"float": "float32", "int": "int32"}.get(str(dtype).lower(), str(dtype).lower())
    if name in ("int4", "float64", "complex32", "complex64"):
        raise UnsupportedApi(f"tbe.tik with {name}")
    if name not in _TYPES:
        raise RuntimeError(f"TIK has no dtype {dtype!r}.")
    return name


def c_name(dtype: str) -> str:
    return _TYPES[dtype].c_name


def size_of(dtype: str) -> int:
    return _TYPES[dtype].size


def is_float(dtype: str) -> bool:
    return "float" in dtype


def integer_literal(value: int) -> str:
    if not -(2**63) <= value < 2**64:
        raise RuntimeError(f"{value} does not fit in 64 bits.")
    if value >= 2**63:
        return f"{value}UL"
    return f"{value}L" if value >= 0 else f"({value + 1}L - 1)"


def float_literal(value: float) -> str:
    if math.isnan(value):
        return '__builtin_nan("")'
    sign = "-" if math.copysign(1, value) < 0 else ""
    return f"({sign}{'__builtin_inf()' if math.isinf(value) else abs(value).hex()})"
