"""The vector instructions that work lane by lane. A short form, `vec_*`, is the long one with dense blocks."""

from __future__ import annotations

from typing import Any, Callable

from ._dtypes import FLOATS
from ._recorder import (
    Recorder,
    lanes,
    repeat_count,
    require_default,
    scalar_bits,
    shared_dtype,
    strided,
    vector_call,
)

Method = Callable[..., None]

_SIGNED = (*FLOATS, "int16", "int32")
_WORDS = ("int16", "uint16")
_INTEGERS = (*_WORDS, "int32", "uint32")


def _unary(name: str, opcode: str, dtypes: tuple[str, ...] = FLOATS) -> tuple[Method, Method]:
    def long_form(
        self: Recorder,
        mask: Any,
        dst: Any,
        src: Any,
        repeat_times: Any,
        dst_blk_stride: Any,
        src_blk_stride: Any,
        dst_rep_stride: Any,
        src_rep_stride: Any,
        stride_unit: int = 0,
        mask_mode: str = "normal",
    ) -> None:
        require_default(name, "a stride_unit", stride_unit)
        dtype = shared_dtype(name, dtypes, dst=dst, src=src)
        call = vector_call(
            opcode,
            lanes(mask, repeat_count(repeat_times), dtype, mask_mode=mask_mode),
            strided(dst, "dst", dst_blk_stride, dst_rep_stride),
            strided(src, "src", src_blk_stride, src_rep_stride),
        )
        self._add_masked(call, mask_mode)

    def short_form(
        self: Recorder, mask: Any, dst: Any, src: Any, repeat_times: Any, dst_rep_stride: Any, src_rep_stride: Any
    ) -> None:
        long_form(self, mask, dst, src, repeat_times, 1, 1, dst_rep_stride, src_rep_stride)

    return long_form, short_form


def _refined(name: str, opcode: str) -> Method:
    """The simulator's own result is already correctly rounded, so the work tensor is left alone."""
    plain = _unary(name, opcode)[1]

    def method(
        self: Recorder,
        mask: Any,
        dst: Any,
        src: Any,
        work_tensor: Any,
        repeat_times: Any,
        dst_rep_stride: Any,
        src_rep_stride: Any,
    ) -> None:
        shared_dtype(name, FLOATS, work_tensor=work_tensor)
        plain(self, mask, dst, src, repeat_times, dst_rep_stride, src_rep_stride)

    return method


def _operand_dtypes(name: str, dtypes: tuple[str, ...], widens: bool, dst: Any, **sources: Any) -> tuple[str, str]:
    """Of the destination and the sources. An instruction that widens may sum float16 into float32."""
    source = shared_dtype(name, dtypes, **sources)
    return shared_dtype(name, (source, "float32") if widens else (source,), dst=dst), source


def _binary(name: str, opcode: str, dtypes: tuple[str, ...] = FLOATS) -> tuple[Method, Method]:
    def long_form(
        self: Recorder,
        mask: Any,
        dst: Any,
        src0: Any,
        src1: Any,
        repeat_times: Any,
        dst_blk_stride: Any,
        src0_blk_stride: Any,
        src1_blk_stride: Any,
        dst_rep_stride: Any,
        src0_rep_stride: Any,
        src1_rep_stride: Any,
        stride_unit: int = 0,
        mask_mode: str = "normal",
    ) -> None:
        require_default(name, "a stride_unit", stride_unit)
        found = _operand_dtypes(name, dtypes, opcode == "MulAddDst", dst, src0=src0, src1=src1)
        call = vector_call(
            opcode,
            lanes(mask, repeat_count(repeat_times), *found, mask_mode=mask_mode),
            strided(dst, "dst", dst_blk_stride, dst_rep_stride, 255),
            strided(src0, "src0", src0_blk_stride, src0_rep_stride, 255),
            strided(src1, "src1", src1_blk_stride, src1_rep_stride, 255),
        )
        self._add_masked(call, mask_mode)

    def short_form(
        self: Recorder,
        mask: Any,
        dst: Any,
        src0: Any,
        src1: Any,
        repeat_times: Any,
        dst_rep_stride: Any,
        src0_rep_stride: Any,
        src1_rep_stride: Any,
    ) -> None:
        long_form(
            self, mask, dst, src0, src1, repeat_times, 1, 1, 1, dst_rep_stride, src0_rep_stride, src1_rep_stride
        )

    return long_form, short_form


