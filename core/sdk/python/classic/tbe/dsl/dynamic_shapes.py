"""Dynamic shapes. The vendor builds a kernel for each class of shapes, and Oplab one for the case's own."""

from __future__ import annotations

import math
from collections.abc import Sequence
from typing import Any

from oplab_classic.session import UnsupportedApi

from .base.operation import get_context
from .checks import axis_of

Description = dict[str, Any]

_UNKNOWN_RANK = [-2]
#: For a case that only builds. Bit masks need a multiple of 8.
_PREFERRED_SIZE = 16


def _fitted_run_shape(shape: list[int], run_shape: list[int]) -> list[int]:
    """Operators add and drop dimensions of 1, and merge others, before they classify."""
    if shape == _UNKNOWN_RANK:
        return run_shape
    spare = len(shape) - len(run_shape)
    for fitted in ([1] * spare + run_shape, run_shape + [1] * spare):
        if len(fitted) == len(shape) and all(size in (-1, run) for size, run in zip(shape, fitted)):
            return fitted
    known = math.prod(size for size in shape if size != -1)
    if shape.count(-1) == 1 and known and math.prod(run_shape) % known == 0:
        return [math.prod(run_shape) // known if size == -1 else size for size in shape]
    raise RuntimeError(f"The run_shape {run_shape} does not fit the shape {shape}.")


def _bounds(description: Description, unknown_rank: int) -> list[tuple[int, float]]:
    """The least and the most that each dimension can be."""
    shape = [int(size) for size in description["shape"]]
    if all(size >= 0 for size in shape):
        return [(size, size) for size in shape or [1]]
    if description.get("run_shape") is not None:
        run_shape = _fitted_run_shape(shape, [int(size) for size in description["run_shape"]])
        return [(size, size) for size in run_shape or [1]]
    get_context().made_up = 'a dynamic shape with no "run_shape"'
    if shape == _UNKNOWN_RANK:
        return [(1, math.inf)] * unknown_rank
    ranges = list(description.get("range") or ())

    def unknown(axis: int) -> tuple[int, float]:
        is_given = len(ranges) == len(shape) and isinstance(ranges[axis], (list, tuple))
        low, high = ranges[axis] if is_given else (1, None)
        return low or 0, math.inf if high is None or high < 0 else high

    return [(size, size) if size >= 0 else unknown(axis) for axis, size in enumerate(shape)]


def _common_size(bounds: list[tuple[int, float]]) -> int:
    """One that all can take, except those that can be broadcast from 1."""
    binding = [bound for bound in bounds if bound[0] > 1] or [bound for bound in bounds if bound[1] > 1] or bounds
    return int(max(max(low for low, _ in binding), min(_PREFERRED_SIZE, *(high for _, high in binding))))


def _shapes(descriptions: Sequence[Description], least_rank: int = 1) -> list[list[int]]:
    """Dimensions that are not known agree with their neighbours, counted from the last, where they can."""
    rank = max(least_rank, *(len(description["shape"]) for description in descriptions))
    bounds = [_bounds(description, rank) for description in descriptions]

    def size(own: list[tuple[int, float]], axis: int) -> int:
        common = _common_size([each[axis] for each in bounds if len(each) >= -axis])
        low, high = own[axis]
        return common if low <= common <= high else int(min(max(low, 1), high))

    return [[size(own, axis) for axis in range(-len(own), 0)] for own in bounds]


def _of_one_rank(shapes: list[list[int]]) -> list[list[int]]:
    return [[1] * (max(map(len, shapes)) - len(shape)) + shape for shape in shapes]


def _described(descriptions: Sequence[Description], shapes: Sequence[list[int]]) -> list[Any]:
    return [
        {**description, "shape": shape, "range": [(size, size) for size in shape]}
        for description, shape in zip(descriptions, shapes)
    ]


def _rank_for(axes: Sequence[int]) -> int:
    return max((axis + 1 if axis >= 0 else -axis for axis in axes), default=1)


def _elementwise(ins: Sequence[Description], _options: Description) -> list[Any]:
    return _described(ins, [[math.prod(shape)] for shape in _shapes(ins)])


def _broadcast(ins: Sequence[Description], _options: Description) -> list[Any]:
    return _described(ins, _of_one_rank(_shapes(ins)))


def _reduce(ins: Sequence[Description], _options: Description) -> list[Any]:
    position = next((at for at, each in enumerate(ins) if each.get("rel_pos_to_reduce") == "axis"), None)
    if position is None:
        raise RuntimeError('classify needs an input whose "rel_pos_to_reduce" is "axis".')
    axes, tensors = ins[position].get("value"), [*ins[:position], *ins[position + 1 :]]
    if axes is None:
        get_context().made_up = "a reduction whose axes have no value"
        axes = [-1]
    axes = [int(axis) for axis in (axes.flat if hasattr(axes, "flat") else axes)]
    shapes = _shapes(tensors, _rank_for(axes))
    rank = max(map(len, shapes))
    axes = sorted({axis_of("classify", axis, rank) for axis in axes})
    classified = _described(tensors, shapes)
    classified.insert(position, {**_described([ins[position]], [[len(axes)]])[0], "value": axes})
    return classified


def _with_axes_last(ins: Sequence[Any], _options: Description) -> list[Any]:
    *tensors, axes = ins
    if not isinstance(axes, (list, tuple)):
        get_context().made_up = "a reduction whose axes have no value"
        axes = [-1]
    shapes = _of_one_rank(_shapes(tensors, _rank_for(axes)))
    return [*_described(tensors, shapes), sorted({axis_of("classify", axis, len(shapes[0])) for axis in axes})]


def _concat(ins: Sequence[Any], options: Description) -> list[Any]:
    shapes = _shapes(ins[0], _rank_for([options["axis"]]))
    return [_described(ins[0], shapes), axis_of("classify", options["axis"], len(shapes[0]))]


_CLASSIFIERS = {
    "elewise": _elementwise,
    "broadcast": _broadcast,
    "reduce": _reduce,
    "norm": _with_axes_last,
    "tuple_reduce": _with_axes_last,
    "concat": _concat,
}


def classify(ins: Sequence[Any], mode: str, extra_params: Description | None = None) -> list[list[Any]]:
    if mode not in _CLASSIFIERS:
        raise UnsupportedApi(f'tbe.dsl.classify in the mode "{mode}"')
    get_context().is_dynamic = True
    return [_CLASSIFIERS[mode](ins, extra_params or {})]


def variable_shape(inputs: Sequence[Any], op_mode: str = "elewise", support_broadcast: bool = False) -> list[Any]:
    if op_mode == "concat":
        inputs = inputs[0]
    return _shapes(inputs) if inputs else []
