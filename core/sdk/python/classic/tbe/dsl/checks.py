"""What the DSL's calls refuse. Every refusal is a RuntimeError, as the vendor's is."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from oplab_classic import session

from ..common.platform.support import api_check_support
from ..tvm.dtypes import BITS
from ..tvm.expr import ConstExpr, Expr, convert, is_scalar
from ..tvm.tensor import Tensor
from .base import operation


def require_tensors(call: str, *values: Any) -> None:
    for value in values:
        if not isinstance(value, Tensor):
            raise RuntimeError(f"{call} takes a tensor where it was given {type(value).__name__}.")
        smallest = 0 if operation.in_dynamic() else 1
        if any(extent < smallest for extent in value.extents):
            raise RuntimeError(f"{call} needs positive dimensions, but the shape is {value.shape}.")


def supports(call: str, dtype: str) -> bool:
    return api_check_support(f"tbe.dsl.{call}", dtype)


def require_type(call: str, dtype: str) -> None:
    if not supports(call, dtype):
        types = [each for each in BITS if supports(call, each)]
        takes = f"It takes {', '.join(types)}." if types else "That SoC does not have it."
        raise RuntimeError(f"{call} does not support {dtype} on {session.current().soc.name}. {takes}")


def may_be_equal(first: Any, second: Any) -> bool:
    sizes = convert(first), convert(second)
    return not all(isinstance(size, ConstExpr) for size in sizes) or bool(sizes[0] == sizes[1])


def require_one_shape(call: str, first: Tensor, *others: Tensor) -> None:
    for other in others:
        if first.ndim != other.ndim or not all(map(may_be_equal, first.shape, other.shape)):
            raise RuntimeError(
                f"{call} needs tensors of one shape, but they are {first.shape} and {other.shape}. "
                "It does not broadcast them."
            )


def require_one_type(call: str, first: Tensor, *others: Tensor) -> None:
    for other in others:
        if first.dtype != other.dtype:
            raise RuntimeError(f"{call} needs tensors of one type, but they are {first.dtype} and {other.dtype}.")


def require_operands(call: str, *tensors: Tensor) -> None:
    require_tensors(call, *tensors)
    require_type(call, tensors[0].dtype)
    require_one_shape(call, *tensors)
    require_one_type(call, *tensors)


def require_choice(call: str, value: Any, choices: Sequence[str]) -> None:
    if value not in choices:
        raise RuntimeError(f"{call} takes one of {', '.join(choices)}, not {value!r}.")


def scalar_of(call: str, value: Any, dtype: str) -> Expr:
    if not is_scalar(value):
        raise RuntimeError(f"{call} takes a scalar where it was given {type(value).__name__}.")
    return convert(value).astype(dtype)


def axis_of(call: str, axis: Any, rank: int) -> int:
    if not hasattr(axis, "__index__") or not -rank <= int(axis) < rank:
        raise RuntimeError(f"{call} needs an axis from {-rank} to {rank - 1}, not {axis!r}.")
    return int(axis) % rank
