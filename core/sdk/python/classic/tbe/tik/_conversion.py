"""Conversions between types, of vectors and of scalars."""

from __future__ import annotations

from typing import Any

from oplab_classic.session import UnsupportedApi

from . import _dtypes
from ._expression import code_as
from ._memory import UB
from ._recorder import Recorder, lanes, repeat_count, require_default, strided, vector_call
from ._scalar import Scalar
from ._tensor import Tensor, tensor_in

_MODES = {
    "": "None",
    "none": "None",
    "round": "Rint",
    "floor": "Floor",
    "ceil": "Ceil",
    "ceiling": "Ceil",
    "away-zero": "Round",
    "to-zero": "Trunc",
    "odd": "Odd",
}
_TARGETS = {
    "float16": ("int8", "uint8", "int16", "int32", "float32"),
    "float32": ("float16", "bfloat16", "int16", "int32", "int64", "float32"),
    "bfloat16": ("float32", "int32"),
    "int8": ("float16",),
    "uint8": ("float16",),
    "int16": ("float16", "float32"),
    "int32": ("float16", "float32", "int16", "int64"),
    "int64": ("int32", "float32"),
}


def _cast_mode(name: str, round_mode: Any, source: str, target: str) -> str:
    if round_mode not in _MODES:
        raise RuntimeError(f"{name}'s round_mode must be one of {list(_MODES)}, and it is {round_mode!r}.")
    if target not in _TARGETS.get(source, ()):
        if source in ("int16", "int32") and target in ("int8", "uint8"):
            raise UnsupportedApi(f"tbe.tik.Tik.{name} from {source} to {target}")
        raise RuntimeError(f"{name} cannot convert {source} to {target}.")
    needs_mode = _dtypes.is_float(source) and target in (source, "bfloat16", "int16", "int32", "int64")
    if needs_mode and _MODES[round_mode] == "None":
        raise RuntimeError(f"{name} needs a round_mode to convert {source} to {target}.")
    return f"CastMode::{_MODES[round_mode]}"


class Conversion(Recorder):
    def vconv(
        self,
        mask: Any,
        round_mode: str,
        dst: Any,
        src: Any,
        repeat_times: Any,
        dst_blk_stride: Any,
        src_blk_stride: Any,
        dst_rep_stride: Any,
        src_rep_stride: Any,
        deqscale: Any = None,
        ldst_high_half: bool = False,
        stride_unit: int = 0,
    ) -> None:
        require_default("vconv", "a stride_unit", stride_unit)
        require_default("vconv", "ldst_high_half", ldst_high_half)
        target, source = tensor_in(dst, "vconv's dst", UB).dtype, tensor_in(src, "vconv's src", UB).dtype
        call = vector_call(
            "Cast",
            lanes(mask, repeat_count(repeat_times), source, target),
            strided(dst, "dst", dst_blk_stride, dst_rep_stride),
            strided(src, "src", src_blk_stride, src_rep_stride),
            mode=_cast_mode("vconv", round_mode, source, target),
        )
        if (source, target) == ("int32", "float16"):
            if deqscale is None:
                raise RuntimeError("vconv needs a deqscale to convert int32 to float16.")
            if isinstance(deqscale, (Tensor, tuple, list)):
                raise UnsupportedApi("tbe.tik.Tik.vconv with more than one deqscale")
            call = f"setDeqScale({code_as(deqscale, 'float16')}); {call}"
        elif deqscale is not None and (source, target) == ("int32", "int16"):
            raise UnsupportedApi("tbe.tik.Tik.vconv to int16 with a deqscale")
        self._program.add(f"{call};")

    def vec_conv(
        self,
        mask: Any,
        round_mode: str,
        dst: Any,
        src: Any,
        repeat_times: Any,
        dst_rep_stride: Any,
        src_rep_stride: Any,
        deqscale: Any = None,
        ldst_high_half: bool = False,
    ) -> None:
        self.vconv(
            mask, round_mode, dst, src, repeat_times, 1, 1, dst_rep_stride, src_rep_stride, deqscale, ldst_high_half
        )

    def scalar_conv(self, round_mode: str, dst: Any, src: Any) -> None:
        if not isinstance(dst, Scalar) or not isinstance(src, Scalar):
            raise RuntimeError("scalar_conv's dst and src must be Scalars.")
        mode = _cast_mode("scalar_conv", round_mode, src.dtype, dst.dtype)
        self._program.add(f"{dst._code} = convert<{_dtypes.c_name(dst.dtype)}>({src._code}, {mode});")
