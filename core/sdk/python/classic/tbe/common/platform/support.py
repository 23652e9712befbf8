"""Which calls and types a SoC has. Operators choose their algorithm by the answers."""

from __future__ import annotations

import re

from oplab_classic import session

# In the order in which they gained types: each has what those before it have.
_GENERATIONS = {
    "ascend310": 0,
    "ascend910": 1,
    "ascend310p": 2,
    "ascend310b": 3,
    "ascend910b": 3,
    "ascend910_93": 3,
}

_FLOATS = "float16 float32"
_NUMBERS = f"{_FLOATS} int32"
_WORDS = "int16 uint16 int32 uint32"
_MOVED = f"{_FLOATS} {_WORDS} int8 uint8"
_TO_INT32 = "float16 float32 f162s32 f322s32"
_WIDE_ROUNDING = "f322s64 s642f32 f322bf16 bf162s32"
_WIDE_CASTS = f"{_WIDE_ROUNDING} bf162f32 f322s16 s162f32 s322s16"
_CASTS = (
    "s82f16 s82u8 u82f16 u82s8 f162f32 f162s8 f162u8 f162s32 f322f16 f322s8 f322u8 f322s32 "
    "s322f16 s322s8 s322u8 s322f32"
)


def _modes(conversions: str, modes: str) -> str:
    return " ".join(conversion + mode for conversion in conversions.split() for mode in modes)


#: Names, and the types that each generation adds.
_Table = dict[str, tuple[str, ...]]

_DSL: _Table = {
    "vadd": (_NUMBERS, "int64 uint64", "int16"),
    "vsub vmul vmin vmax vadds vmuls vmins vmaxs": (_NUMBERS, "", "int16"),
    "vlrelu clip round_to": (_NUMBERS,),
    "sum reduce_sum reduce_max reduce_min reduce_prod tuple_sum inplace_add inplace_sub inplace_update": (
        _NUMBERS,
    ),
    "vdiv vabs vrec vsqrt vrsqrt vaxpy vmla vmadd vmaddrelu set_value": (_FLOATS,),
    "vmod vsel vcmpsel vlog vexp": ("float16", "float32"),
    "vcmp": ("float16", "float32 int64 uint64"),
    "vrelu": ("float16", "", "float32"),
    "vaddrelu vsubrelu": ("float16", "", "float32 int16"),
    "vnot vor vand": (_WORDS,),
    "vlogic": ("bool",),
    "ceil floor round": ("float16 f162s32", _TO_INT32, "", _WIDE_ROUNDING),
    "trunc round_half_up round_d": ("", _TO_INT32, "", _WIDE_ROUNDING),
    "cast_to": (_CASTS, "s322s64 s642s32", "f162s16 s162f16", _WIDE_CASTS),
    "broadcast": (_MOVED, "int64 uint64", "", "bfloat16"),
    "concat split transpose": (f"{_MOVED} int64 uint64 bool", "", "", "bfloat16"),
    "gather gather_nd slice": ("", f"{_MOVED} int64 uint64 bool", "", "bfloat16"),
}

_INSTRUCTIONS: _Table = {
    "vadd vsub vmul vmax vmin": (_NUMBERS, "", "int16"),
    "vadds vmuls": (_FLOATS, "", "int32 int16"),
    "vmaxs vmins": ("", "", f"{_NUMBERS} int16"),
    "vabs vrec vrsqrt vaxpy vmla vmadd vmaddrelu": (_FLOATS,),
    "vdiv vsqrt": ("", _FLOATS),
    "vexp vln vcadd vsel vcmp vcmpv reduce_add": ("float16", "float32"),
    "vcmax vcmin vcgmax vcgmin vcgadd vcpadd reduce_max reduce_min": ("float16", "", "float32"),
    "vrelu": ("float16", "", "float32 int32"),
    "vlrelu vcmpvs vaddrelu": ("", "", _FLOATS),
    "vand vor vnot": ("int16 uint16",),
    "vector_dup vdup": (f"{_FLOATS} {_WORDS}",),
    "vtranspose vtrans": ("float16 int16 uint16",),
    "vnchwconv vtrans_scatter": ("float16 int16 uint16 int8 uint8", "", "float32 int32 uint32"),
    "vreduce vgather": ("", "", f"{_FLOATS} {_WORDS}"),
    "vbi": ("", "", "float16", "float32"),
    "data_move tensor_mov": (f"{_MOVED} int64 uint64",),
    "set_atomic_add": ("", "float32", "float16 int16", "int32 int8 bfloat16"),
    "vgatherb vbrcb vcopy vreducev2": ("", "", "", f"{_FLOATS} {_WORDS}"),
    "vshl vshr": ("", "", "", _WORDS),
    "vbitsort32 vsort32 vmrgsort": ("", "", "", _FLOATS),
    "data_move_pad": ("", "", "", f"{_MOVED} bfloat16"),
    "fix_pipe_l0c2out fix_pipe_l0c2l1": ("", "", "", "f16 f32 s32"),
    "vconv": (
        f"f322f16 f162f32 f162s8 f162u8 s82f16 u82f16 s322f16 deq {_modes('f162s32', 'rfc')}",
        f"s322f32 f322f16o {_modes('f162s32 f322s32', 'rfcaz')} {_modes('f162s8 f162u8', 'fcaz')}",
        "s162f16 f162s16r s162s8 s162u8",
        "s162f32 s322s64 s642s32 s322s16 bf162f32 "
        + _modes("f322f32 f322f16 f322s64 f322s16 f162s16 f162s8 f162u8 s162f16 s322f32", "rfcaz")
        + " "
        + _modes("s642f32 f322bf16 bf162s32", "rfcaz"),
    ),
}
#: What the latest generation no longer has.
_WITHDRAWN: _Table = {
    "vextract vconcat viou vaadd vrpac vrpsort16 vmrgsort4 vbitsort": ("float16", "", "float32"),
    "v4dtrans vscatter vpadding": ("", "", _MOVED),
    "load3dv1 load2dv1 data_move_l12ub data_move_l0c2ub": ("float16 int8 uint8",),
}


def _types(table: _Table, name: str) -> list[str]:
    generation = _GENERATIONS[session.current().soc.family]
    gains = next((gains for names, gains in table.items() if name in names.split()), ())
    return " ".join(gains[: generation + 1]).split()


def _instruction_types(name: str) -> list[str]:
    name = re.sub(r"^vec_(?=reduce_)|_(eq|ne|lt|le|gt|ge)$", "", name).replace("vec_", "v")
    is_latest = _GENERATIONS[session.current().soc.family] == max(_GENERATIONS.values())
    return _types(_INSTRUCTIONS, name) or ([] if is_latest else _types(_WITHDRAWN, name))


def _has(types: list[str], dtype: str | None) -> bool:
    return dtype in types if dtype else bool(types)


def api_check_support(intrinsic: str, dtype: str | None = "") -> bool:
    """For "tbe.dsl.vexp", "te.lang.cce.vexp" or "tik.vexp"."""
    owner, _, name = intrinsic.rpartition(".")
    if owner == "tik":
        return _has(_instruction_types(name), dtype)
    return owner in ("tbe.dsl", "te.lang.cce") and _has(_types(_DSL, name), dtype)


def intrinsic_check_support(intrinsic: str, dtype: str | None = "") -> bool:
    """For "Intrinsic_vexp"."""
    prefix, _, name = intrinsic.partition("_")
    return prefix == "Intrinsic" and _has(_instruction_types(name), dtype)
