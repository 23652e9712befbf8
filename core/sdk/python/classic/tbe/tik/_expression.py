"""Values that are only known when the kernel runs, held as C++ expressions."""

from __future__ import annotations

import numbers
from contextvars import ContextVar
from typing import Any, Union

import numpy as np
from oplab_classic import session

from . import _dtypes

#: Set within a branch that a constant condition rules out, where a field may hold what no instruction takes.
IS_UNREACHABLE = ContextVar("is_unreachable", default=False)


class Expr:
    """Integers are computed in 64 bits, as in the scalar unit's registers, and floats in 32."""

    def __init__(self, value: Any, dtype: str | None = None) -> None:
        source = as_expression(value)
        self.dtype: str = source.dtype if dtype is None else _dtypes.named(dtype)
        self._code: str = code_as(source, self.dtype)

    def __getattr__(self, name: str) -> Any:
        if name.startswith("_"):
            raise AttributeError(name)
        return session.missing_members(f"tbe.tik.{type(self).__name__}")(name)

    def __hash__(self) -> int:
        return id(self)

    def astype(self, dtype: str) -> Expr:
        return Expr(self, dtype)

    def __neg__(self) -> Expr:
        return _arithmetic("*", self, -1)

    def __invert__(self) -> Expr:
        return _bitwise("^", self, -1)

    def __add__(self, other: Value) -> Expr:
        return _arithmetic("+", self, other)

    def __radd__(self, other: Value) -> Expr:
        return _arithmetic("+", other, self)

    def __sub__(self, other: Value) -> Expr:
        return _arithmetic("-", self, other)

    def __rsub__(self, other: Value) -> Expr:
        return _arithmetic("-", other, self)

    def __mul__(self, other: Value) -> Expr:
        return _arithmetic("*", self, other)

    def __rmul__(self, other: Value) -> Expr:
        return _arithmetic("*", other, self)

    def __truediv__(self, other: Value) -> Expr:
        return _arithmetic("/", self, other)

    def __rtruediv__(self, other: Value) -> Expr:
        return _arithmetic("/", other, self)

    def __floordiv__(self, other: Value) -> Expr:
        return _floor_quotient(self, other)

    def __rfloordiv__(self, other: Value) -> Expr:
        return _floor_quotient(other, self)

    def __mod__(self, other: Value) -> Expr:
        return _remainder(self, other)

    def __rmod__(self, other: Value) -> Expr:
        return _remainder(other, self)

    def __and__(self, other: Value) -> Expr:
        return _bitwise("&", self, other)

    def __rand__(self, other: Value) -> Expr:
        return _bitwise("&", other, self)

    def __or__(self, other: Value) -> Expr:
        return _bitwise("|", self, other)

    def __ror__(self, other: Value) -> Expr:
        return _bitwise("|", other, self)

    def __xor__(self, other: Value) -> Expr:
        return _bitwise("^", self, other)

    def __rxor__(self, other: Value) -> Expr:
        return _bitwise("^", other, self)

    def __lshift__(self, other: Value) -> Expr:
        return _bitwise("<<", self, other)

    def __rlshift__(self, other: Value) -> Expr:
        return _bitwise("<<", other, self)

    def __rshift__(self, other: Value) -> Expr:
        return _bitwise(">>", self, other)

    def __rrshift__(self, other: Value) -> Expr:
        return _bitwise(">>", other, self)

    def __lt__(self, other: Value) -> Expr:
        return _comparison("<", self, other)

    def __le__(self, other: Value) -> Expr:
        return _comparison("<=", self, other)

    def __gt__(self, other: Value) -> Expr:
        return _comparison(">", self, other)

    def __ge__(self, other: Value) -> Expr:
        return _comparison(">=", self, other)

    def __eq__(self, other: object) -> Any:
        return _comparison("==", self, other) if is_value(other) else NotImplemented

    def __ne__(self, other: object) -> Any:
        return _comparison("!=", self, other) if is_value(other) else NotImplemented


Value = Union[Expr, int, float]
Integer = Union[Expr, int]


def coded(code: str, dtype: str) -> Expr:
    made = Expr.__new__(Expr)
    made._code, made.dtype = code, dtype
    return made


