"""The calls of te.lang.cce that differ from tbe.dsl's.

With static shapes they convert operands that differ in type, or whose type the SoC's instruction lacks.
"""

from __future__ import annotations

from typing import Any, Callable

from ..common.platform.support import intrinsic_check_support
from ..tvm.tensor import Tensor
from . import arithmetic, casts, reductions
from .base.operation import in_dynamic
from .casts import as_type_of, converted, float_type_for
from .checks import require_one_type, require_tensors

_Call = Callable[..., Tensor]

#: What a SoC uses in place of an instruction that it lacks.
_SUBSTITUTES = {"vdiv": "vrec", "vsqrt": "vrsqrt", "vlog": "vln", "vmaxs": "vmax", "vmins": "vmin"}


def _has(instruction: str, dtype: str = "") -> bool:
    return intrinsic_check_support(f"Intrinsic_{instruction}", dtype)


def _converting(name: str) -> _Call:
    def call(*arguments: Any, **keywords: Any) -> Tensor:
        tensors = [value for value in (*arguments, *keywords.values()) if isinstance(value, Tensor)]
        instruction = name if _has(name) else _SUBSTITUTES.get(name, name)
        fits = all(x.dtype == tensors[0].dtype and _has(instruction, x.dtype) for x in tensors)
        if not fits and not in_dynamic():
            if len(tensors) == 3:
                require_one_type(name, *tensors)
            dtype = float_type_for(tensors, _has(instruction, "float32"))

            def operand(value: Any) -> Any:
                return converted(value, dtype) if isinstance(value, Tensor) else value

            arguments = tuple(map(operand, arguments))
            keywords = {key: operand(value) for key, value in keywords.items()}
        result: Tensor = getattr(arithmetic, name)(*arguments, **keywords)
        return result

    return call


def _prepared(name: str, tensor: Tensor) -> Tensor:
    require_tensors(name, tensor)
    return tensor if in_dynamic() else as_type_of(name, tensor)


def _converting_first(name: str, function: _Call) -> _Call:
    def call(raw_tensor: Tensor, *arguments: Any, **keywords: Any) -> Tensor:
        return function(_prepared(name, raw_tensor), *arguments, **keywords)

    return call


def _extreme(name: str, function: _Call) -> _Call:
    def call(raw_tensor: Tensor, axis: Any, keepdims: Any = False, priority_flag: Any = False) -> Tensor:
        tensor = _prepared(name, raw_tensor)
        is_along_rows = any(each in (-1, tensor.ndim - 1) for each in reductions.listed(axis))
        keeps_float32 = priority_flag or in_dynamic() or _has("vcmax", "float32")
        if tensor.dtype == "float32" and is_along_rows and not keeps_float32:
            tensor = converted(tensor, "float16")
        return function(tensor, axis, keepdims)

    return call


vadd, vsub, vmul, vdiv, vmax, vmin = map(_converting, ("vadd", "vsub", "vmul", "vdiv", "vmax", "vmin"))
vadds, vmuls, vmaxs, vmins = map(_converting, ("vadds", "vmuls", "vmaxs", "vmins"))
vrec, vlog, vexp, vabs, vsqrt, vrsqrt = map(_converting, ("vrec", "vlog", "vexp", "vabs", "vsqrt", "vrsqrt"))
vrelu, vaxpy, vmla, vmadd, vmaddrelu = map(_converting, ("vrelu", "vaxpy", "vmla", "vmadd", "vmaddrelu"))
ceil, floor, round, trunc = (_converting_first(x, getattr(casts, x)) for x in ("ceil", "floor", "round", "trunc"))
sum = reduce_sum = _converting_first("reduce_sum", reductions.reduce_sum)
reduce_prod = _converting_first("reduce_prod", reductions.reduce_prod)
reduce_max = _extreme("reduce_max", reductions.reduce_max)
reduce_min = _extreme("reduce_min", reductions.reduce_min)

__all__ = [
    "ceil",
    "floor",
    "reduce_max",
    "reduce_min",
    "reduce_prod",
    "reduce_sum",
    "round",
    "sum",
    "trunc",
    "vabs",
    "vadd",
    "vadds",
    "vaxpy",
    "vdiv",
    "vexp",
    "vlog",
    "vmadd",
    "vmaddrelu",
    "vmax",
    "vmaxs",
    "vmin",
    "vmins",
    "vmla",
    "vmul",
    "vmuls",
    "vrec",
    "vrelu",
    "vrsqrt",
    "vsqrt",
    "vsub",
]
