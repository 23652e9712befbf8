"""Tensors' dictionaries from short descriptions."""

from __future__ import annotations

import itertools
from collections.abc import Sequence
from typing import Any

from oplab_classic.session import missing_members

__all__ = ["broadcast_shape", "build_op_param"]


def build_op_param(params_info: Sequence[Any]) -> dict[str, Any]:
    """From `(dtype, shape, format)`, with or without `ori_shape, ori_format` after them."""
    dtype, shape, layout, *original = params_info
    ori_shape, ori_format = original or (shape, layout)
    return {"dtype": dtype, "shape": shape, "format": layout, "ori_shape": ori_shape, "ori_format": ori_format}


def broadcast_shape(shape1: Sequence[int], shape2: Sequence[int]) -> list[int]:
    """It refuses nothing, since a case may want the operator to."""
    pairs = itertools.zip_longest(reversed(shape1), reversed(shape2))
    return [max(size for size in pair if size is not None) for pair in pairs][::-1]


__getattr__ = missing_members(__name__)