def _with_scalar(
    name: str, opcode: str, dtypes: tuple[str, ...] = FLOATS, is_recent: bool = False
) -> tuple[Method, Method]:
    def long_form(
        self: Recorder,
        mask: Any,
        dst: Any,
        src: Any,
        scalar: Any,
        repeat_times: Any,
        dst_blk_stride: Any,
        src_blk_stride: Any,
        dst_rep_stride: Any,
        src_rep_stride: Any,
        stride_unit: int = 0,
        mask_mode: str = "normal",
        round_en: bool = False,
    ) -> None:
        if is_recent:
            self._require_later_generation(name)
        require_default(name, "a stride_unit", stride_unit)
        found = _operand_dtypes(name, dtypes, opcode == "Axpy", dst, src=src)
        call = vector_call(
            opcode,
            lanes(mask, repeat_count(repeat_times), *found, mask_mode=mask_mode),
            strided(dst, "dst", dst_blk_stride, dst_rep_stride),
            strided(src, "src", src_blk_stride, src_rep_stride),
            mode=str(int(round_en)),
            scalar=scalar_bits(name, scalar, found[1]),
        )
        self._add_masked(call, mask_mode)

    def short_form(
        self: Recorder,
        mask: Any,
        dst: Any,
        src: Any,
        scalar: Any,
        repeat_times: Any,
        dst_rep_stride: Any,
        src_rep_stride: Any,
        mask_mode: str = "normal",
    ) -> None:
        long_form(self, mask, dst, src, scalar, repeat_times, 1, 1, dst_rep_stride, src_rep_stride, 0, mask_mode)

    return long_form, short_form


class Arithmetic(Recorder):
    vabs, vec_abs = _unary("vabs", "Abs", (*FLOATS, "int16"))
    vexp, vec_exp = _unary("vexp", "Exp")
    vln, vec_ln = _unary("vln", "Ln")
    vnot, vec_not = _unary("vnot", "Not", _WORDS)
    vrec, vec_rec = _unary("vrec", "Reciprocal")
    vrelu, vec_relu = _unary("vrelu", "Relu", (*FLOATS, "int32"))
    vrsqrt, vec_rsqrt = _unary("vrsqrt", "Rsqrt")
    vsqrt = _unary("vsqrt", "Sqrt")[0]

    vec_ln_high_preci = _refined("vec_ln_high_preci", "Ln")
    vec_rec_high_preci = _refined("vec_rec_high_preci", "Reciprocal")
    vec_rsqrt_high_preci = _refined("vec_rsqrt_high_preci", "Rsqrt")

    vadd, vec_add = _binary("vadd", "Add", _SIGNED)
    vsub, vec_sub = _binary("vsub", "Sub", _SIGNED)
    vmul, vec_mul = _binary("vmul", "Mul", _SIGNED)
    vmax, vec_max = _binary("vmax", "Max", _SIGNED)
    vmin, vec_min = _binary("vmin", "Min", _SIGNED)
    vand, vec_and = _binary("vand", "And", _WORDS)
    vor, vec_or = _binary("vor", "Or", _WORDS)
    vdiv = _binary("vdiv", "Div")[0]
    vmla = _binary("vmla", "MulAddDst")[0]
    vmadd = _binary("vmadd", "FusedMulAdd")[0]
    vmaddrelu = _binary("vmaddrelu", "FusedMulAddRelu")[0]

    vadds, vec_adds = _with_scalar("vadds", "Adds", _SIGNED)
    vmuls, vec_muls = _with_scalar("vmuls", "Muls", _SIGNED)
    vaxpy, vec_axpy = _with_scalar("vaxpy", "Axpy")
    vmaxs = _with_scalar("vmaxs", "Maxs", _SIGNED, is_recent=True)[0]
    vmins = _with_scalar("vmins", "Mins", _SIGNED, is_recent=True)[0]
    vlrelu = _with_scalar("vlrelu", "LeakyRelu", is_recent=True)[0]
    vshl = _with_scalar("vshl", "ShiftLeft", _INTEGERS, is_recent=True)[0]
    vshr = _with_scalar("vshr", "ShiftRight", _INTEGERS, is_recent=True)[0]

    def vector_dup(
        self,
        mask: Any,
        dst: Any,
        scalar: Any,
        repeat_times: Any,
        dst_blk_stride: Any,
        dst_rep_stride: Any,
        stride_unit: int = 0,
        mask_mode: str = "normal",
    ) -> None:
        require_default("vector_dup", "a stride_unit", stride_unit)
        dtype = shared_dtype("vector_dup", (*FLOATS, "bfloat16", *_INTEGERS), dst=dst)
        call = vector_call(
            "Duplicate",
            lanes(mask, repeat_count(repeat_times), dtype, mask_mode=mask_mode),
            strided(dst, "dst", dst_blk_stride, dst_rep_stride),
            scalar=scalar_bits("vector_dup", scalar, dtype),
        )
        self._add_masked(call, mask_mode)

    def vec_dup(self, mask: Any, dst: Any, scalar: Any, repeat_times: Any, dst_rep_stride: Any) -> None:
        self.vector_dup(mask, dst, scalar, repeat_times, 1, dst_rep_stride)
