"""Scalar expressions: a tensor's dimensions, and the formula for one of its elements."""

from __future__ import annotations

import numbers
import operator
from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, Any, Callable

from oplab_classic.session import missing_members

from .dtypes import canonical, is_float, is_truth, wider

if TYPE_CHECKING:
    from .tensor import Tensor

COMPARISONS = ("lt", "le", "gt", "ge", "eq", "ne")

_FOLDS: dict[str, Callable[[Any, Any], Any]] = {
    **{name: getattr(operator, name) for name in ("add", "sub", "mul", "floordiv", *COMPARISONS)},
    "floormod": operator.mod,
    "max": max,
    "min": min,
}


def _operators(name: str) -> tuple[Callable[[Any, Any], Any], Callable[[Any, Any], Any]]:
    def forward(left: Expr, right: Any) -> Any:
        return binary(name, left, right) if is_scalar(right) else NotImplemented

    def reflected(right: Expr, left: Any) -> Any:
        return binary(name, left, right) if is_scalar(left) else NotImplemented

    return forward, reflected


class Expr:
    dtype: str
    operands: tuple[Expr, ...] = ()

    __add__, __radd__ = _operators("add")
    __sub__, __rsub__ = _operators("sub")
    __mul__, __rmul__ = _operators("mul")
    __truediv__, __rtruediv__ = _operators("div")
    __floordiv__, __rfloordiv__ = _operators("floordiv")
    __mod__, __rmod__ = _operators("floormod")
    __and__, __rand__ = _operators("and")
    __or__, __ror__ = _operators("or")
    __xor__, __rxor__ = _operators("xor")
    __lshift__, __rlshift__ = _operators("shift_left")
    __rshift__, __rrshift__ = _operators("shift_right")
    __lt__, __gt__ = _operators("lt")[0], _operators("gt")[0]
    __le__, __ge__ = _operators("le")[0], _operators("ge")[0]

    def __eq__(self, other: object) -> Any:
        return binary("eq", self, other) if is_scalar(other) else NotImplemented

    def __ne__(self, other: object) -> Any:
        return binary("ne", self, other) if is_scalar(other) else NotImplemented

    def __hash__(self) -> int:
        return id(self)

    def __neg__(self) -> Expr:
        return binary("mul", self, -1)

    def __invert__(self) -> Expr:
        return Call("not", self.dtype, self)

    def __bool__(self) -> bool:
        raise ValueError("An expression has no truth value yet. Use tvm.select, tvm.all or tvm.any.")

    def equal(self, other: Any) -> Expr:
        return binary("eq", self, other)

    def same_as(self, other: object) -> bool:
        return self is other

    def astype(self, dtype: str) -> Expr:
        dtype = canonical(dtype)
        return self if dtype == self.dtype else Cast(dtype, self)

    def walk(self) -> Iterator[Expr]:
        """Each part once, operands first."""
        seen: set[int] = set()

        def visit(part: Expr) -> Iterator[Expr]:
            if id(part) not in seen:
                seen.add(id(part))
                for operand in part.operands:
                    yield from visit(operand)
                yield part

        return visit(self)


class ConstExpr(Expr):
    """`value` is as it was given: it is rounded to the type where it is used."""

    def __init__(self, dtype: str, value: Any) -> None:
        self.dtype = dtype
        self.value = value

    def astype(self, dtype: str) -> Expr:
        return const(self.value, dtype)

    def __hash__(self) -> int:
        return hash(self.value)

    def __bool__(self) -> bool:
        return bool(self.value)

    def __int__(self) -> int:
        return int(self.value)

    def __float__(self) -> float:
        return float(self.value)

    def __repr__(self) -> str:
        return repr(self.value)


class IntImm(ConstExpr):
    def __index__(self) -> int:
        return int(self.value)


class UIntImm(IntImm):
    pass


class FloatImm(ConstExpr):
    pass


class StringImm(str):
    @property
    def value(self) -> str:
        return str(self)


class Var(Expr):
    """A value that a device learns at launch. `stand_in` is a dimension's size for a case that only builds."""

    def __init__(self, name: str, dtype: str = "int32", stand_in: int = 1, made_by: str = "tvm.var") -> None:
        self.name = name
        self.dtype = canonical(dtype)
        self.stand_in = stand_in
        self.made_by = made_by

    def __repr__(self) -> str:
        return self.name


class IterVar(Var):
    """An index that runs over `extent` values from `start`."""

    def __init__(self, name: str, start: int, extent: int) -> None:
        super().__init__(name)
        self.start = start
        self.extent = extent

    @property
    def var(self) -> IterVar:
        return self


