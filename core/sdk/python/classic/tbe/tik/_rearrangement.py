"""The vector instructions that move elements between lanes."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from . import _dtypes
from ._dtypes import FLOATS
from ._expression import coded, ranged
from ._recorder import NO_OPERAND, Recorder, lanes, repeat_count, require_default, shared_dtype
from ._scalar import Scalar
from ._tensor import Tensor

_TWO_BYTES = ("float16", "bfloat16", "int16", "uint16")
_WIDE = (*FLOATS, "bfloat16", "int16", "uint16", "int32", "uint32")
_ANY_WIDTH = (*_WIDE, "int8", "uint8")
_LIST_LENGTH = 16


def _proposal_field(proposals: Tensor, values: Tensor, repeat_times: Any, mode_number: Any) -> tuple[str, str]:
    field, count = coded(ranged(mode_number, "mode_number", 0, 5), "int64"), f"16 * {repeat_count(repeat_times)}"
    return (
        f"rowMajor({proposals[field]._operand()}, {count}, 1, 8)",
        f"rowMajor({values._operand()}, {count}, 1, 1)",
    )


class Rearrangement(Recorder):
    def vtranspose(self, dst: Any, src: Any) -> None:
        self.vec_trans(dst, src, 1, 0, 0)

    def vec_trans(self, dst: Any, src: Any, repeat_times: Any, dst_rep_stride: Any, src_rep_stride: Any) -> None:
        shared_dtype("vtranspose", _TWO_BYTES, dst=dst, src=src)
        self._program.add(
            f"transposeSquares({dst._operand()}, {src._operand()}, {repeat_count(repeat_times, 4095)}, "
            f"{ranged(dst_rep_stride, 'dst_rep_stride', 0, 4095)}, "
            f"{ranged(src_rep_stride, 'src_rep_stride', 0, 4095)});"
        )

    def v4dtrans(self, chw2hwc: bool, dst: Any, src: Any, m_len: Any, channels: Any) -> None:
        self._require_later_generation("v4dtrans")
        shared_dtype("v4dtrans", _ANY_WIDTH, dst=dst, src=src)
        pixels, planes = ranged(m_len, "m_len", 1, 4095), ranged(channels, "channels", 1, 4095)
        shape = f"{planes}, {pixels}" if chw2hwc else f"{pixels}, {planes}"
        self._program.add(f"transposeMatrix({dst._operand()}, {src._operand()}, {shape});")

    def vnchwconv(
        self,
        dst_high_half: bool,
        src_high_half: bool,
        dst_list: Sequence[Any],
        src_list: Sequence[Any],
        repeat_times: Any,
        dst_rep_stride: Any,
        src_rep_stride: Any,
    ) -> None:
        if len(dst_list) != _LIST_LENGTH or len(src_list) != _LIST_LENGTH:
            raise RuntimeError(f"vnchwconv's dst_list and src_list must each have {_LIST_LENGTH} tensors.")
        (dtype, *_) = (shared_dtype("vnchwconv", _ANY_WIDTH, dst=dst_list[0], src=each) for each in src_list)
        for each in dst_list:
            shared_dtype("vnchwconv", (dtype,), dst=each)
        fields = [
            *(
                "{" + ", ".join(f"addressOf({each._operand()})" for each in rows) + "}"
                for rows in (dst_list, src_list)
            ),
            f"elementOf<{_dtypes.c_name(dtype)}>()",
            *(str(bool(half)).lower() for half in (dst_high_half, src_high_half)),
            f"uint8_t({repeat_count(repeat_times)})",
            f"uint16_t({ranged(dst_rep_stride, 'dst_rep_stride', 0, 65535)})",
            f"uint16_t({ranged(src_rep_stride, 'src_rep_stride', 0, 65535)})",
        ]
        self._program.add(f"transposeBlocks({{{', '.join(fields)}}});")

    vec_trans_scatter = vnchwconv

    def vconcat(self, dst: Any, src: Any, repeat_times: Any, mode_number: Any) -> None:
        """Fills one of the eight fields of 16 region proposals in each repeat."""
        shared_dtype("vconcat", FLOATS, dst=dst, src=src)
        fields, values = _proposal_field(dst, src, repeat_times, mode_number)
        self._program.add(f"copyMatrix(Opcode::Scatter, {fields}, {values});")

    def vextract(self, dst: Any, src: Any, repeat_times: Any, mode_number: Any) -> None:
        shared_dtype("vextract", FLOATS, dst=dst, src=src)
        fields, values = _proposal_field(src, dst, repeat_times, mode_number)
        self._program.add(f"copyMatrix(Opcode::Extract, {values}, {fields});")

    def vreduce(
        self,
        mask: Any,
        dst: Any,
        src0: Any,
        src1_pattern: Any,
        repeat_times: Any,
        src0_blk_stride: Any,
        src0_rep_stride: Any,
        src1_rep_stride: Any,
        stride_unit: int = 0,
        rsvd_scalar: Any = None,
        mask_mode: str = "normal",
    ) -> None:
        """Keeps the lanes that the pattern names. In the normal mode it takes whole repeats, whatever the mask."""
        self._require_later_generation("vreduce")
        require_default("vreduce", "a stride_unit", stride_unit)
        shared_dtype("vreduce", _WIDE, dst=dst, src0=src0)
        source = src0._operand(
            ranged(src0_blk_stride, "src0_blk_stride", 0, 255), ranged(src0_rep_stride, "src0_rep_stride", 0, 65535)
        )
        if isinstance(src1_pattern, Tensor):
            shared_dtype("vreduce", ("uint16", "uint32"), src1_pattern=src1_pattern)
            pattern = f"{src1_pattern._operand('1', ranged(src1_rep_stride, 'src1_rep_stride', 0, 255))}, 0"
        else:
            pattern = f"{NO_OPERAND}, {ranged(src1_pattern, 'src1_pattern', 1, 7)}"
        count, repeats = "0", repeat_count(repeat_times, 65535)
        if mask_mode == "counter":
            count = ranged(mask, "mask", 1, 2**32 - 1)
            repeats = f"{count} == 0 ? 0 : {repeats}"
        call = f"gatherByMask({dst._operand()}, {source}, {pattern}, {count}, {repeats});"
        if rsvd_scalar is not None and not isinstance(rsvd_scalar, Scalar):
            raise RuntimeError("vreduce's rsvd_scalar must be a Scalar.")
        self._program.add(call if rsvd_scalar is None else f"{rsvd_scalar._code} = {call}")

    def vgather(
        self,
        mask: Any,
        dst: Any,
        src: Any,
        src_offset: Any,
        repeat_times: Any,
        dst_rep_stride: Any,
        base_addr: Any = 0,
        stride_unit: int = 0,
        mask_mode: str = "normal",
    ) -> None:
        """The offsets count bytes."""
        self._require_later_generation("vgather")
        require_default("vgather", "a stride_unit", stride_unit)
        dtype = shared_dtype("vgather", _WIDE, dst=dst, src=src)
        shared_dtype("vgather", ("int32", "uint32"), src_offset=src_offset)
        self._add_masked(
            f"moveByOffsets(Opcode::Gather, {lanes(mask, repeat_count(repeat_times), dtype, mask_mode=mask_mode)}, "
            f"{dst._operand('1', ranged(dst_rep_stride, 'dst_rep_stride', 0, 65535))}, {src._operand()}, "
            f"{src_offset._operand()}, {ranged(base_addr, 'base_addr', 0, 2**32 - 1)})",
            mask_mode,
        )
