"""Copies between memories."""

from __future__ import annotations

from typing import Any

from oplab_classic.session import UnsupportedApi

from . import _dtypes, _memory, _profile
from ._dtypes import BLOCK_BYTES
from ._expression import ranged
from ._memory import GM, L1, UB
from ._recorder import Recorder, require_default, scalar_bits
from ._tensor import tensor_in

_ATOMIC_TYPES = {1: "float32", 2: "float16", 3: "int16", 4: "int32", 5: "int8", 6: "bfloat16"}
_ANY_MEMORY = (GM, UB, L1, _memory.L0A, _memory.L0B, _memory.L0C)


class Movement(Recorder):
    def data_move(
        self,
        dst: Any,
        src: Any,
        sid: Any,
        nburst: Any,
        burst: Any,
        src_stride: Any,
        dst_stride: Any,
        *args: Any,
        **argv: Any,
    ) -> None:
        target = tensor_in(dst, "data_move's dst", *_ANY_MEMORY)
        source = tensor_in(src, "data_move's src", *_ANY_MEMORY)
        operands = f"{target._operand()}, {source._operand()}"
        if target.scope == source.scope != UB:
            raise RuntimeError(f"data_move cannot copy from {source.scope} to {target.scope}.")
        for keyword, value in argv.items():
            require_default("data_move", keyword, value)
        ranged(sid, "sid", 0, 15)
        lengths = (
            ranged(burst, "burst", 1, 65535),
            ranged(src_stride, "src_stride", 0, 65535),
            ranged(dst_stride, "dst_stride", 0, 65535),
        )
        in_bytes = ", ".join(f"{length} * {BLOCK_BYTES}UL" for length in lengths)
        self._program.add(f"issueBlockCopy({operands}, rowsOf({ranged(nburst, 'nburst', 1, 4095)}, {in_bytes}));")

    def tensor_mov(
        self,
        dst: Any,
        src: Any,
        block_mode: str,
        nburst: Any,
        burst_len: Any,
        dst_stride: Any,
        src_stride: Any,
        deqscale: Any = None,
        sid_store_mode: int = 0,
        relu: bool = False,
        pad_mode: Any = None,
        pad_value: Any = None,
        onthefly_mode: int = 0,
        src_onthefly: Any = None,
        src_onthefly_stride: int = 0,
    ) -> None:
        require_default("tensor_mov", "a block_mode", block_mode, "")
        require_default("tensor_mov", "deqscale", deqscale, None)
        changes = (sid_store_mode, relu, pad_mode, onthefly_mode)
        require_default("tensor_mov", "a mode that changes the data", any(changes), False)
        self.data_move(dst, src, 0, nburst, burst_len, src_stride, dst_stride)

    def data_move_pad(
        self,
        dst: Any,
        src: Any,
        nburst: Any,
        burst: Any,
        dst_gap: Any,
        src_gap: Any,
        right_padding: Any = 0,
        left_padding: Any = 0,
        padding_value: Any = None,
    ) -> None:
        """The burst and the gap in global memory count bytes, and the gap on chip blocks."""
        if self._program.soc.family not in (*_profile.SEPARATE_CORES, "ascend310b"):
            raise RuntimeError(f"{self._program.soc.name} has no data_move_pad.")
        target = tensor_in(dst, "data_move_pad's dst", GM, UB)
        source = tensor_in(src, "data_move_pad's src", UB if target.scope == GM else GM)
        gaps = ", ".join(
            f"{ranged(gap, name, 0, 2**32 - 1)} * {BLOCK_BYTES if tensor.scope == UB else 1}UL"
            for tensor, name, gap in ((source, "src_gap", src_gap), (target, "dst_gap", dst_gap))
        )
        rows = f"rowsOf({ranged(nburst, 'nburst', 1, 4095)}, {ranged(burst, 'burst', 1, 2**21 - 1)}, {gaps})"
        widest = BLOCK_BYTES // _dtypes.size_of(target.dtype)
        left, right = (
            ranged(left_padding, "left_padding", 0, widest),
            ranged(right_padding, "right_padding", 0, widest),
        )
        bits = "0" if padding_value is None else scalar_bits("data_move_pad", padding_value, target.dtype)
        padding = f"{int(padding_value is not None)}, uint32_t({left}), uint32_t({right}), {bits}"
        self._program.add(
            f"issuePaddedCopy({target._operand()}, {source._operand()}, {rows}, "
            f"Padding{{{padding if target.scope == UB else ''}}});"
        )

    def set_atomic_add(self, mode: Any = 0) -> None:
        if not isinstance(mode, (int, str)):
            raise UnsupportedApi("tbe.tik.Tik.set_atomic_add with a Scalar")
        if mode == 0:
            self._program.add("setAtomic(Atomic::None, Element::Other);")
            return
        dtype = mode if isinstance(mode, str) else _ATOMIC_TYPES.get(mode)
        if dtype is None or dtype not in _ATOMIC_TYPES.values():
            raise RuntimeError(f"set_atomic_add takes 0 or one of {_ATOMIC_TYPES}, and not {mode!r}.")
        self._program.add(f"setAtomic(Atomic::Add, elementOf<{_dtypes.c_name(dtype)}>());")
