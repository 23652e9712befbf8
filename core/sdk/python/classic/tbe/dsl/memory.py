"""Between a tensor's values and the flat array that global memory holds."""

from __future__ import annotations

import numpy as np

from ..tvm.tensor import Tensor
from .rounding import Array, storage_type


def from_memory(data: Array, tensor: Tensor) -> Array:
    """Data of another type is taken byte for byte, as a device would take it."""
    flat = np.ascontiguousarray(data).reshape(-1)
    if tensor.dtype == "uint1":
        flat = np.unpackbits(flat.view(np.uint8), bitorder="little")[: tensor.elements].astype(bool)
    elif tensor.dtype == "bool":
        flat = flat.view(np.uint8) != 0
    elif tensor.dtype == "bfloat16" and flat.itemsize == 2:
        flat = (flat.view(np.uint16).astype(np.uint32) << np.uint32(16)).view(np.float32)
    else:
        flat = flat.view(storage_type(tensor.dtype))
    if flat.size != tensor.elements:
        raise RuntimeError(
            f"{tensor.name} has {tensor.elements} elements of {tensor.dtype}, but was given {flat.size}."
        )
    return flat.reshape(tensor.extents)


def to_memory(values: Array, tensor: Tensor) -> Array:
    """bfloat16 stays in float32, which holds every value."""
    flat = values.flatten()
    return np.packbits(flat, bitorder="little") if tensor.dtype == "uint1" else flat
