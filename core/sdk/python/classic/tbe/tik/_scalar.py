"""The scalar unit's variables."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from . import _dtypes
from ._expression import Expr, as_expression, code_as, integer, ranged
from ._program import Program


def moved(program: Program, source: Expr, dtype: str) -> str:
    """A value on its way to or from a tensor. Between a float and an integer the bits stay as they are."""
    if _dtypes.is_float(source.dtype) == _dtypes.is_float(dtype):
        return code_as(source, dtype)
    if _dtypes.size_of(source.dtype) != _dtypes.size_of(dtype):
        program.cannot_run.append(f"tbe.tik's set_as from {source.dtype} to {dtype}")
    return f"fromBits<{_dtypes.c_name(dtype)}>(toBits({source._code}))"


class Scalar(Expr):
    """An Expr that holds a Scalar reads it where the Expr is used, and not where it was written down."""

    def __init__(self, program: Program, dtype: str, name: str, code: str) -> None:
        self._program = program
        self._code = code
        self.dtype = dtype
        self.name = name

    def set_as(self, value: Any, src_offset: Any = None) -> None:
        source = as_expression(value if src_offset is None else value[src_offset])
        is_element = hasattr(type(value), "_element")
        code = moved(self._program, source, self.dtype) if is_element else code_as(source, self.dtype)
        self._program.add(f"{self._code} = {code};")


class InputScalar(Scalar):
    """It is passed as a tensor of one element."""


def declare(program: Program, dtype: str, length: int | None = None) -> str:
    """At the top of the kernel, since operators use a Scalar after the scope that made it."""
    variable, c_name = f"s{program.new_number()}", _dtypes.c_name(dtype)
    if length is None:
        program.declarations.append(f"{c_name} {variable} = unset<{c_name}>();")
    else:
        program.declarations.append(
            f"{c_name} {variable}[{length}]; for (auto &s : {variable}) s = unset<{c_name}>();"
        )
    return variable


class ScalarArray:
    def __init__(self, program: Program, dtype: str, length: int, name: str) -> None:
        if not isinstance(length, int) or length < 1:
            raise RuntimeError(f"The length of a ScalarArray must be a positive int, and it is {length!r}.")
        self._program = program
        self._variable = declare(program, dtype, length)
        self.dtype = dtype
        self.length = length
        self.name = name

    def __len__(self) -> int:
        return self.length

    def __iter__(self) -> Iterator[Scalar]:
        return (self[index] for index in range(self.length))

    def __getitem__(self, index: Any) -> Scalar:
        index = integer(index, "The index")
        if isinstance(index, int) and index < 0:
            index += self.length
        place = ranged(index, "The index", 0, self.length - 1)
        return Scalar(self._program, self.dtype, self.name, f"{self._variable}[{place}]")

    def __setitem__(self, index: Any, value: Any) -> None:
        self[index].set_as(value)

    def set_as(self, value: Any) -> None:
        values = list(value) if isinstance(value, (list, tuple, ScalarArray)) else [value] * self.length
        if len(values) > self.length:
            raise RuntimeError(f"{self.name} has {self.length} elements, and is given {len(values)}.")
        for index, each in enumerate(values):
            self[index].set_as(each)
