"""The context in which an operator is compiled."""

from oplab_classic.module_names import lazy_members

from .op_context import OpContext, get_context, get_op_mode, in_dynamic
from .op_info import OpInfo

__all__ = [
    "OpContext",
    "OpInfo",
    "get_context",
    "get_op_mode",
    "in_dynamic",
]
__getattr__ = lazy_members(__name__)
