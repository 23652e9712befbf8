"""Checks and shape arithmetic. Their functions are members of this package too."""

from typing import Any

from oplab_classic.module_names import lazy_members

from . import para_check, shape_util

__all__ = [*para_check.__all__, *shape_util.__all__]
_module_or_missing = lazy_members(__name__)


def __getattr__(name: str) -> Any:
    for module in (para_check, shape_util):
        if not name.startswith("_") and name in vars(module):
            return vars(module)[name]
    return _module_or_missing(name)
