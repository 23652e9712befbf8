"""What each group of Tik's methods builds on."""

from __future__ import annotations

from typing import Any

from oplab_classic.session import UnsupportedApi

from . import _dtypes, _memory, _profile
from ._expression import Expr, code_as, integer, is_value, kind_of, ranged
from ._program import Program
from ._scalar import Scalar
from ._tensor import Tensor, tensor_in

NO_OPERAND = "Operand{}"


class Recorder:
    _program: Program

    def _require_later_generation(self, name: str) -> None:
        if self._program.soc.family in _profile.FIRST_GENERATION:
            raise RuntimeError(f"{self._program.soc.name} has no {name}.")

    def _add_masked(self, call: str, mask_mode: str) -> None:
        counts = mask_mode == "counter"
        self._program.add(f"setMaskCounts(true); {call}; setMaskCounts(false);" if counts else f"{call};")


def shared_dtype(name: str, dtypes: tuple[str, ...], **tensors: Any) -> str:
    """Of a vector instruction's operands."""
    found = {role: tensor_in(tensor, f"{name}'s {role}", _memory.UB).dtype for role, tensor in tensors.items()}
    dtype = next(iter(found.values()))
    if any(other != dtype for other in found.values()):
        raise RuntimeError(f"{name}'s operands must have one dtype, and they have {found}.")
    if dtype not in dtypes:
        raise RuntimeError(f"{name} takes {', '.join(dtypes)}, and not {dtype}.")
    return dtype


def strided(tensor: Tensor, role: str, block: Any, repeat: Any, block_limit: int = 65535) -> str:
    return tensor._operand(
        ranged(block, f"{role}_blk_stride", 0, block_limit), ranged(repeat, f"{role}_rep_stride", 0, 255)
    )


def repeat_count(repeat_times: Any, limit: int = 255) -> str:
    return ranged(repeat_times, "repeat_times", 0, limit)


def lanes(mask: Any, repeats: str, *dtypes: str, mask_mode: str = "normal") -> str:
    if mask_mode == "counter":
        return f"leading({ranged(mask, 'mask', 1, 2**32 - 1)}, 1)"
    if mask_mode != "normal":
        raise RuntimeError(f"mask_mode must be 'normal' or 'counter', and it is {mask_mode!r}.")
    count = _dtypes.REPEAT_BYTES // max(2, *map(_dtypes.size_of, dtypes))
    if not isinstance(mask, (list, tuple)):
        mask = integer(mask, "mask")
        # TIK turns a count into bits, and the vector unit ignores those that the type has no lanes for.
        if isinstance(mask, Expr):
            return f"leading(min({ranged(mask, 'mask', 0, 2**63 - 1)}, {count}L), {repeats})"
        return f"leading({ranged(mask, 'mask', 1, count)}, {repeats})"
    if len(mask) != 2:
        raise RuntimeError(f"A mask of bits is [high, low], and this has {len(mask)} parts.")
    high, low = (integer(part, "mask") for part in mask)
    if isinstance(high, int) and isinstance(low, int) and (min(high, low) < 0 or high == low == 0):
        raise RuntimeError(f"The mask {list(mask)} must not be negative, and must have a bit set.")
    return f"chosen({code_as(high, 'uint64')}, {code_as(low, 'uint64')}, {repeats})"


def scalar_bits(name: str, scalar: Any, dtype: str) -> str:
    if not is_value(scalar) and not isinstance(scalar, Tensor):
        raise RuntimeError(f"{name}'s scalar must be a number, Scalar or Expr, and it is a {kind_of(scalar)}.")
    if isinstance(scalar, (Scalar, Tensor)) and scalar.dtype != dtype:
        raise RuntimeError(f"{name}'s scalar is {scalar.dtype}, and its tensor is {dtype}.")
    return f"toBits({code_as(scalar, dtype)})"


def vector_call(
    opcode: str,
    mask: str,
    dst: str,
    src0: str = NO_OPERAND,
    src1: str = NO_OPERAND,
    *,
    mode: str = "0",
    selector: str = NO_OPERAND,
    scalar: str = "0",
) -> str:
    return f"issueVector(Opcode::{opcode}, uint8_t({mode}), {mask}, {dst}, {src0}, {src1}, {selector}, {scalar})"


def require_default(name: str, argument: str, value: Any, default: Any = 0) -> None:
    if isinstance(value, (Expr, Tensor)) or value != default:
        raise UnsupportedApi(f"tbe.tik.Tik.{name} with {argument}")
