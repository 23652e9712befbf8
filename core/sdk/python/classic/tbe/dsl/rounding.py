"""Gives values the precision and the range of a data type."""

from __future__ import annotations

from typing import Any, Callable

import numpy as np
from numpy.typing import NDArray

from ..tvm.dtypes import BITS, is_float, is_truth
from ..tvm.intrin import max_value

Array = NDArray[Any]

TO_WHOLE: dict[str, Callable[[Array], Array]] = {
    "trunc": np.trunc,
    "floor": np.floor,
    "ceil": np.ceil,
    "round": np.rint,
    "round_half_up": lambda x: np.copysign(np.floor(np.abs(x.astype(np.float64)) + 0.5), x),
}


def storage_type(dtype: str) -> np.dtype[Any]:
    return np.dtype({"bfloat16": "float32", "uint1": "bool"}.get(dtype, dtype))


def rounded(values: Any, dtype: str) -> Array:
    """Floats go to the nearest, and integers wrap."""
    stored: Array = np.asarray(values).astype(storage_type(dtype), copy=False)
    if dtype != "bfloat16":
        return stored
    bits = stored.view(np.uint32).astype(np.uint64)
    nearest = (bits + np.uint64(0x7FFF) + ((bits >> np.uint64(16)) & np.uint64(1))) & np.uint64(0xFFFF0000)
    return np.where(np.isnan(stored), stored, np.asarray(nearest).astype(np.uint32).view(np.float32))


def saturated(values: Array, dtype: str, saturation: str) -> Array:
    saturates = is_float(dtype) and (saturation == "all" or (saturation == "16-bit" and BITS[dtype] == 16))
    if not saturates or np.isfinite(values).all():
        return values
    largest = max_value(dtype).value
    return np.asarray(np.nan_to_num(values, nan=0.0, posinf=largest, neginf=-largest))


def converted(values: Array, dtype: str, rounding: str) -> Array:
    """As the vector unit converts: an integer out of range becomes the nearest in range, and NaN becomes 0."""
    if is_float(dtype) or is_truth(dtype) or values.dtype.kind == "b":
        return rounded(values, dtype)
    limits = np.iinfo(dtype)
    if values.dtype.kind != "f":
        own = np.iinfo(values.dtype)
        low, high = np.array([max(limits.min, own.min), min(limits.max, own.max)], values.dtype)
        return rounded(np.clip(values, low, high), dtype)
    whole = np.nan_to_num(TO_WHOLE[rounding](values).astype(np.float64))
    # The largest 64-bit integer is no float64, so clipping to it would overflow.
    too_large = whole >= float(limits.max)
    inside = np.where(too_large, 0, np.maximum(whole, float(limits.min))).astype(dtype)
    return np.where(too_large, np.array(limits.max, dtype), inside)
