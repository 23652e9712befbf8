"""Tensors, which are the nodes of an operator's graph."""

from __future__ import annotations

import contextlib
import math
import os
import sys
from collections.abc import Iterator, Sequence
from types import FrameType
from typing import Any, Callable, NamedTuple, NoReturn

from oplab_classic.session import UnsupportedApi, missing_members

from .container import Array
from .dtypes import canonical, is_float
from .expr import Expr, IterVar, Load, Reduce, StringImm, convert, extent_of, is_scalar

_SDK_FOLDER = os.path.dirname(os.path.dirname(os.path.dirname(__file__))) + os.sep
_CO_VARARGS = 0x04

_tags: list[str] = []


class Place(NamedTuple):
    file: str
    line: int


def users_place() -> Place:
    frame: FrameType = sys._getframe()
    while frame.f_back and frame.f_code.co_filename.startswith(_SDK_FOLDER):
        frame = frame.f_back
    return Place(os.path.abspath(frame.f_code.co_filename), frame.f_lineno)


def _attribute(value: Any) -> Any:
    if isinstance(value, (list, tuple)):
        return Array(map(_attribute, value))
    if isinstance(value, str):
        return StringImm(value)
    return convert(value) if is_scalar(value) else value


class Operation:
    def __init__(self, name: str, tag: str = "", attrs: dict[str, Any] | None = None) -> None:
        self.name = name
        self.tag = tag
        self.attrs = {key: _attribute(value) for key, value in (attrs or {}).items()}
        self.input_tensors: list[Tensor] = []
        self.place = users_place()


class PlaceholderOp(Operation):
    pass


class ComputeOp(Operation):
    def __init__(
        self, name: str, tag: str, attrs: dict[str, Any] | None, axis: list[IterVar], formula: Expr
    ) -> None:
        super().__init__(name, tag, attrs)
        self.axis = axis
        self.formula = formula
        parts = list(formula.walk())
        self.reduce_axis = [axis for part in parts if isinstance(part, Reduce) for axis in part.axes]
        self.input_tensors = list(dict.fromkeys(part.tensor for part in parts if isinstance(part, Load)))

    @property
    def body(self) -> list[Expr]:
        return [self.formula]


class Tensor:
    def __init__(self, shape: Sequence[Expr], dtype: str, op: Operation) -> None:
        self._shape = tuple(shape)
        self.extents = tuple(map(extent_of, shape))
        self.dtype = dtype
        self.op = op

    @property
    def shape(self) -> Array:
        return Array(self._shape)

    @property
    def name(self) -> str:
        return self.op.name

    @property
    def ndim(self) -> int:
        return len(self._shape)

    @property
    def elements(self) -> int:
        return math.prod(self.extents)

    def __call__(self, *indices: Any) -> Expr:
        if len(indices) != self.ndim:
            raise ValueError(f"{self.name} takes {self.ndim} indices, not {len(indices)}.")
        return Load(self, indices)

    def __getitem__(self, indices: Any) -> Any:
        return _Row(self, ())[indices]

    def __iter__(self) -> Iterator[Any]:
        raise TypeError("A tensor cannot be iterated over.")

    def _lacks_arithmetic(self, *_other: object) -> NoReturn:
        raise UnsupportedApi("arithmetic on whole tvm tensors")

    __add__ = __radd__ = __sub__ = __rsub__ = __mul__ = __rmul__ = _lacks_arithmetic
    __truediv__ = __rtruediv__ = __neg__ = astype = _lacks_arithmetic

    def same_as(self, other: object) -> bool:
        return self is other

    def __repr__(self) -> str:
        return f"Tensor(shape={self.shape}, dtype={self.dtype}, op.name={self.name})"


class _Row:
    """The `x[i]` of `x[i][j]`."""

    def __init__(self, tensor: Tensor, indices: tuple[Any, ...]) -> None:
        self._tensor = tensor
        self._indices = indices

    def __getitem__(self, more: Any) -> Any:
        indices = self._indices + (tuple(more) if isinstance(more, (tuple, list)) else (more,))
        return _Row(self._tensor, indices) if len(indices) < self._tensor.ndim else self._tensor(*indices)


def _dimensions(shape: Any) -> list[Expr]:
    dimensions = [convert(dimension) for dimension in ([shape] if is_scalar(shape) else shape)]
    if any(is_float(dimension.dtype) for dimension in dimensions):
        raise RuntimeError(f"The dimensions of a shape must be integers, but it is {dimensions}.")
    return dimensions


def placeholder(
    shape: Any, dtype: str | None = None, name: str = "placeholder", attrs: dict[str, Any] | None = None
) -> Tensor:
    return Tensor(_dimensions(shape), canonical(dtype or "float32"), PlaceholderOp(name, "", attrs))


def compute(
    shape: Any,
    fcompute: Callable[..., Any],
    name: str = "compute",
    tag: str = "",
    attrs: dict[str, Any] | None = None,
) -> Any:
    """A tensor, or a tuple of them if `fcompute` gives a tuple."""
    dimensions = _dimensions(shape)
    axis = [IterVar(f"i{index}", 0, extent_of(size)) for index, size in enumerate(dimensions)]
    code = getattr(fcompute, "__code__", None)
    if code and not code.co_flags & _CO_VARARGS and code.co_argcount < len(axis):
        raise ValueError(f"The function of {name} takes {code.co_argcount} indices for {len(axis)} dimensions.")
    formulas = fcompute(*axis)
    tag = tag or (_tags[-1] if _tags else "")

    def tensor(formula: Any) -> Tensor:
        op = ComputeOp(name, tag, attrs, axis, convert(formula))
        return Tensor(dimensions, op.formula.dtype, op)

    return tuple(map(tensor, formulas)) if isinstance(formulas, (tuple, list)) else tensor(formulas)


@contextlib.contextmanager
def tag_scope(tag: str) -> Iterator[None]:
    _tags.append(tag)
    try:
        yield
    finally:
        _tags.pop()


TensorSlice = Load

__getattr__ = missing_members("tvm.tensor")
