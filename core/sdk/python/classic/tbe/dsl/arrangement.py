"""Calls that move elements."""

from __future__ import annotations

import functools
from collections.abc import Sequence
from typing import Any, Callable

from oplab_classic.session import UnsupportedApi

from ..tvm import intrin
from ..tvm.expr import ConstExpr, Expr, Select, binary, convert, is_scalar
from ..tvm.tensor import Tensor
from .base.operation import in_dynamic
from .checks import (
    axis_of,
    may_be_equal,
    require_choice,
    require_one_type,
    require_operands,
    require_tensors,
    require_type,
    scalar_of,
)
from .nodes import node


def _with(values: Sequence[Any], axis: int, value: Any) -> list[Any]:
    return [*values[:axis], value, *values[axis + 1 :]]


def broadcast(var: Any, shape: Sequence[Any], output_dtype: str | None = None) -> Tensor:
    """`output_dtype` applies to a scalar only. Without it, a Python float is float16."""
    if not isinstance(shape, (list, tuple)):
        raise RuntimeError(f"broadcast takes a list or a tuple as its shape, not {type(shape).__name__}.")
    if not isinstance(var, Tensor):
        own_type = convert(var).dtype if is_scalar(var) and not isinstance(var, float) else "float16"
        value = scalar_of("broadcast", var, output_dtype or own_type)
        require_type("broadcast", own_type)
        return node("broadcast", shape, lambda *_at: value)

    require_operands("broadcast", var)
    added = len(shape) - var.ndim
    pairs = list(zip(var.shape, shape[added:]))
    if added < 0 or not all(may_be_equal(own, 1) or may_be_equal(own, wanted) for own, wanted in pairs):
        raise RuntimeError(f"broadcast cannot stretch the shape {var.shape} to {list(shape)}.")
    if not added and all(own == wanted for own, wanted in pairs):
        return var

    def element(*at: Expr) -> Any:
        return var(*(0 if extent == 1 else index for extent, index in zip(var.extents, at[added:])))

    return node("broadcast_for_tensor", shape, element)


def transpose(tensor: Tensor, axes: Sequence[int]) -> Tensor:
    require_operands("transpose", tensor)
    order = list(axes)
    if sorted(order) != list(range(tensor.ndim)):
        raise RuntimeError(f"transpose needs each of the {tensor.ndim} axes once, not {order}.")
    shape = [tensor.shape[axis] for axis in order]
    return node("transpose", shape, lambda *at: tensor(*(at[order.index(axis)] for axis in range(tensor.ndim))))


def _window(tag: str, tensor: Tensor, begin: Sequence[Any], shape: Sequence[Any]) -> Tensor:
    return node(tag, shape, lambda *at: tensor(*(index + first for index, first in zip(at, begin))))


def slice(tensor: Tensor, begin: Sequence[Any], end: Sequence[Any], stride: Any = None) -> Tensor:
    require_operands("slice", tensor)
    if stride is not None:
        raise UnsupportedApi("tbe.dsl.slice with a stride")
    known = [ends for ends in zip(begin, end, tensor.shape) if all(isinstance(convert(x), ConstExpr) for x in ends)]
    if not len(begin) == len(end) == tensor.ndim or not all(0 <= low <= high <= size for low, high, size in known):
        raise RuntimeError(f"slice cannot take {list(begin)} to {list(end)} from the shape {tensor.shape}.")
    return _window("slice", tensor, begin, [high - low for low, high in zip(begin, end)])


def split(data: Tensor, split_dim: int, size_splits: Sequence[Any]) -> Any:
    """The parts; for static shapes, their shapes and then the parts."""
    require_tensors("split", data)
    axis = axis_of("split", split_dim, data.ndim)
    if not may_be_equal(sum(size_splits), data.shape[axis]):
        raise RuntimeError(f"split needs sizes that add up to {data.shape[axis]}, not {list(size_splits)}.")
    parts = [
        _window(
            "split", data, _with([0] * data.ndim, axis, sum(size_splits[:index])), _with(data.shape, axis, size)
        )
        for index, size in enumerate(size_splits)
    ]
    return parts if in_dynamic() else ([list(part.extents) for part in parts], parts)


