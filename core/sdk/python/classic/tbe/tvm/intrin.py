"""The functions of scalar expressions."""

from __future__ import annotations

import functools
from typing import Any, Callable

from oplab_classic.session import UnsupportedApi, missing_members

from .dtypes import BITS, canonical, is_float
from .expr import Call, ConstExpr, Expr, IterVar, Reduce, Select, Var, binary, const, convert, extent_of

_LARGEST_FLOATS = {
    "float16": 65504.0,
    "bfloat16": float.fromhex("0x1.fep127"),
    "float32": float.fromhex("0x1.fffffep127"),
    "float64": float.fromhex("0x1.fffffffffffffp1023"),
}


def _unary(name: str) -> Callable[[Any], Expr]:
    def function(x: Any) -> Expr:
        operand = convert(x)
        return Call(name, operand.dtype, operand)

    return function


def _binary(name: str) -> Callable[[Any, Any], Expr]:
    return functools.partial(binary, name)


def _are_axes(second: Any, first: Any) -> bool:
    """Tells `max(x[k], k)`, a reduction, from `max(a, b)` and from `max(0, k)`."""
    if isinstance(second, _ReduceAxis):
        return isinstance(first, Expr) and not isinstance(first, (Var, ConstExpr))
    return isinstance(second, (list, tuple))


def _reducer(name: str) -> Callable[..., Expr]:
    def function(expr: Any, *others: Any, axis: Any = None, where: Any = None) -> Expr:
        if where is not None:
            raise UnsupportedApi("tvm reductions with where=")
        if axis is None and not _are_axes(others[0], expr):
            joined: Expr = functools.reduce(_binary(name), others, expr)
            return joined
        axes = others[0] if axis is None else axis
        return Reduce(name, convert(expr), axes if isinstance(axes, (list, tuple)) else [axes])

    return function


class _ReduceAxis(IterVar):
    pass


def reduce_axis(dom: Any, name: str = "rv") -> IterVar:
    start, end = map(extent_of, dom)
    axis = _ReduceAxis(name, start, end - start)
    # As operands, the bounds show a kernel whether they are known.
    axis.operands = tuple(map(convert, dom))
    return axis


def var(name: str = "tindex", dtype: str = "int32") -> Var:
    return Var(name, dtype)


def select(condition: Any, true_value: Any, false_value: Any = None) -> Expr:
    if false_value is None:
        raise UnsupportedApi("tvm.select with one value")
    choice = Select(condition, true_value, false_value)
    known = choice.operands[0]
    return choice.operands[1 if known else 2] if isinstance(known, ConstExpr) else choice


def all(*conditions: Any) -> Expr:
    return functools.reduce(_binary("and"), map(convert, conditions))


def any(*conditions: Any) -> Expr:
    return functools.reduce(_binary("or"), map(convert, conditions))


def max_value(dtype: str) -> ConstExpr:
    dtype = canonical(dtype)
    if is_float(dtype):
        return const(_LARGEST_FLOATS[dtype], dtype)
    return const(2 ** (BITS[dtype] - dtype.startswith("int")) - 1, dtype)


def min_value(dtype: str) -> ConstExpr:
    largest = max_value(dtype)
    if is_float(largest.dtype):
        return const(-largest.value, dtype)
    return const(-largest.value - 1 if largest.dtype.startswith("int") else 0, dtype)


exp, log, sqrt, rsqrt, abs, relu = map(_unary, ("exp", "log", "sqrt", "rsqrt", "abs", "relu"))
floor, ceil, round, trunc = map(_unary, ("floor", "ceil", "round", "trunc"))
div, floordiv, floormod, truncmod = map(_binary, ("div", "floordiv", "floormod", "truncmod"))
sum, prod, max, min = map(_reducer, ("add", "mul", "max", "min"))
if_then_else = select
indexdiv, indexmod, truncdiv = floordiv, floormod, div

__getattr__ = missing_members("tvm.intrin")
