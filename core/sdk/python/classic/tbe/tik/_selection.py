"""Comparisons, which give a bit for each lane, and the selections that those bits steer."""

from __future__ import annotations

from typing import Any, Callable

from . import _dtypes
from ._dtypes import FLOATS
from ._memory import UB
from ._recorder import (
    NO_OPERAND,
    Recorder,
    lanes,
    repeat_count,
    require_default,
    scalar_bits,
    shared_dtype,
    strided,
    vector_call,
)
from ._tensor import Tensor, tensor_in

_COMPARABLE = (*FLOATS, "int32")
_REGISTER = "comparisonBits()"


class CompareMask:
    """Stands for the vector unit's one comparison register, so it holds the latest result."""


def _bits_in(tensor: Any, name: str) -> str:
    if _dtypes.is_float(tensor_in(tensor, name, UB).dtype):
        raise RuntimeError(f"{name} holds bits, so it must be a tensor of integers, and it is {tensor.dtype}.")
    operand: str = tensor._operand()
    return operand


def _lane_count(dtype: str) -> int:
    return _dtypes.REPEAT_BYTES // _dtypes.size_of(dtype)


def _comparisons(suffix: str, relation: str) -> tuple[Callable[..., Any], ...]:
    mode = f"CompareMode::{relation}"

    def to_register(self: Recorder, mask: Any, src0: Any, src1: Any, src0_stride: Any, src1_stride: Any) -> Any:
        dtype = shared_dtype(f"vcmp_{suffix}", FLOATS, src0=src0, src1=src1)
        sources = strided(src0, "src0", src0_stride, 0, 255), strided(src1, "src1", src1_stride, 0, 255)
        if not isinstance(mask, int) or mask != _lane_count(dtype):
            self._program.add(f"{vector_call('Duplicate', 'leading(8, 1)', _REGISTER)};")
        self._program.add(f"{vector_call('Compare', lanes(mask, '1', dtype), _REGISTER, *sources, mode=mode)};")
        return CompareMask()

    def long_form(
        self: Recorder,
        dst: Any,
        src0: Any,
        src1: Any,
        repeat_times: Any,
        src0_blk_stride: Any,
        src1_blk_stride: Any,
        src0_rep_stride: Any,
        src1_rep_stride: Any,
    ) -> None:
        dtype = shared_dtype(f"vcmpv_{suffix}", _COMPARABLE if suffix == "eq" else FLOATS, src0=src0, src1=src1)
        call = vector_call(
            "Compare",
            lanes(_lane_count(dtype), repeat_count(repeat_times), dtype),
            _bits_in(dst, f"vcmpv_{suffix}'s dst"),
            strided(src0, "src0", src0_blk_stride, src0_rep_stride, 255),
            strided(src1, "src1", src1_blk_stride, src1_rep_stride, 255),
            mode=mode,
        )
        self._program.add(f"{call};")

    def short_form(
        self: Recorder,
        dst: Any,
        src0: Any,
        src1: Any,
        repeat_times: Any,
        src0_rep_stride: Any,
        src1_rep_stride: Any,
    ) -> None:
        long_form(self, dst, src0, src1, repeat_times, 1, 1, src0_rep_stride, src1_rep_stride)

    def with_scalar(
        self: Recorder, dst: Any, src: Any, scalar: Any, repeat_times: Any, src_blk_stride: Any, src_rep_stride: Any
    ) -> None:
        name = f"vcmpvs_{suffix}"
        self._require_later_generation(name)
        dtype = shared_dtype(name, _COMPARABLE if suffix == "eq" else FLOATS, src=src)
        call = vector_call(
            "CompareScalar",
            lanes(_lane_count(dtype), repeat_count(repeat_times), dtype),
            _bits_in(dst, f"{name}'s dst"),
            strided(src, "src", src_blk_stride, src_rep_stride),
            mode=mode,
            scalar=scalar_bits(name, scalar, dtype),
        )
        self._program.add(f"{call};")

    return to_register, long_form, short_form, with_scalar


