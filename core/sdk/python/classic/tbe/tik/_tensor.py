"""Tensors and their views. To an instruction, a view is the address of its first element."""

from __future__ import annotations

import functools
import operator
from collections.abc import Sequence
from typing import Any

from oplab_classic import session

from . import _dtypes, _memory, _profile
from ._expression import Expr, Integer, as_expression, code_as, coded, integer, is_value, kind_of
from ._program import Program
from ._scalar import Scalar, moved


def product(sizes: Sequence[Integer]) -> Integer:
    return functools.reduce(operator.mul, sizes[1:], sizes[0]) if sizes else 1


def checked_shape(shape: Any) -> list[Integer]:
    if not isinstance(shape, (list, tuple)):
        raise RuntimeError(f"A shape must be a list or a tuple, and this is a {kind_of(shape)}.")
    whole = (int(size) if isinstance(size, float) and size.is_integer() else size for size in shape)
    sizes = [integer(size, "Each size of a shape") for size in whole]
    if any(isinstance(size, int) and size < 0 for size in sizes):
        raise RuntimeError(f"The shape {tuple(shape)} has a negative size.")
    return sizes


class Tensor:
    def __init__(
        self,
        program: Program,
        storage: _memory.Storage,
        name: str,
        dtype: str,
        shape: Sequence[Integer],
        first_byte: Integer = 0,
        strides: Sequence[Integer] | None = None,
    ) -> None:
        self._program = program
        self._storage = storage
        self._first_byte = first_byte
        self._strides = strides or [product(shape[axis + 1 :]) for axis in range(len(shape))]
        self.name = name
        self.dtype = dtype
        self.shape = list(shape)
        self.scope = storage.memory

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return session.missing_members("tbe.tik.Tensor")(name)

    @property
    def size(self) -> Integer:
        return product(self.shape)

    @property
    def offset(self) -> Integer:
        """Of a view's first element."""
        return self._first_byte // _dtypes.size_of(self.dtype)

    def __hash__(self) -> int:
        return id(self)

    # A condition may compare a tensor's first element.
    def __lt__(self, other: Any) -> Expr:
        return self._element() < as_expression(other)

    def __le__(self, other: Any) -> Expr:
        return self._element() <= as_expression(other)

    def __gt__(self, other: Any) -> Expr:
        return self._element() > as_expression(other)

    def __ge__(self, other: Any) -> Expr:
        return self._element() >= as_expression(other)

    def __eq__(self, other: object) -> Any:
        return self._element() == as_expression(other) if _is_comparable(other) else NotImplemented

    def __ne__(self, other: object) -> Any:
        return self._element() != as_expression(other) if _is_comparable(other) else NotImplemented

    def __getitem__(self, index: Any) -> Tensor:
        """A lone index counts through all the elements, whatever the rank."""
        if not isinstance(index, (tuple, list)):
            flat = self.flatten()
            return flat[(index if isinstance(index, slice) else slice(index, None),)]
        if len(index) == 1 and len(self.shape) != 1:
            return self[index[0]]
        if len(index) != len(self.shape):
            raise RuntimeError(f"{self.name} has {len(self.shape)} axes, and is given {len(index)} indexes.")
        first_byte, shape = self._first_byte, []
        for part, size, stride in zip(index, self.shape, self._strides):
            start, count = _stretch(part, size)
            if not isinstance(start, int) or start != 0:
                first_byte = first_byte + start * stride * _dtypes.size_of(self.dtype)
            shape.append(count)
        return Tensor(self._program, self._storage, self.name, self.dtype, shape, first_byte, self._strides)

    def __setitem__(self, index: Any, value: Any) -> None:
        self[index].set_as(value)

    def __iter__(self) -> Any:
        raise RuntimeError("A Tensor cannot be iterated over. Use for_range.")

    def flatten(self) -> Tensor:
        return self._viewed(self.dtype, [self.size])

    def reshape(self, new_shape: Sequence[Integer]) -> Tensor:
        shape = list(new_shape)
        for axis, size in enumerate(shape):
            if isinstance(size, int) and size == -1:
                shape[axis] = self.size // product(shape[:axis] + shape[axis + 1 :])
        view = self._viewed(self.dtype, checked_shape(shape))
        if isinstance(view.size, int) and isinstance(self.size, int) and view.size != self.size:
            raise RuntimeError(f"{self.name} has {self.size} elements, and cannot take the shape {new_shape}.")
        return view

    def reinterpret_cast_to(self, dtype: str) -> Tensor:
        dtype = _dtypes.named(dtype)
        *outer, last = self.shape or [1]
        return self._viewed(dtype, [*outer, last * _dtypes.size_of(self.dtype) // _dtypes.size_of(dtype)])

    def set_as(self, value: Any, dst_offset: Any = 0, src_offset: Any = None) -> None:
        source = as_expression(value if src_offset is None else value[src_offset])
        has_own_type = isinstance(value, (Tensor, Scalar))
        code = moved(self._program, source, self.dtype) if has_own_type else code_as(source, self.dtype)
        self._program.add(f"store({self[dst_offset]._scalar_operand()}, {code});")

    def _viewed(self, dtype: str, shape: Sequence[Integer]) -> Tensor:
        return Tensor(self._program, self._storage, self.name, dtype, shape, self._first_byte)

    def _element(self) -> Expr:
        return coded(f"load<{_dtypes.c_name(self.dtype)}>({self._scalar_operand()})", self.dtype)

    def _scalar_operand(self) -> str:
        if self.scope not in (_memory.GM, _memory.UB):
            raise RuntimeError(f"The scalar unit cannot reach {self.name}, which is in {self.scope}.")
        return self._operand()

    def _operand(self, *strides: str) -> str:
        if not self._storage.scope.is_open:
            raise RuntimeError(f"The tensor {self.name} is used after the end of the scope that made it.")
        if self.scope not in (_memory.GM, _memory.UB, _memory.L1):
            raise session.UnsupportedApi(f"tbe.tik with a tensor in {self.scope}")
        if self.scope == _memory.L1 and self._program.runs_on.family in _profile.SEPARATE_CORES:
            self._program.cannot_run.append(
                f"tbe.tik with a tensor in {self.scope} on {self._program.runs_on.name}"
            )
        self._storage.is_used = True
        arguments = [self._storage.variable, as_expression(self._first_byte)._code, *strides]
        return f"at<{_dtypes.c_name(self.dtype)}>({', '.join(arguments)})"


def _is_comparable(value: object) -> bool:
    return is_value(value) or isinstance(value, Tensor)


def _stretch(part: Any, size: Integer) -> tuple[Integer, Integer]:
    """The start and the length of one axis's index or slice."""

    def position(index: Any, default: Integer) -> Integer:
        if isinstance(index, float) or (isinstance(index, Expr) and _dtypes.is_float(index.dtype)):
            raise session.UnsupportedApi("tbe.tik.Tensor with a float as an index")
        value = default if index is None else integer(index, "An index")
        return value + size if isinstance(value, int) and value < 0 else value

    if not isinstance(part, slice):
        return position(part, 0), 1
    if part.step not in (None, 1):
        raise session.UnsupportedApi("tbe.tik.Tensor's slices with a step")
    start = position(part.start, 0)
    return start, position(part.stop, size) - start


def tensor_in(value: Any, name: str, *memories: str) -> Tensor:
    if not isinstance(value, Tensor):
        raise RuntimeError(f"{name} must be a Tensor, and it is a {kind_of(value)}.")
    if value.scope not in memories:
        raise RuntimeError(f"{name} must be in {' or '.join(memories)}, and {value.name} is in {value.scope}.")
    return value
