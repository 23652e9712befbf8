"""`te.platform.fusion_manager`. An operator under test is compiled alone, so nothing is fused."""

from __future__ import annotations

import sys
from typing import Any, Callable, TypeVar

from oplab_classic.session import missing_members

__all__ = ["get_build_cfg", "register"]

Function = TypeVar("Function")


def register(register_name: str) -> Callable[[Function], Function]:
    return lambda function: function


def get_build_cfg() -> str:
    return "enable"


#: Operators reach the functions both through the module and through its one object.
fusion_manager: Any = sys.modules[__name__]

__getattr__ = missing_members("te.platform.fusion_manager")
