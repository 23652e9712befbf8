"""What is read from a model, whichever framework saved it."""

from __future__ import annotations

import math
from typing import Any, Callable, Protocol

import numpy as np

from .findings import Finding

Json = dict[str, Any]
Warn = Callable[[Finding], None]
# -1 is an unknown size.
Shape = list[int]

UNKNOWN_RANK = [-2]
_MOST_INDEXES = 64


class Graph(Protocol):
    def inputs(self) -> list[Json]:
        """Each has a name, a type and a shape."""

    def node_types(self) -> set[str]: ...

    def set_input_shapes(self, shapes: dict[str, Shape]) -> None: ...

    def nodes(self, types: set[str], warn: Warn, /) -> list[Json]:
        """Each has a name, attributes, and inputs and outputs with their inferred types and shapes."""


def refines(shape: Shape, declared: Shape) -> bool:
    """Whether what the model records about its other tensors still holds with this shape for an input."""
    return declared == UNKNOWN_RANK or (
        len(shape) == len(declared) and all(old in (-1, new) for old, new in zip(declared, shape))
    )


def steers_operator(type_name: str, shape: Shape) -> bool:
    """Constants such as axes, sizes and bounds, for which random data would make no sense; not weights."""
    most = _MOST_INDEXES if "int" in type_name or type_name == "bool" else 1
    return type_name != "bfloat16" and all(size > 0 for size in shape) and math.prod(shape) <= most


def with_value(tensor: Json, values: Any) -> Json:
    array = np.atleast_1d(values)
    if array.dtype.kind == "f":
        return {
            **tensor,
            "value": np.array([float(str(item)) for item in array.flat]).reshape(array.shape).tolist(),
        }
    return {**tensor, "value": array.tolist()} if array.dtype.kind in "iub" else tensor


def plain(value: Any) -> Any:
    """As JSON can hold it: NaN and the infinities become strings."""
    if isinstance(value, dict):
        return {key: plain(item) for key, item in value.items()}
    if isinstance(value, list):
        return [plain(item) for item in value]
    if isinstance(value, bytes):
        return value.decode(errors="replace")
    if isinstance(value, float) and not math.isfinite(value):
        return str(value)
    return value if isinstance(value, (int, float, str)) else None


def first_line(error: BaseException) -> str:
    return str(error).strip().partition("\n")[0] or type(error).__name__
