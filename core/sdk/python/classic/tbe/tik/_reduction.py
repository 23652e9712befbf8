"""Sums, maxima and minima of pairs, blocks, repeats and whole tensors."""

from __future__ import annotations

from typing import Any, Callable

from ._dtypes import FLOATS
from ._expression import ranged
from ._recorder import NO_OPERAND, Recorder, lanes, repeat_count, require_default, shared_dtype
from ._tensor import Tensor


def _source(src: Tensor, block_stride: Any, repeat_stride: Any) -> str:
    return src._operand(
        ranged(block_stride, "src_blk_stride", 0, 65535), ranged(repeat_stride, "src_rep_stride", 0, 65535)
    )


def _of_each_repeat(name: str, opcode: str, layout: str = "Value") -> Callable[..., None]:
    def method(
        self: Recorder,
        mask: Any,
        dst: Any,
        src: Any,
        repeat_times: Any,
        dst_rep_stride: Any,
        src_blk_stride: Any,
        src_rep_stride: Any,
        stride_unit: int = 0,
        maxmin_cnt_index: Any = None,
        mask_mode: str = "normal",
    ) -> None:
        require_default(name, "a stride_unit", stride_unit)
        require_default(name, "maxmin_cnt_index", maxmin_cnt_index, None)
        active = lanes(mask, "0", shared_dtype(name, FLOATS, dst=dst, src=src), mask_mode=mask_mode)
        results = dst._operand("1", ranged(dst_rep_stride, "dst_rep_stride", 0, 65535))
        self._add_masked(
            f"reduceLanes(Opcode::{opcode}, {active}, {repeat_count(repeat_times)}, {results}, "
            f"{_source(src, src_blk_stride, src_rep_stride)}, {NO_OPERAND}, ReduceLayout::{layout})",
            mask_mode,
        )

    return method


def _of_all_repeats(name: str, opcode: str) -> Callable[..., None]:
    def method(
        self: Recorder,
        mask: Any,
        dst: Any,
        src: Any,
        work_tensor: Any,
        repeat_times: Any,
        src_rep_stride: Any,
        cal_index: bool = False,
    ) -> None:
        dtype = shared_dtype(name, FLOATS, dst=dst, src=src, work_tensor=work_tensor)
        self._program.add(
            f"reduceLanes(Opcode::{opcode}, {lanes(mask, '0', dtype)}, {repeat_count(repeat_times, 4095)}, "
            f"{dst._operand()}, {_source(src, 1, src_rep_stride)}, {work_tensor._operand()}, "
            f"ReduceLayout::{'ValueIndex' if cal_index else 'Value'});"
        )

    return method


class Reduction(Recorder):
    vcadd = _of_each_repeat("vcadd", "WholeReduceSum")
    vcmax = _of_each_repeat("vcmax", "WholeReduceMax", "ValueIndex")
    vcmin = _of_each_repeat("vcmin", "WholeReduceMin", "ValueIndex")
    vcgadd = _of_each_repeat("vcgadd", "BlockReduceSum")
    vcgmax = _of_each_repeat("vcgmax", "BlockReduceMax")
    vcgmin = _of_each_repeat("vcgmin", "BlockReduceMin")
    vcpadd = _of_each_repeat("vcpadd", "PairReduceSum")

    vec_reduce_add = _of_all_repeats("vec_reduce_add", "ReduceSum")
    vec_reduce_max = _of_all_repeats("vec_reduce_max", "ReduceMax")
    vec_reduce_min = _of_all_repeats("vec_reduce_min", "ReduceMin")

    def vec_cpadd(
        self, mask: Any, dst: Any, src: Any, repeat_times: Any, dst_rep_stride: Any, src_rep_stride: Any
    ) -> None:
        self.vcpadd(mask, dst, src, repeat_times, dst_rep_stride, 1, src_rep_stride)
