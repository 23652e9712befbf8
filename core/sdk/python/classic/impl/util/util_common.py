"""Rounding of sizes, and questions about dynamic shapes."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from oplab_classic.session import missing_members

__all__ = ["align", "ceil", "gen_range", "is_dynamic_input", "is_unknown", "is_unknown_rank_input"]


def ceil(x_1: Any, x_2: Any) -> Any:
    if isinstance(x_2, int) and x_2 == 0:
        raise RuntimeError(f"{x_1} cannot be divided by zero.")
    return (x_1 + x_2 - 1) // x_2


def align(x_1: Any, x_2: Any) -> Any:
    return ceil(x_1, x_2) * x_2


def gen_range(shape: Iterable[int]) -> list[tuple[int, int | None]]:
    return [(1, None) if size == -1 else (size, size) for size in shape]


def _has_size(tensors: Any, size: int) -> bool:
    listed = tensors if isinstance(tensors, (list, tuple)) else [tensors]
    return any(size in (tensor.get(key) or ()) for tensor in listed for key in ("shape", "ori_shape"))


def is_dynamic_input(tensors: Any) -> bool:
    return _has_size(tensors, -1)


def is_unknown_rank_input(tensors: Any) -> bool:
    return _has_size(tensors, -2)


def is_unknown(tensors: Any) -> bool:
    return is_dynamic_input(tensors) or is_unknown_rank_input(tensors)


__getattr__ = missing_members(__name__)
