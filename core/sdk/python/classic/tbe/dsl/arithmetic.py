"""Element-wise arithmetic."""

from __future__ import annotations

import functools
from typing import Any, Callable

from ..tvm import intrin
from ..tvm.expr import Call, Expr, binary
from ..tvm.tensor import Tensor
from .casts import as_type_of, cast_to
from .checks import (
    require_choice,
    require_one_shape,
    require_one_type,
    require_operands,
    require_tensors,
    scalar_of,
)
from .nodes import elementwise


def _apply(name: str, tensor: Tensor) -> Tensor:
    return elementwise(f"elewise_single_{name}", lambda x: Call(name, x.dtype, x), tensor)


def _of_one(name: str) -> Callable[[Tensor], Tensor]:
    def function(raw_tensor: Tensor) -> Tensor:
        require_operands(f"v{name}", raw_tensor)
        return _apply(name, raw_tensor)

    return function


def _of_one_in_a_mode(name: str) -> Callable[..., Tensor]:
    def function(raw_tensor: Tensor, impl_mode: Any = "high_performance", priority_flag: Any = None) -> Tensor:
        """Both modes give the correctly rounded result."""
        return _of_one(name)(raw_tensor)

    return function


def _of_two(name: str) -> Callable[[Tensor, Tensor], Tensor]:
    def function(lhs: Tensor, rhs: Tensor) -> Tensor:
        require_operands(f"v{name}", lhs, rhs)
        return elementwise(f"elewise_binary_{name}", functools.partial(binary, name), lhs, rhs)

    return function


def _with_scalar(name: str) -> Callable[[Tensor, Any], Tensor]:
    def function(raw_tensor: Tensor, scalar: Any) -> Tensor:
        require_operands(f"v{name}s", raw_tensor)
        operand = scalar_of(f"v{name}s", scalar, raw_tensor.dtype)
        return elementwise(f"elewise_single_VS_{name}", functools.partial(binary, name), raw_tensor, operand)

    return function


vexp, vabs, vrelu, vnot = map(_of_one, ("exp", "abs", "relu", "not"))
vlog, vrec, vsqrt, vrsqrt = map(_of_one_in_a_mode, ("log", "rec", "sqrt", "rsqrt"))
vadd, vsub, vmul, vdiv, vmax, vmin, vand, vor = map(
    _of_two, ("add", "sub", "mul", "div", "max", "min", "and", "or")
)
vadds, vmuls, vmaxs, vmins = map(_with_scalar, ("add", "mul", "max", "min"))


def vmod(lhs: Tensor, rhs: Tensor) -> Tensor:
    """The remainder has the divisor's sign. It is worked out in float32, from the rounded quotient."""
    require_operands("vmod", lhs, rhs)
    wide = cast_to(lhs, "float32"), cast_to(rhs, "float32")
    return cast_to(elementwise("elewise_binary_mod", lambda x, y: x - intrin.floor(x / y) * y, *wide), lhs.dtype)


def _require_accumulator(call: str, accumulator: Tensor, *factors: Tensor) -> None:
    require_operands(call, *factors)
    require_tensors(call, accumulator)
    require_one_shape(call, accumulator, *factors)
    if (factors[0].dtype, accumulator.dtype) != ("float16", "float32"):
        require_one_type(call, accumulator, *factors)


def vaxpy(lhs: Tensor, rhs: Tensor, scalar: Any) -> Tensor:
    _require_accumulator("vaxpy", rhs, lhs)
    factor = scalar_of("vaxpy", scalar, rhs.dtype)
    return elementwise("elewise_binary_scalar_axpy", lambda x, y: x.astype(y.dtype) * factor + y, lhs, rhs)


def vmla(tensor_0: Tensor, tensor_1: Tensor, tensor_2: Tensor) -> Tensor:
    def formula(x: Expr, y: Expr, z: Expr) -> Any:
        return x.astype(z.dtype) * y.astype(z.dtype) + z

    _require_accumulator("vmla", tensor_2, tensor_0, tensor_1)
    return elementwise("elewise_multiple_mla", formula, tensor_0, tensor_1, tensor_2)


def vmadd(tensor_0: Tensor, tensor_1: Tensor, tensor_2: Tensor) -> Tensor:
    require_operands("vmadd", tensor_0, tensor_1, tensor_2)
    return elementwise("elewise_multiple_madd", lambda x, y, z: x * z + y, tensor_0, tensor_1, tensor_2)


def vmaddrelu(tensor_0: Tensor, tensor_1: Tensor, tensor_2: Tensor) -> Tensor:
    require_operands("vmaddrelu", tensor_0, tensor_1, tensor_2)
    return _apply("relu", vmadd(tensor_0, tensor_1, tensor_2))


def vaddrelu(lhs: Tensor, rhs: Tensor) -> Tensor:
    require_operands("vaddrelu", lhs, rhs)
    return _apply("relu", vadd(lhs, rhs))


def vsubrelu(lhs: Tensor, rhs: Tensor) -> Tensor:
    require_operands("vsubrelu", lhs, rhs)
    return _apply("relu", vsub(lhs, rhs))


def vlrelu(raw_tensor: Tensor, alpha: Any = 0) -> Tensor:
    require_operands("vlrelu", raw_tensor)
    slope = scalar_of("vlrelu", alpha, raw_tensor.dtype)
    return elementwise("elewise_single_lrelu", lambda x: intrin.max(x, 0) + intrin.min(x, 0) * slope, raw_tensor)


def clip(data: Tensor, max_value: Any, min_value: Any) -> Tensor:
    require_tensors("clip", data)
    return vmins(vmaxs(as_type_of("clip", data), min_value), max_value)


def vlogic(lhs: Tensor, rhs: Any = None, operation: str = "logic_and") -> Tensor:
    require_choice("vlogic", operation, ("logic_and", "logic_or", "logic_not"))
    name = operation.removeprefix("logic_")
    if name == "not":
        require_operands("vlogic", lhs)
        return _apply(name, lhs)
    require_operands("vlogic", lhs, rhs)
    return elementwise("elewise_binary_logic", functools.partial(binary, name), lhs, rhs)
