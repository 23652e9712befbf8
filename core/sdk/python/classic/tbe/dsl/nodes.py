"""Makes the tensor for one DSL call."""

from __future__ import annotations

from typing import Any, Callable

from ..tvm.tensor import Tensor, compute
from .base import operation


def node(tag: str, shape: Any, formula: Callable[..., Any]) -> Tensor:
    """`formula` takes an element's indices."""
    name = f"{tag.partition('|')[0].rpartition('_')[2]}_{next(operation.get_context().node_numbers)}"
    tensor: Tensor = compute(shape, formula, name, tag)
    return tensor


def elementwise(tag: str, formula: Callable[..., Any], *operands: Any) -> Tensor:
    """`formula` takes an element of each tensor, and each scalar as it is."""
    shape = next(operand.shape for operand in operands if isinstance(operand, Tensor))
    return node(tag, shape, lambda *at: formula(*(x(*at) if isinstance(x, Tensor) else x for x in operands)))