class Call(Expr):
    def __init__(self, name: str, dtype: str, *operands: Expr) -> None:
        self.name = name
        self.dtype = dtype
        self.operands = operands

    def __bool__(self) -> bool:
        # `dimension == 1` and `dimension in shape` must answer for a dimension that is not known.
        if self.name in ("eq", "ne"):
            return (self.operands[0] is self.operands[1]) == (self.name == "eq")
        return super().__bool__()

    def __repr__(self) -> str:
        return f"{self.name}({', '.join(map(repr, self.operands))})"


class Cast(Expr):
    """`rounding` says how a float becomes a whole number. Without it, a cast to an integer truncates."""

    def __init__(self, dtype: str, value: Any, rounding: str = "") -> None:
        self.dtype = canonical(dtype)
        self.operands = (convert(value),)
        self.rounding = rounding


class Select(Expr):
    def __init__(self, condition: Any, true_value: Any, false_value: Any) -> None:
        self.operands = (convert(condition), *_of_one_type(true_value, false_value))
        self.dtype = self.operands[1].dtype


class Load(Expr):
    def __init__(self, tensor: Tensor, indices: Sequence[Any]) -> None:
        self.tensor = tensor
        self.dtype = tensor.dtype
        self.operands = tuple(map(convert, indices))


class Reduce(Expr):
    """`name` is the binary operation that joins two elements, or "bit", which packs eight truths into a byte."""

    def __init__(self, name: str, source: Expr, axes: Sequence[IterVar]) -> None:
        self.name = name
        self.dtype = "uint8" if name == "bit" else source.dtype
        self.operands = (source,)
        self.axes = tuple(axes)


def _python_number(value: Any) -> Any:
    """NumPy's scalars and its arrays of one element become Python's numbers."""
    return value.item() if getattr(value, "size", None) == 1 and hasattr(value, "item") else value


def is_scalar(value: object) -> bool:
    return isinstance(value, Expr) or isinstance(_python_number(value), numbers.Real)


def const(value: Any, dtype: str | None = None) -> ConstExpr:
    number = value.value if isinstance(value, ConstExpr) else _python_number(value)
    if not isinstance(number, numbers.Real):
        raise RuntimeError(f"A constant must be a number, not {type(value).__name__}.")
    if dtype is None:
        dtype = getattr(value, "dtype", None) or _type_of_number(number)
    dtype = canonical(dtype)
    if is_float(dtype):
        return FloatImm(dtype, float(number))
    whole = int(bool(number)) if is_truth(dtype) else int(number)
    return IntImm(dtype, whole) if dtype.startswith("int") else UIntImm(dtype, whole)


def _type_of_number(number: Any) -> str:
    if isinstance(number, bool):
        return "bool"
    if isinstance(number, int):
        return "int32" if -(2**31) <= number < 2**31 else "int64"
    return "float32"


def convert(value: Any) -> Expr:
    return value if isinstance(value, Expr) else const(value)


def _of_one_type(left: Any, right: Any) -> tuple[Expr, Expr]:
    first, second = convert(left), convert(right)
    dtype = wider(first.dtype, second.dtype)
    # A bare number takes the other operand's type, unless that would drop its fraction.
    for number, other in ((left, second), (right, first)):
        if not isinstance(number, Expr) and is_float(other.dtype):
            dtype = other.dtype
    return first.astype(dtype), second.astype(dtype)


def binary(name: str, left: Any, right: Any) -> Expr:
    first, second = _of_one_type(left, right)
    dtype = "bool" if name in COMPARISONS else first.dtype
    if isinstance(first, ConstExpr) and isinstance(second, ConstExpr):
        if name in _FOLDS:
            return const(_FOLDS[name](first.value, second.value), dtype)
        if name == "div":
            return const(first.value / second.value, dtype)
    return Call(name, dtype, first, second)


def extent_of(dimension: Any) -> int:
    """A dimension as a number, with stand-ins for what is not known."""
    part = convert(dimension)
    if isinstance(part, ConstExpr):
        return int(part)
    if isinstance(part, Var):
        return part.stand_in
    values = [extent_of(operand) for operand in part.operands]
    if isinstance(part, Cast):
        return values[0]
    if isinstance(part, Select):
        return values[1] if values[0] else values[2]
    if isinstance(part, Call) and part.name in (*_FOLDS, "div"):
        return int(_FOLDS.get(part.name, operator.floordiv)(*values))
    raise RuntimeError(f"{dimension!r} cannot be a dimension.")


def EQ(left: Any, right: Any) -> Expr:
    return binary("eq", left, right)


def NE(left: Any, right: Any) -> Expr:
    return binary("ne", left, right)


PrimExpr = Expr

__getattr__ = missing_members("tvm.expr")
