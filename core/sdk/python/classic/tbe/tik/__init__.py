"""A subset of TIK. An operator's calls record a program, which runs on the simulator."""

from types import SimpleNamespace as _Namespace
from typing import Any as _Any

from oplab_classic import session as _session

from ._expression import Expr, negate
from ._expression import all_of as all
from ._expression import any_of as any
from ._memory import GM as scope_gm
from ._memory import L0A as scope_ca
from ._memory import L0B as scope_cb
from ._memory import L0C as scope_cc
from ._memory import L1 as scope_cbuf
from ._memory import UB as scope_ubuf
from ._profile import Dprofile
from ._scalar import InputScalar, Scalar, ScalarArray
from ._tensor import Tensor
from ._tik import Tik

__all__ = [
    "Dprofile",
    "Expr",
    "InputScalar",
    "Scalar",
    "ScalarArray",
    "Tensor",
    "Tik",
    "all",
    "any",
    "negate",
    "scope_ca",
    "scope_cb",
    "scope_cbuf",
    "scope_cc",
    "scope_gm",
    "scope_ubuf",
]

# CANN's own helpers tell values apart by these paths, and TIK's versions by which of them there are.
api = _Namespace(
    tik_scalar=_Namespace(Scalar=Scalar, InputScalar=InputScalar), tik_tensor=_Namespace(Tensor=Tensor)
)
tik_lib = _Namespace(tik_expr=_Namespace(Expr=Expr))


def __getattr__(name: str) -> _Any:
    if name == "ir_builder_lib":
        raise AttributeError(name)
    return _session.missing_members("tbe.tik")(name)
