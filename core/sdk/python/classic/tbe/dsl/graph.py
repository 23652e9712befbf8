"""Reads an operator's graph."""

from __future__ import annotations

from collections.abc import Sequence

from ..tvm.expr import Call, Cast, Expr
from ..tvm.tensor import ComputeOp, Tensor

_ROUNDING_TAGS = {
    **{f"elewise_single_{name}": name for name in ("ceil", "floor", "round", "trunc")},
    "elewise_single_round_d": "round_half_up",
}


def formula_of(op: ComputeOp) -> Expr:
    """The vendor picks an instruction by the tag, and for these tags that is not what the formula says."""
    formula, tag = op.formula, op.tag.partition("|")[0]
    if tag == "elewise_binary_phony" and isinstance(formula, Call):
        # The second operand is there only to keep an input in the graph.
        return formula.operands[0]
    if tag in _ROUNDING_TAGS and isinstance(formula, Cast):
        return Cast(formula.dtype, formula.operands[0], _ROUNDING_TAGS[tag])
    return formula


def in_order(outputs: Sequence[Tensor]) -> list[Tensor]:
    """The outputs and all that they need, each after its inputs."""
    ordered: dict[Tensor, None] = {}
    waiting = list(reversed(outputs))
    while waiting:
        missing = [tensor for tensor in waiting[-1].op.input_tensors if tensor not in ordered]
        if missing:
            waiting.extend(reversed(missing))
        else:
            ordered[waiting.pop()] = None
    return list(ordered)
