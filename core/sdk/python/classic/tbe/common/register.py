"""Decorators that announce an operator to the graph compiler. A test calls the function itself."""

from __future__ import annotations

from typing import Any, Callable, TypeVar

from oplab_classic.session import missing_members

__all__ = [
    "register_op_compute",
    "register_operator",
    "register_param_generalization",
    "register_tune_param_check_supported",
    "register_tune_space",
]

Function = TypeVar("Function")


def _unchanged(function: Function) -> Function:
    return function


def register_operator(
    op_type: str, pattern: Any = None, trans_bool_to_s8: bool = True
) -> Callable[[Function], Function]:
    return _unchanged


def register_op_compute(
    op_type: str, op_mode: str = "dynamic", support_fusion: bool = True, **_options: Any
) -> Callable[[Function], Function]:
    return _unchanged


def register_param_generalization(op_type: str) -> Callable[[Function], Function]:
    return _unchanged


register_tune_space = register_tune_param_check_supported = register_param_generalization

# In CANN this is a package, and operators import from its modules.
__path__: list[str] = []
__getattr__ = missing_members(__name__)
