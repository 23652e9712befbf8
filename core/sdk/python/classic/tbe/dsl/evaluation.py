"""Works out a tensor's values in NumPy."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import Any, Callable

import numpy as np
from oplab_classic.session import UnsupportedApi

from ..tvm.dtypes import is_float
from ..tvm.expr import COMPARISONS, Call, Cast, ConstExpr, Expr, IterVar, Load, Reduce, Select, Var
from ..tvm.intrin import max_value, min_value
from ..tvm.tensor import ComputeOp, Tensor
from .graph import formula_of
from .rounding import TO_WHOLE, Array, converted, rounded, saturated


def _divide(left: Array, right: Array) -> Any:
    return left / right if left.dtype.kind == "f" else (left - np.fmod(left, right)) // right


def _in_float64(function: Callable[[Array], Any]) -> Callable[[Array], Any]:
    """NumPy's narrower versions are not correctly rounded, and differ between processors."""
    return lambda values: function(values.astype(np.float64))


_FUNCTIONS: dict[str, Callable[..., Any]] = {
    **TO_WHOLE,
    **dict(zip(COMPARISONS, (np.less, np.less_equal, np.greater, np.greater_equal, np.equal, np.not_equal))),
    "add": np.add,
    "sub": np.subtract,
    "mul": np.multiply,
    "div": _divide,
    "floordiv": np.floor_divide,
    "floormod": np.mod,
    "truncmod": np.fmod,
    "max": np.maximum,
    "min": np.minimum,
    "and": np.bitwise_and,
    "or": np.bitwise_or,
    "xor": np.bitwise_xor,
    "not": np.invert,
    "shift_left": np.left_shift,
    "shift_right": np.right_shift,
    "bit": lambda byte, position: (byte >> position) & 1,
    "abs": np.abs,
    "relu": lambda x: np.maximum(x, np.zeros((), x.dtype)),
    "exp": _in_float64(np.exp),
    "log": _in_float64(np.log),
    "sqrt": _in_float64(np.sqrt),
    "rsqrt": _in_float64(lambda x: 1 / np.sqrt(x)),
    "rec": _in_float64(np.reciprocal),
}

#: Says which elements an enclosing `select` takes. It is asked only when an index is out of range.
_Taken = Callable[[], Any]


class _Grid:
    """Evaluates a formula for all indices at once. Each index has an axis, along which values broadcast."""

    def __init__(self, op: ComputeOp, tensors: Mapping[Tensor, Array], saturation: str) -> None:
        self._op = op
        self._tensors = tensors
        self._saturation = saturation
        self._indices = [*op.axis, *{id(axis): axis for axis in op.reduce_axis}.values()]
        self._axes = {id(index): axis for axis, index in enumerate(self._indices)}

    def values(self) -> Array:
        extents = [index.extent for index in self._op.axis]
        spare = [1] * (len(self._indices) - len(extents))
        return np.broadcast_to(self._value(formula_of(self._op), lambda: True), extents + spare).reshape(extents)

    def _result(self, values: Any, dtype: str) -> Array:
        return saturated(rounded(values, dtype), dtype, self._saturation)

    def _value(self, part: Expr, taken: _Taken) -> Array:
        if isinstance(part, ConstExpr):
            return rounded(part.value, part.dtype)
        if isinstance(part, IterVar):
            return self._along([part], np.arange(part.start, part.start + part.extent, dtype=np.int32))
        if isinstance(part, Var):
            raise UnsupportedApi(f"running a kernel that reads {part.made_by}")
        if isinstance(part, Load):
            return self._load(part, taken)
        if isinstance(part, Select):
            condition = self._value(part.operands[0], taken).astype(bool)
            chosen = self._value(part.operands[1], lambda: taken() & condition)
            return np.where(condition, chosen, self._value(part.operands[2], lambda: taken() & ~condition))
        operands = [self._value(operand, taken) for operand in part.operands]
        if isinstance(part, Reduce):
            return self._reduce(part, operands[0])
        if isinstance(part, Cast):
            if part.dtype == part.operands[0].dtype and is_float(part.dtype):
                operands[0] = TO_WHOLE[part.rounding](operands[0]) if part.rounding else operands[0]
            return self._result(converted(operands[0], part.dtype, part.rounding or "trunc"), part.dtype)
        assert isinstance(part, Call)
        return self._result(_FUNCTIONS[part.name](*operands), part.dtype)

    def _along(self, indices: Sequence[Expr], values: Array) -> Array:
        """Puts each axis of the values on the axis of its index."""
        axes = [self._axes[id(index)] for index in indices]
        shape = [1] * len(self._indices)
        for axis, extent in zip(axes, values.shape):
            shape[axis] = extent
        return values.transpose(np.argsort(axes).tolist()).reshape(shape)

    def _load(self, load: Load, taken: _Taken) -> Array:
        source = self._tensors[load.tensor]
        running = [
            (index, extent) for index, extent in zip(load.operands, source.shape) if not _is_first(index, extent)
        ]
        whole = all(isinstance(x, IterVar) and (x.start, x.extent) == (0, extent) for x, extent in running)
        if whole and len({id(index) for index, _ in running}) == len(running):
            return self._along([index for index, _ in running], source.reshape([extent for _, extent in running]))

        indices = [self._value(index, taken) for index in load.operands]
        for index, extent in zip(indices, source.shape):
            outside = (index < 0) | (index >= extent)
            if outside.any() and (outside & taken()).any():
                raise IndexError(
                    f"{self._op.place.file}:{self._op.place.line}: {self._op.name} reads outside "
                    f"{load.tensor.name}, whose shape is {load.tensor.shape}."
                )
        if source.size == 0:
            return np.zeros((), source.dtype)
        return np.asarray(source[tuple(np.clip(x, 0, extent - 1) for x, extent in zip(indices, source.shape))])

    def _reduce(self, reduce: Reduce, values: Array) -> Array:
        axes = [self._axes[id(index)] for index in reduce.axes]
        shape = list(values.shape or [1] * len(self._indices))
        kept = [1 if axis in axes else extent for axis, extent in enumerate(shape)]
        for axis in axes:
            shape[axis] = self._indices[axis].extent
        rows = np.moveaxis(np.broadcast_to(values, shape), axes, range(len(axes)))
        rows = rows.reshape([math.prod(index.extent for index in reduce.axes), *kept])
        if reduce.name == "bit":
            return np.asarray(np.packbits(rows, axis=0, bitorder="little")[0])
        if len(rows) == 0:
            nothing = {"add": 0, "mul": 1, "max": min_value(reduce.dtype), "min": max_value(reduce.dtype)}
            return rounded(np.full(kept, float(nothing[reduce.name])), reduce.dtype)  # type: ignore[arg-type]
        # Neighbours are joined in a tree, as the vector unit joins them, and each level is rounded.
        while len(rows) > 1:
            paired = len(rows) // 2 * 2
            joined = self._result(_FUNCTIONS[reduce.name](rows[:paired:2], rows[1:paired:2]), reduce.dtype)
            rows = joined if paired == len(rows) else np.concatenate([joined, rows[paired:]])
        return np.asarray(rows[0])


def _is_first(index: Expr, extent: int) -> bool:
    return extent == 1 and isinstance(index, ConstExpr) and index.value == 0


def evaluate(op: ComputeOp, tensors: Mapping[Tensor, Array], saturation: str) -> Array:
    with np.errstate(all="ignore"):
        return _Grid(op, tensors, saturation).values()
