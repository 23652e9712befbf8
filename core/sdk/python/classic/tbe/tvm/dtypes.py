"""The names of data types."""

from __future__ import annotations

_ALIASES = {"float": "float32", "int": "int32", "uint": "uint32", "double": "float64"}

#: "uint1" is a comparison's result, which takes one bit in memory.
BITS = {
    "uint1": 1,
    "bool": 8,
    "bfloat16": 16,
    **{f"float{bits}": bits for bits in (16, 32, 64)},
    **{f"{kind}{bits}": bits for kind in ("int", "uint") for bits in (8, 16, 32, 64)},
}


def canonical(dtype: object) -> str:
    name = _ALIASES.get(str(dtype), str(dtype))
    if name not in BITS:
        raise RuntimeError(f"{dtype!r} is not a data type of a tensor.")
    return name


def is_float(dtype: str) -> bool:
    return "float" in dtype


def is_truth(dtype: str) -> bool:
    return dtype in ("bool", "uint1")


def wider(first: str, second: str) -> str:
    return max(first, second, key=lambda dtype: (is_float(dtype), not is_truth(dtype), BITS[dtype]))
