"""The scalar unit's own instructions."""

from __future__ import annotations

from typing import Any

from . import _dtypes
from ._expression import as_expression, code_as, coded, common, integer
from ._recorder import Recorder
from ._scalar import Scalar


def _assign(dst: Any, code: str, dtype: str) -> None:
    if not isinstance(dst, Scalar):
        raise RuntimeError(f"dst must be a Scalar, and it is a {type(dst).__name__}.")
    dst.set_as(coded(code, dtype))


def _bits(src: Any) -> str:
    return code_as(integer(src, "src"), "uint64")


class ScalarCalls(Recorder):
    def scalar_abs(self, dst: Any, src: Any) -> None:
        value, _, dtype = common(src, 0)
        _assign(dst, f"::abs({value})", dtype)

    def scalar_sqrt(self, dst: Any, src: Any) -> None:
        """Of the magnitude."""
        dtype = "float32" if _dtypes.is_float(as_expression(src).dtype) else "int64"
        _assign(dst, f"::sqrt(::abs({code_as(src, dtype)}))", dtype)

    def scalar_max(self, dst: Any, src0: Any, src1: Any) -> None:
        first, second, dtype = common(src0, src1)
        _assign(dst, f"::max({first}, {second})", dtype)

    def scalar_min(self, dst: Any, src0: Any, src1: Any) -> None:
        first, second, dtype = common(src0, src1)
        _assign(dst, f"::min({first}, {second})", dtype)

    def scalar_countbit0(self, dst: Any, src: Any) -> None:
        _assign(dst, f"__builtin_popcountl(~{_bits(src)})", "int64")

    def scalar_countbit1(self, dst: Any, src: Any) -> None:
        _assign(dst, f"__builtin_popcountl({_bits(src)})", "int64")

    def scalar_countleading0(self, dst: Any, src: Any) -> None:
        _assign(dst, f"({_bits(src)} == 0 ? 64 : __builtin_clzl({_bits(src)}))", "int64")
