"""Conversions between data types."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Callable

from oplab_classic import session

from ..common.platform.support import intrinsic_check_support
from ..tvm.dtypes import canonical, is_float, is_truth
from ..tvm.expr import Cast
from ..tvm.tensor import PlaceholderOp, Tensor
from .checks import require_tensors, require_type, supports
from .nodes import elementwise

_BYTES = ("int8", "uint8")
_EXPLICIT = "cast|not_auto_cast"


def _convert(tensor: Tensor, dtype: str, rounding: str = "", tag: str = "cast") -> Tensor:
    return elementwise(f"elewise_single_{tag}", lambda x: Cast(dtype, x, rounding), tensor)


def _conversion_name(*dtypes: str) -> str:
    """Such as "f162s32". A truth value converts as a byte does."""
    names = ("int8" if is_truth(dtype) else dtype for dtype in dtypes)
    return "2".join(name.replace("float", "f").replace("uint", "u").replace("int", "s") for name in names)


def is_one_instruction(source: str, target: str) -> bool:
    name = _conversion_name(source, target)
    in_some_mode = any(intrinsic_check_support("Intrinsic_vconv", name + mode) for mode in ("", "z", "r"))
    return in_some_mode or ("int64" in (source, target) and supports("cast_to", name))


def _route(source: str, target: str) -> list[str]:
    """The types that a value passes through, each of which rounds it."""
    routes, seen = [[source]], {source}
    for route in routes:
        if is_one_instruction(route[-1], target):
            return [*route[1:], target]
        for step in ("float32", "int32", "float16"):
            if step not in seen and is_one_instruction(route[-1], step):
                seen.add(step)
                routes.append([*route, step])
    raise RuntimeError(f"cast_to cannot convert {source} to {target} on {session.current().soc.name}.")


def converted(tensor: Tensor, dtype: str, tag: str = "cast") -> Tensor:
    """By default, as a conversion that the operator did not ask for."""
    for step in _route(tensor.dtype, dtype) if tensor.dtype != dtype else ():
        tensor = _convert(tensor, step, tag=tag)
    return tensor


def cast_to(data: Tensor, dtype: str, f1628IntegerFlag: bool = True) -> Tensor:
    require_tensors("cast_to", data)
    dtype = canonical(dtype.lower())
    if data.dtype == "float16" and dtype in _BYTES and not f1628IntegerFlag:
        data = elementwise("elewise_single_VS_add", lambda x: x - 0.5, data)
    return converted(data, dtype, _EXPLICIT)


def _rounder(call: str, tag: str) -> Callable[..., Tensor]:
    def function(raw_tensor: Tensor, dtype: str = "int32") -> Tensor:
        require_tensors(call, raw_tensor)
        require_type(call, _conversion_name(raw_tensor.dtype, canonical(dtype)))
        return _convert(raw_tensor, dtype, call, tag)

    return function


ceil, floor, round, trunc = (_rounder(call, call) for call in ("ceil", "floor", "round", "trunc"))
round_half_up = _rounder("round_half_up", "round_d")


def cast_to_round(data: Tensor, dtype: str) -> Tensor:
    if dtype.lower() != "int32":
        raise RuntimeError(f"cast_to_round converts to int32 only, not to {dtype}.")
    require_tensors("cast_to_round", data)
    return round_half_up(data) if supports("round_half_up", data.dtype) else cast_to(data, dtype)


def as_type_of(call: str, tensor: Tensor) -> Tensor:
    """The tensor in a type that the call takes: its own, or else a float."""
    if supports(call, tensor.dtype):
        return tensor
    return converted(tensor, float_type_for([tensor], supports(call, "float32")))


def float_type_for(tensors: Sequence[Tensor], takes_float32: bool) -> str:
    is_near = all(x.dtype == "float32" or is_one_instruction(x.dtype, "float32") for x in tensors)
    return "float32" if takes_float32 and is_near else "float16"


def converted_back(output: Tensor, graph: Sequence[Tensor]) -> Tensor:
    """If an operator leaves every conversion to the DSL, its result gets the type of its first input."""
    tags = {tensor.op.tag for tensor in graph}
    first = next((tensor for tensor in graph if isinstance(tensor.op, PlaceholderOp)), None)
    if first is None or "elewise_single_cast" not in tags or f"elewise_single_{_EXPLICIT}" in tags:
        return output
    is_rounded = is_float(first.dtype) and output.dtype == "int32"
    if is_rounded or is_truth(first.dtype) or "vcmpv" in output.op.tag:
        return output
    return converted(output, first.dtype)
