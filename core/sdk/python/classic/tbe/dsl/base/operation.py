"""What an operator of dynamic shapes records while it builds."""

from __future__ import annotations

import contextlib
import itertools
from collections.abc import Iterator, Sequence
from typing import Any

from oplab_classic import session

from ...tvm.expr import Var


class _Notes:
    def __init__(self) -> None:
        self._notes: dict[str, Any] = {}

    def add(self, key: str, value: Any) -> None:
        self._notes[key] = value

    def get(self, key: str, default: Any = None) -> Any:
        return self._notes.get(key, default)

    def __getattr__(self, member: str) -> Any:
        return session.missing_members(f"tbe.dsl.base.operation.{type(self).__name__}")(member)


class ComputeContext(_Notes):
    pass


class TeVar:
    def __init__(self, variable: Var, bound: Sequence[int | None] | None) -> None:
        self._variable = variable
        self._bound = bound

    def get_tvm_var(self) -> Var:
        return self._variable

    def get_name(self) -> str:
        return self._variable.name

    def get_bound(self) -> Sequence[int | None] | None:
        return self._bound


class OperatorContext(_Notes):
    def __init__(self) -> None:
        super().__init__()
        self.owner = session.current()
        self.node_numbers = itertools.count()
        self.compile_info: dict[str, Any] = {}
        self.variables: dict[str, TeVar] = {}
        self.open_computes: list[ComputeContext] = []
        #: From `classify` or `compute` to the `build` that follows.
        self.is_dynamic = False
        #: What was made up so that a case can build. A kernel that rests on it must not be given data.
        self.made_up = ""

    def get_mode(self) -> str:
        return "dynamic" if self.is_dynamic else "pre-static"

    def get_current_compute(self) -> ComputeContext | None:
        return self.open_computes[-1] if self.open_computes else None


_context = OperatorContext()


def get_context() -> OperatorContext:
    global _context
    if _context.owner is not session.current():
        _context = OperatorContext()
    return _context


def in_dynamic() -> bool:
    return get_context().is_dynamic


def get_op_mode() -> str:
    return get_context().get_mode()


@contextlib.contextmanager
def compute(_operator: Any = None) -> Iterator[ComputeContext]:
    context = get_context()
    context.is_dynamic = True
    context.open_computes.append(ComputeContext())
    try:
        yield context.open_computes[-1]
    finally:
        context.open_computes.pop()


def _variable(made_by: str, name: str, bound: Sequence[int | None] | None, dtype: str) -> Var:
    variable = Var(name, dtype, max(int(bound[0] or 1), 1) if bound else 1, made_by)
    get_context().variables[name] = TeVar(variable, bound)
    return variable


def var(name: str, bound: Sequence[int | None] | None = None, dtype: str = "int32", addition: Any = None) -> Var:
    return _variable("tbe.dsl.var", name, bound, dtype)


def var_attr(
    name: str, bound: Sequence[int | None] | None = None, dtype: str = "int32", addition: Any = None
) -> Var:
    return _variable("tbe.dsl.var_attr", name, bound, dtype)


def get_te_var(name: str) -> TeVar | None:
    return get_context().variables.get(name)


def add_compile_info(key: str, value: Any) -> None:
    get_context().compile_info[key] = value


def get_compile_info() -> dict[str, Any]:
    return get_context().compile_info


def add_build_arg(key: str, value: Any) -> None:
    """It steers the vendor's code generator, and changes no value."""


def add_exclude_bound_var(var_: Var) -> None:
    """It steers the vendor's code generator, and changes no value."""


var_inner = var
add_compile_info_inner = add_compile_info

__getattr__ = session.missing_members("tbe.dsl.base.operation")