class Selection(Recorder):
    vcmp_lt, vcmpv_lt, vec_cmpv_lt, vcmpvs_lt = _comparisons("lt", "Less")
    vcmp_le, vcmpv_le, vec_cmpv_le, vcmpvs_le = _comparisons("le", "LessEqual")
    vcmp_gt, vcmpv_gt, vec_cmpv_gt, vcmpvs_gt = _comparisons("gt", "Greater")
    vcmp_ge, vcmpv_ge, vec_cmpv_ge, vcmpvs_ge = _comparisons("ge", "GreaterEqual")
    vcmp_eq, vcmpv_eq, vec_cmpv_eq, vcmpvs_eq = _comparisons("eq", "Equal")
    vcmp_ne, vcmpv_ne, vec_cmpv_ne, vcmpvs_ne = _comparisons("ne", "NotEqual")

    def mov_tensor_to_cmpmask(self, src: Any) -> CompareMask:
        self._program.add(f"moveBits(Opcode::SetCmpMask, {_REGISTER}, {_bits_in(src, 'The mask')});")
        return CompareMask()

    def mov_cmpmask_to_tensor(self, dst: Any, src_cmpmask: Any) -> None:
        if not isinstance(src_cmpmask, CompareMask):
            raise RuntimeError("src_cmpmask must come from a vcmp or from mov_tensor_to_cmpmask.")
        self._program.add(f"moveBits(Opcode::GetCmpMask, {_bits_in(dst, 'The mask')}, {_REGISTER});")

    def vsel(
        self,
        mask: Any,
        mode: int,
        dst: Any,
        sel: Any,
        src0: Any,
        src1: Any,
        repeat_times: Any,
        dst_blk_stride: Any,
        src0_blk_stride: Any,
        src1_blk_stride: Any,
        dst_rep_stride: Any = 0,
        src0_rep_stride: Any = 0,
        src1_rep_stride: Any = 0,
        stride_unit: int = 0,
    ) -> None:
        """Mode 0 uses the same bits in each repeat. Modes 1, whose src1 is a scalar, and 2 go on through them."""
        require_default("vsel", "a stride_unit", stride_unit)
        if mode not in (0, 1, 2):
            raise RuntimeError(f"vsel's mode must be 0, 1 or 2, and it is {mode!r}.")
        if mode != 0:
            self._require_later_generation(f"vsel in mode {mode}")
        elif isinstance(sel, Tensor):
            self.mov_tensor_to_cmpmask(sel)
        elif not isinstance(sel, CompareMask):
            raise RuntimeError("vsel's sel must be a Tensor, or come from a vcmp or from mov_tensor_to_cmpmask.")
        dtype = shared_dtype("vsel", FLOATS, dst=dst, src0=src0, **({} if mode == 1 else {"src1": src1}))
        call = vector_call(
            "Select",
            lanes(mask, repeat_count(repeat_times), dtype),
            strided(dst, "dst", dst_blk_stride, dst_rep_stride, 255),
            strided(src0, "src0", src0_blk_stride, src0_rep_stride, 255),
            NO_OPERAND if mode == 1 else strided(src1, "src1", src1_blk_stride, src1_rep_stride, 255),
            mode=str(mode),
            selector=_REGISTER if mode == 0 else _bits_in(sel, "vsel's sel"),
            scalar=scalar_bits("vsel", src1, dtype) if mode == 1 else "0",
        )
        self._program.add(f"{call};")

    def vec_sel(
        self,
        mask: Any,
        mode: int,
        dst: Any,
        sel: Any,
        src0: Any,
        src1: Any,
        repeat_times: Any,
        dst_rep_stride: Any = 0,
        src0_rep_stride: Any = 0,
        src1_rep_stride: Any = 0,
    ) -> None:
        self.vsel(
            mask,
            mode,
            dst,
            sel,
            src0,
            src1,
            repeat_times,
            1,
            1,
            1,
            dst_rep_stride,
            src0_rep_stride,
            src1_rep_stride,
        )