def is_value(value: object) -> bool:
    return isinstance(value, (Expr, numbers.Real, np.bool_))


def kind_of(value: Any) -> str:
    """For an error about an argument, unless that stands for something that Oplab lacks."""
    if session.is_missing(value):
        value()
    if type(value).__module__.startswith("tbe.tvm"):
        raise session.UnsupportedApi("tbe.tik with a tvm expression")
    return type(value).__name__


def as_expression(value: Any) -> Expr:
    if isinstance(value, Expr):
        return value
    if isinstance(value, (numbers.Integral, np.bool_)):
        return coded(_dtypes.integer_literal(int(value)), "uint64" if int(value) >= 2**63 else "int64")
    if isinstance(value, numbers.Real):
        return coded(_dtypes.float_literal(float(value)), "float32")
    if hasattr(type(value), "_element"):
        element: Expr = value._element()
        return element
    raise RuntimeError(f"A number, Scalar or Expr is needed, and this is a {kind_of(value)}.")


def code_as(value: Any, dtype: str) -> str:
    return f"static_cast<{_dtypes.c_name(dtype)}>({as_expression(value)._code})"


def condition(value: Any) -> str:
    return f"static_cast<bool>({as_expression(value)._code})"


def common(left: Any, right: Any) -> tuple[str, str, str]:
    """Both as the type that they are computed in, and that type."""
    dtypes = [as_expression(each).dtype for each in (left, right)]
    dtype = "float32" if any(map(_dtypes.is_float, dtypes)) else "uint64" if "uint64" in dtypes else "int64"
    return code_as(left, dtype), code_as(right, dtype), dtype


def _arithmetic(sign: str, left: Any, right: Any) -> Expr:
    first, second, dtype = common(left, right)
    return coded(f"({first} {sign} {second})", dtype)


def _floor_quotient(left: Any, right: Any) -> Expr:
    first, second, dtype = common(left, right)
    if _dtypes.is_float(dtype):
        raise session.UnsupportedApi("tbe.tik.Expr's // of floats")
    return coded(f"floorDivide({first}, {second})", dtype)


def _remainder(left: Any, right: Any) -> Expr:
    first, second, dtype = common(left, right)
    if _dtypes.is_float(dtype):
        raise RuntimeError("% takes integers only.")
    return coded(f"floorModulo({first}, {second})", dtype)


def _bitwise(sign: str, left: Any, right: Any) -> Expr:
    result = _arithmetic(sign, left, right)
    if _dtypes.is_float(result.dtype):
        raise RuntimeError(f"{sign} takes integers only.")
    return result


def _comparison(sign: str, left: Any, right: Any) -> Expr:
    return coded(_arithmetic(sign, left, right)._code, "bool")


def _joined(sign: str, conditions: tuple[Any, ...]) -> Expr:
    if not conditions:
        raise RuntimeError("At least one condition is needed.")
    return coded(f"({sign.join(map(condition, conditions))})", "bool")


def all_of(*conditions: Any) -> Expr:
    return _joined(" && ", conditions)


def any_of(*conditions: Any) -> Expr:
    return _joined(" || ", conditions)


def negate(value: Any) -> Expr:
    return coded(f"(!{condition(value)})", "bool")


def integer(value: Any, name: str) -> Integer:
    if isinstance(value, numbers.Integral):
        return int(value)
    if not isinstance(value, Expr) or _dtypes.is_float(value.dtype):
        found = value.dtype if isinstance(value, Expr) else kind_of(value)
        raise RuntimeError(f"{name} must be an int, or a Scalar or Expr of integers, and it is a {found}.")
    return value


def ranged(value: Any, name: str, lowest: int, highest: int) -> str:
    """An instruction's field: checked now if it is a number, and otherwise when it runs, where 0 does nothing."""
    value = integer(value, name)
    if isinstance(value, Expr):
        return f'within({value._code}, {min(lowest, 0)}, {highest}, "{name}")'
    if not lowest <= value <= highest:
        if IS_UNREACHABLE.get():
            return str(lowest)
        raise RuntimeError(f"{name} must be from {lowest} to {highest}, and it is {value}.")
    return str(value)
