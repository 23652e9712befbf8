"""Arithmetic on shapes and axes."""

from __future__ import annotations

import importlib
import itertools
import math
from collections.abc import Iterable, Sequence
from typing import Any

from oplab_classic.session import missing_members

from .errormgr.error_manager_util import refuse

__all__ = [
    "axis_check",
    "axis_transform_5d",
    "broadcast_shapes",
    "cast",
    "compare_tensor_dict_key",
    "get_shape_size",
    "produce_shapes",
    "refine_axis",
    "refine_shape_axes",
    "refine_shapes_for_broadcast",
    "scalar2tensor_one",
    "shape_refine",
    "shape_to_list",
    "simplify_axis_shape",
    "squeeze_shape",
    "unify_broadcast_shapes",
    "variable_shape",
    "wrap_axes_to_positive",
]

Shape = list[Any]


def _plain(size: Any) -> Any:
    value = getattr(size, "value", None)
    return value if isinstance(value, int) else size


def shape_to_list(shape: Iterable[Any]) -> Shape:
    return [_plain(size) for size in shape]


def get_shape_size(shape: Iterable[Any]) -> Any:
    return math.prod(shape)


def scalar2tensor_one(shape: Any) -> Any:
    return [1] if isinstance(shape, (list, tuple)) and not shape else shape


def squeeze_shape(shape: Iterable[int]) -> Shape:
    return [size for size in shape if size > 1] or [1]


def _right_aligned(shapes: Sequence[Sequence[Any]]) -> list[Shape]:
    rank = max(map(len, shapes))
    return [[1] * (rank - len(shape)) + shape_to_list(shape) for shape in shapes]


def unify_broadcast_shapes(shapes: Sequence[Sequence[Any]], op_name: str = "") -> tuple[Shape, ...]:
    """Each shape at the common rank, and then the result's."""
    aligned = _right_aligned(shapes)
    result = []
    for sizes in zip(*aligned):
        known = {size for size in sizes if isinstance(size, int)} - {1, -1}
        if len(known) > 1:
            refuse("E80013", f"The shapes {', '.join(map(str, aligned))} do not broadcast.", op_name=op_name)
        unknown = [size for size in sizes if not isinstance(size, int) or size == -1]
        result.append([*known, *unknown, 1][0])
    return (*aligned, result)


def broadcast_shapes(
    shape1: Sequence[Any],
    shape2: Sequence[Any],
    op_name: str = "",
    param_name_input1: str = "",
    param_name_input2: str = "",
) -> tuple[Shape, ...]:
    return unify_broadcast_shapes([shape1, shape2], op_name)


def produce_shapes(shape1: Sequence[Any], shape2: Sequence[Any]) -> tuple[Shape, ...]:
    return unify_broadcast_shapes([shape1, shape2])


def refine_shapes_for_broadcast(shape1: Sequence[int], shape2: Sequence[int]) -> tuple[Shape, Shape]:
    """Merges neighbouring axes that broadcast the same way."""
    pairs = [pair for pair in zip(*_right_aligned([shape1, shape2])) if pair != (1, 1)] or [(1, 1)]
    runs = [list(run) for _, run in itertools.groupby(pairs, lambda pair: (pair[0] == 1, pair[1] == 1))]
    return [math.prod(left for left, _ in run) for run in runs], [
        math.prod(right for _, right in run) for run in runs
    ]


def _positive_axis(axis: Any, rank: int) -> int:
    if type(axis) is not int:
        raise RuntimeError(f"An axis must be an int, and {axis!r} is not.")
    if not -rank <= axis < rank:
        raise RuntimeError(f"The axis {axis} is outside {-rank} to {rank - 1}.")
    return axis % rank


def wrap_axes_to_positive(axes: Any, rank: int) -> list[int]:
    return [
        _positive_axis(int(axis), rank) for axis in (axes if isinstance(axes, (list, tuple, range)) else [axes])
    ]


def axis_check(shape_len: int, axis: Any) -> Any:
    """An axis for an axis, and a sorted list for several."""
    if not hasattr(axis, "index"):
        return _positive_axis(axis, shape_len)
    positive = [_positive_axis(one, shape_len) for one in axis]
    # Operators that drop the result count on this.
    if isinstance(axis, list):
        axis[:] = positive
    return sorted(set(positive))


def refine_axis(axis: Any, shape: Sequence[int]) -> list[int]:
    return [one for one in wrap_axes_to_positive(axis, len(shape)) if shape[one] > 1]


def _merged(axes: Iterable[tuple[int, bool]]) -> tuple[Shape, list[int]]:
    """From sizes and whether each is reduced, to a shape in which the two kinds alternate, and its reduced axes."""
    runs = [
        (math.prod(size for size, _ in run), kind) for kind, run in itertools.groupby(axes, lambda axis: axis[1])
    ]
    return [size for size, _ in runs] or [1], [index for index, (_, is_reduced) in enumerate(runs) if is_reduced]


def simplify_axis_shape(shape: Sequence[int], axis: Any) -> tuple[Shape, list[int]]:
    reduced = wrap_axes_to_positive(axis, len(shape))
    return _merged((size, index in reduced) for index, size in enumerate(shape))


def refine_shape_axes(shape: Sequence[int], axes: Any) -> tuple[Any, Any]:
    if len(shape) == 1:
        return shape, axes
    reduced = wrap_axes_to_positive(axes, len(shape))
    return _merged((size, index in reduced) for index, size in enumerate(shape) if size != 1)


def shape_refine(shape: Sequence[int], reduce_axis: Any = None, keep_dims: bool = True) -> Any:
    """Drops axes of size 1. With `reduce_axis` the result is a pair, and reducing such an axis keeps them all."""
    if reduce_axis is None:
        return squeeze_shape(shape)
    given = reduce_axis if hasattr(reduce_axis, "index") else [reduce_axis]
    are_single = [shape[axis] == 1 for axis in wrap_axes_to_positive(given, len(shape))]
    if any(are_single) if keep_dims else all(are_single):
        return shape, given
    return squeeze_shape(shape), [
        sum(size > 1 for size in shape[:axis]) for axis in sorted(refine_axis(given, shape))
    ]


def axis_transform_5d(axis: int, data_format: str) -> int:
    """The same axis in NC1HWC0, where the channels are C1."""
    if data_format == "NCHW":
        return axis - 1 if axis < 0 else axis
    return {-4: -5, -1: -4, 1: 2, 2: 3, 3: 1}.get(axis, axis) if data_format == "NHWC" else axis


def compare_tensor_dict_key(dict1: Any, dict2: Any, dict_key: str) -> None:
    if not all(isinstance(tensor, dict) and dict_key in tensor for tensor in (dict1, dict2)):
        raise RuntimeError(f'Both tensors must be dictionaries with a "{dict_key}".')
    left, right = (
        value.lower() if isinstance(value, str) else list(value) if isinstance(value, tuple) else value
        for value in (dict1[dict_key], dict2[dict_key])
    )
    if type(left) is not type(right) or (isinstance(left, (str, list)) and left != right):
        raise RuntimeError(f'The tensors differ in "{dict_key}": {left} and {right}.')


def variable_shape(inputs: Sequence[Any], op_mode: str = "elewise", **options: Any) -> Any:
    return importlib.import_module("tbe.dsl").variable_shape(inputs, op_mode, **options)


def cast(x: Any, dtype: str) -> Any:
    if not hasattr(x, "shape"):
        return x.astype(dtype)
    return importlib.import_module("tbe.tvm").compute(x.shape, lambda *indices: x(*indices).astype(dtype))


__getattr__ = missing_members(__name__)