def concat(raw_tensors: Sequence[Tensor], axis: int) -> Tensor:
    if not isinstance(raw_tensors, (list, tuple)) or not raw_tensors:
        raise RuntimeError("concat takes a list of tensors.")
    require_tensors("concat", *raw_tensors)
    require_one_type("concat", *raw_tensors)
    first = raw_tensors[0]
    require_type("concat", first.dtype)
    axis = axis_of("concat", axis, first.ndim)
    for other in raw_tensors:
        if other.ndim != first.ndim or not all(
            map(may_be_equal, *(_with(x.shape, axis, 0) for x in (first, other)))
        ):
            raise RuntimeError(f"concat cannot join the shapes {first.shape} and {other.shape} on axis {axis}.")

    def length(tensors: Sequence[Tensor]) -> Any:
        return sum(tensor.shape[axis] for tensor in tensors)

    def element(tensors: Sequence[Tensor], start: Any, *at: Expr) -> Expr:
        if len(tensors) == 1:
            return tensors[0](*_with(at, axis, at[axis] - start))
        front, back = tensors[: len(tensors) // 2], tensors[len(tensors) // 2 :]
        middle = start + length(front)
        return Select(at[axis] < middle, element(front, start, *at), element(back, middle, *at))

    return node("concat", _with(first.shape, axis, length(raw_tensors)), functools.partial(element, raw_tensors, 0))


def _require_indices(call: str, params: Tensor, indices: Tensor) -> None:
    require_operands(call, params)
    require_tensors(call, indices)
    require_choice(call, indices.dtype, ("int32", "int64"))


def gather(params: Tensor, indices: Tensor, axis: int | None = None, batch_dims: int = 0) -> Tensor:
    _require_indices("gather", params, indices)
    first = axis_of("gather", batch_dims if axis is None else axis, params.ndim)
    last = first + indices.ndim - batch_dims
    shape = [*params.shape[:first], *indices.shape[batch_dims:], *params.shape[first + 1 :]]
    return node(
        "gather", shape, lambda *at: params(*at[:first], indices(*at[:batch_dims], *at[first:last]), *at[last:])
    )


def gather_nd(params: Tensor, indices: Tensor, batch_dims: int = 0) -> Tensor:
    _require_indices("gather_nd", params, indices)
    depth, outer = indices.extents[-1], indices.ndim - 1
    if batch_dims + depth > params.ndim:
        raise RuntimeError(f"gather_nd cannot take {depth} indices into the shape {params.shape}.")

    def element(*at: Expr) -> Expr:
        return params(*at[:batch_dims], *(indices(*at[:outer], level) for level in range(depth)), *at[outer:])

    return node("gather_nd", [*indices.shape[:-1], *params.shape[batch_dims + depth :]], element)


def set_value(tensor: Tensor, condition: Callable[..., Any], value: Any) -> Tensor:
    require_tensors("set_value", tensor)

    def element(*at: Expr) -> Expr:
        replacement = scalar_of("set_value", value(*at) if callable(value) else value, tensor.dtype)
        return Select(condition(*at), replacement, tensor(*at))

    return node("set_value", tensor.shape, element)


def _in_place(call: str, change: Callable[[Expr, Expr], Expr]) -> Callable[[Tensor, Sequence[int], Tensor], Tensor]:
    def function(lhs: Tensor, inplace_ids: Sequence[int], rhs: Tensor) -> Tensor:
        require_operands(call, lhs)
        require_tensors(call, rhs)
        require_one_type(call, lhs, rhs)
        rows = list(inplace_ids)
        if rhs.extents != (len(rows), *lhs.extents[1:]) or not all(0 <= row < lhs.extents[0] for row in rows):
            raise RuntimeError(f"{call} cannot put the shape {rhs.shape} into rows {rows} of {lhs.shape}.")

        def changed(tensor: Tensor, step: tuple[int, int]) -> Tensor:
            def element(*at: Expr) -> Expr:
                old = tensor(*at)
                return intrin.select(at[0].equal(step[1]), change(old, rhs(step[0], *at[1:])), old)

            return node(call, lhs.shape, element)

        return functools.reduce(changed, enumerate(rows), lhs)

    return function


inplace_add = _in_place("inplace_add", functools.partial(binary, "add"))
inplace_sub = _in_place("inplace_sub", functools.partial(binary, "sub"))
inplace_update = _in_place("inplace_update", lambda _old, new: new)
