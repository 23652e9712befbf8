"""The classes of which a test file's `ut_case` is one."""

from oplab_classic.module_names import lazy_members

from .op_ut import BroadcastOpUT, ElementwiseOpUT, OpUT, ReduceOpUT

__all__ = ["BroadcastOpUT", "ElementwiseOpUT", "OpUT", "ReduceOpUT"]
__getattr__ = lazy_members(__name__)
