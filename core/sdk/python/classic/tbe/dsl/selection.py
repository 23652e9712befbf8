"""Comparing and selecting.

An operator of static shapes has its operands converted to a type that the SoC compares, and packs bits into
uint8. One of dynamic shapes must convert them itself, and has "uint1" for bits.
"""

from __future__ import annotations

from typing import Any

from ..tvm import intrin
from ..tvm.expr import COMPARISONS, Call, Expr, Reduce, Select, binary
from ..tvm.tensor import Tensor
from .base.operation import in_dynamic
from .casts import as_type_of, cast_to
from .checks import require_choice, require_one_shape, require_one_type, require_tensors, require_type, scalar_of
from .nodes import elementwise, node


def _tensors(*values: Any) -> list[Tensor]:
    return [value for value in values if isinstance(value, Tensor)]


def _alike(call: str, values: list[Any], dtype: str, only_float16: bool = False) -> list[Any]:
    """Tensors and scalars in one type that the call takes. With no tensor among them, that is `dtype`."""
    if tensors := _tensors(*values):
        require_tensors(call, *tensors)
        require_one_shape(call, *tensors)
        if in_dynamic():
            require_type(call, tensors[0].dtype)
        else:
            converted = {x: cast_to(x, "float16") if only_float16 else as_type_of(call, x) for x in tensors}
            values = [converted[value] if isinstance(value, Tensor) else value for value in values]
        require_one_type(call, *_tensors(*values))
        dtype = _tensors(*values)[0].dtype
    return [value if isinstance(value, Tensor) else scalar_of(call, value, dtype) for value in values]


def _element(value: Any, *at: Any) -> Any:
    return value(*at) if isinstance(value, Tensor) else value


def vcmp(lhs: Tensor, rhs: Any, operation: str = "lt", mode: str = "bool") -> Tensor:
    require_tensors("vcmp", lhs)
    require_one_type("vcmp", *_tensors(lhs, rhs))
    require_choice("vcmp", operation, COMPARISONS)
    require_choice("vcmp", mode, ("bool", "bit"))
    packs = mode == "bit" and not in_dynamic()
    if packs and lhs.extents[-1] % 8:
        raise RuntimeError(f"vcmp in bit mode needs a last dimension that 8 divides, but the shape is {lhs.shape}.")
    left, right = _alike("vcmp", [lhs, rhs], lhs.dtype, only_float16=packs)
    tag = f"elewise_binary_vcmpv_{operation}"
    if not packs:
        dtype = "uint1" if mode == "bit" else "bool"
        return elementwise(tag, lambda x, y: Call(operation, dtype, x, y), left, right)

    def byte(*at: Expr) -> Expr:
        bit = intrin.reduce_axis((0, 8))
        element = (*at[:-1], at[-1] * 8 + bit)
        return Reduce("bit", binary(operation, left(*element), _element(right, *element)), [bit])

    return node(tag, [*lhs.shape[:-1], lhs.shape[-1] // 8], byte)


def vsel(condition: Tensor, lhs: Any, rhs: Any) -> Tensor:
    require_tensors("vsel", condition)
    require_choice("vsel", condition.dtype, ("bool", "uint1" if in_dynamic() else "uint8"))
    packed = condition.dtype == "uint8"
    choices = _alike("vsel", [lhs, rhs], "float16", only_float16=packed)

    def truth(*at: Expr) -> Expr:
        return Call("bit", "bool", condition(*at[:-1], at[-1] // 8), at[-1] % 8) if packed else condition(*at)

    shape = [*condition.shape[:-1], condition.shape[-1] * 8] if packed else condition.shape
    result = node("elewise_multiple_sel", shape, lambda *at: _select(truth(*at), choices, at))
    given = _tensors(lhs, rhs)
    require_one_shape("vsel", result, *given)
    return cast_to(result, given[0].dtype) if given else result


def _select(condition: Expr, choices: list[Any], at: tuple[Expr, ...]) -> Expr:
    return Select(condition, *(_element(choice, *at) for choice in choices))


def vcmpsel(lhs: Tensor, rhs: Any = None, operation: str = "lt", slhs: Any = None, srhs: Any = None) -> Tensor:
    require_tensors("vcmpsel", lhs)
    require_choice("vcmpsel", operation, COMPARISONS)
    rhs = 2.0 if rhs is None else rhs
    slhs = lhs if slhs is None else slhs
    if srhs is None:
        srhs = rhs if isinstance(rhs, Tensor) else 0.0
    require_one_type("vcmpsel", *_tensors(lhs, rhs, slhs, srhs))
    return elementwise(
        f"elewise_binary_cmpsel_{operation}",
        lambda x, y, *choices: Select(binary(operation, x, y), *choices),
        *_alike("vcmpsel", [lhs, rhs, slhs, srhs], lhs.dtype),
    )
