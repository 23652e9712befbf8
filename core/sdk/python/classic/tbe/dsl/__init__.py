"""The TBE DSL. Its calls build a graph, which NumPy evaluates: see docs/tbe-dsl.md."""

from oplab_classic.session import missing_members

from . import auto_cast as auto_cast
from .arithmetic import (
    clip,
    vabs,
    vadd,
    vaddrelu,
    vadds,
    vand,
    vaxpy,
    vdiv,
    vexp,
    vlog,
    vlogic,
    vlrelu,
    vmadd,
    vmaddrelu,
    vmax,
    vmaxs,
    vmin,
    vmins,
    vmla,
    vmod,
    vmul,
    vmuls,
    vnot,
    vor,
    vrec,
    vrelu,
    vrsqrt,
    vsqrt,
    vsub,
    vsubrelu,
)
from .arrangement import (
    broadcast,
    concat,
    gather,
    gather_nd,
    inplace_add,
    inplace_sub,
    inplace_update,
    set_value,
    slice,
    split,
    transpose,
)
from .base.operation import add_build_arg, add_compile_info, add_exclude_bound_var, compute, var, var_attr
from .casts import cast_to, cast_to_round, ceil, floor, round, round_half_up, trunc
from .dynamic_shapes import classify, variable_shape
from .kernel import auto_schedule, build
from .reductions import reduce_max, reduce_min, reduce_prod, reduce_sum, tuple_sum
from .selection import vcmp, vcmpsel, vsel

# The spellings of te.lang.cce. Those of its calls that also behave differently are in auto_cast.
sum = reduce_sum
cce_build_code = build
round_to = clip
round_d = round_half_up
split_compute_com = split

__all__ = [
    "add_build_arg",
    "add_compile_info",
    "add_exclude_bound_var",
    "auto_schedule",
    "broadcast",
    "build",
    "cast_to",
    "cast_to_round",
    "cce_build_code",
    "ceil",
    "classify",
    "clip",
    "compute",
    "concat",
    "floor",
    "gather",
    "gather_nd",
    "inplace_add",
    "inplace_sub",
    "inplace_update",
    "reduce_max",
    "reduce_min",
    "reduce_prod",
    "reduce_sum",
    "round",
    "round_d",
    "round_half_up",
    "round_to",
    "set_value",
    "slice",
    "split",
    "split_compute_com",
    "sum",
    "transpose",
    "trunc",
    "tuple_sum",
    "vabs",
    "vadd",
    "vaddrelu",
    "vadds",
    "vand",
    "var",
    "var_attr",
    "variable_shape",
    "vaxpy",
    "vcmp",
    "vcmpsel",
    "vdiv",
    "vexp",
    "vlog",
    "vlogic",
    "vlrelu",
    "vmadd",
    "vmaddrelu",
    "vmax",
    "vmaxs",
    "vmin",
    "vmins",
    "vmla",
    "vmod",
    "vmul",
    "vmuls",
    "vnot",
    "vor",
    "vrec",
    "vrelu",
    "vrsqrt",
    "vsel",
    "vsqrt",
    "vsub",
    "vsubrelu",
]

__getattr__ = missing_members("tbe.dsl")
