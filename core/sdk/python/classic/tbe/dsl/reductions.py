"""Reductions along axes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, Callable

from ..tvm import intrin
from ..tvm.expr import Expr, Reduce
from ..tvm.tensor import Tensor
from .arithmetic import vmuls
from .casts import as_type_of
from .checks import axis_of, require_one_shape, require_operands, require_tensors
from .nodes import node


def listed(axis: Any) -> list[Any]:
    return list(axis) if isinstance(axis, Iterable) else [axis]


def _reduce(call: str, join: str, tensor: Tensor, axis: Any, keepdims: Any) -> Tensor:
    require_operands(call, tensor)
    axes = {axis_of(call, each, tensor.ndim) for each in listed(axis)}
    if not axes:
        return vmuls(tensor, 1)
    reduced = {index: intrin.reduce_axis((0, tensor.shape[index]), f"k{index}") for index in sorted(axes)}
    kept = [index for index in range(tensor.ndim) if keepdims or index not in axes]

    def formula(*at: Expr) -> Expr:
        indices = {**dict(zip(kept, at)), **reduced}
        return Reduce(join, tensor(*(indices[index] for index in range(tensor.ndim))), list(reduced.values()))

    return node(call, [1 if index in axes else tensor.shape[index] for index in kept] or [1], formula)


def _reducer(call: str, join: str) -> Callable[..., Tensor]:
    def function(
        raw_tensor: Tensor, axis: Any, keepdims: Any = False, impl_mode: Any = None, priority_flag: Any = None
    ) -> Tensor:
        return _reduce(call, join, raw_tensor, axis, keepdims)

    return function


reduce_sum = _reducer("reduce_sum", "add")
reduce_prod = _reducer("reduce_prod", "mul")
reduce_max = _reducer("reduce_max", "max")
reduce_min = _reducer("reduce_min", "min")


def tuple_sum(input_tensors: Sequence[Tensor], axis: Any, keepdims: Any = False) -> list[Tensor]:
    if not isinstance(input_tensors, (list, tuple)) or len(input_tensors) != 2:
        raise RuntimeError("tuple_sum takes a list of two tensors.")
    require_tensors("tuple_sum", *input_tensors)
    require_one_shape("tuple_sum", *input_tensors)
    return [_reduce("tuple_sum", "add", as_type_of("tuple_sum", x), axis, keepdims) for x in input_tensors]
