"""The tensors among a unit case's "params", and their values."""

from __future__ import annotations

import math
import os
from collections.abc import Sequence
from typing import Any, Callable

import numpy as np

from ..arrays import Array, loses_meaning, read_tensor, write_tensor
from ..findings import Finding
from .operator_call import Tensor, type_name

Json = dict[str, Any]
Warn = Callable[[Finding], None]

_TYPES = {"bool", "bfloat16", "float16", "float32", "float64", "complex64", "complex128"} | {
    f"{kind}{bits}" for kind in ("int", "uint") for bits in (8, 16, 32, 64)
}
_LEAST_SPREAD = 1e-4


def case_error(text: str, *arguments: object) -> Finding:
    return Finding(text, *arguments, kind="case-error")


def copied(value: Any) -> Any:
    """Operators change their arguments, and cases share them. Arrays are left alone: they can be large."""
    if type(value) is dict:
        return {key: copied(item) for key, item in value.items()}
    return type(value)(map(copied, value)) if type(value) in (list, tuple) else value


def dictionaries_of(params: Sequence[Any], role: str, parameter_names: Sequence[str]) -> list[tuple[str, Json]]:
    """With a name for each. The first of a list of tensors says what they all are."""
    found = []
    for position, param in enumerate(params):
        is_list = isinstance(param, (list, tuple))
        members = list(param) if is_list else [param]
        if members and isinstance(members[0], dict) and members[0].get("param_type") == role:
            name = parameter_names[position] if position < len(parameter_names) else f"{role}{position}"
            found += [
                (f"{name}{index if is_list else ''}", member) for index, member in enumerate(members) if member
            ]
    return found


def _is_concrete(shape: Any) -> bool:
    is_sequence = isinstance(shape, (list, tuple)) or np.ndim(shape) == 1
    return is_sequence and all(isinstance(size, (int, np.integer)) and size >= 0 for size in shape)


def tensor_of(name: str, dictionary: Json) -> Tensor:
    dtype = type_name(str(dictionary.get("dtype")))
    if dtype not in _TYPES:
        raise case_error("%1 has the dtype %2, for which Oplab cannot make data.", name, dictionary.get("dtype"))
    shape = dictionary.get("shape") if dictionary.get("run_shape") is None else dictionary["run_shape"]
    if not _is_concrete(shape):
        raise case_error('%1 has the shape %2. To run, it needs a "shape" or a "run_shape" of sizes.', name, shape)
    return Tensor(name, dtype, [int(size) for size in shape or ()], str(dictionary.get("format") or "ND"))


def _softmax(values: Array) -> Any:
    powers = np.exp(values - values.max(initial=-np.inf))
    return powers / powers.sum()


def _drawn(tensor: Tensor, dictionary: Json) -> Array:
    """A "value_range" is the two parameters of the distribution, and not always bounds."""
    low, high = (0, 2) if tensor.dtype == "bool" else dictionary.get("value_range", (0.1, 1))
    spread, shape, random = abs(high) + _LEAST_SPREAD, tensor.shape, np.random

    def uniform() -> Array:
        return random.uniform(low, high, shape)

    distributions: dict[str, Callable[[], Any]] = {
        "uniform": uniform,
        "normal": lambda: random.normal(low, spread, shape),
        "beta": lambda: random.beta(abs(low) + _LEAST_SPREAD, spread, shape),
        "laplace": lambda: random.laplace(low, spread, shape),
        "triangular": lambda: random.triangular(low, random.uniform(low, high), high, shape),
        "relu": lambda: np.maximum(uniform(), 0),
        "sigmoid": lambda: 0.5 + 0.5 * np.tanh(uniform() / 2),
        "softmax": lambda: _softmax(uniform()),
        "tanh": lambda: np.tanh(uniform()),
    }
    name = dictionary.get("distribution", "uniform")
    if name not in distributions:
        raise case_error(
            "The distribution of %1 is %2, and not one of %3.", tensor.name, name, ", ".join(distributions)
        )
    values = np.asarray(distributions[name]())
    return values.astype(np.int8) if tensor.dtype == "bool" else values


def _stored(tensor: Tensor, data_path: Any, test_folder: str) -> Array:
    path = next(filter(os.path.isfile, (str(data_path), os.path.join(test_folder, str(data_path)))), None)
    if path is None:
        raise case_error('The "data_path" of %1, %2, is not a file.', tensor.name, data_path)
    wanted = math.prod(tensor.shape) * (2 if tensor.dtype == "bfloat16" else np.dtype(tensor.dtype).itemsize)
    values = np.fromfile(path, np.uint8, min(wanted, os.path.getsize(path)))
    if values.size < wanted:
        raise case_error("%1 has %2 bytes, and %3 needs %4.", path, values.size, tensor.name, wanted)
    return values


def write_input(tensor: Tensor, dictionary: Json, path: str, test_folder: str, warn: Warn) -> None:
    """Leaves as the "value" exactly what the kernel gets."""
    shape = tensor.shape
    if "data_path" in dictionary:
        write_tensor(path, "uint8", _stored(tensor, dictionary["data_path"], test_folder))
    elif dictionary.get("value") is not None:
        values = np.asarray(dictionary["value"])
        if values.size != math.prod(shape):
            raise case_error(
                'The "value" of %1 has the shape %2, and the case says %3.', tensor.name, list(values.shape), shape
            )
        shape = list(values.shape)
        write_tensor(path, tensor.dtype, values)
    else:
        write_tensor(path, tensor.dtype, _drawn(tensor, dictionary))
        if "int" in tensor.dtype and not {"value_range", "distribution"} & set(dictionary):
            warn(
                case_error(
                    '%1 is all zeros, since integers are cut from 0.1 to 1. Give it a "value_range".', tensor.name
                )
            )
    dictionary["value"] = read_tensor(path, tensor.dtype, shape)


def write_expected(returned: Any, outputs: Sequence[Tensor], paths: Sequence[str], warn: Warn) -> list[str]:
    """Gives the types that the results had, from which the default tolerances follow."""
    results = list(returned) if isinstance(returned, (list, tuple)) else [returned]
    if len(results) != len(outputs):
        raise case_error(
            "calc_expect_func returns %1 results, and the case has %2 outputs.", len(results), len(outputs)
        )
    types = []
    for result, output, path in zip(results, outputs, paths):
        values = np.asarray(result)
        if values.dtype.kind in "OSU":
            raise case_error(
                "calc_expect_func returns a %1 for %2, where an array of numbers is needed.",
                type(result).__name__,
                output.name,
            )
        if list(values.shape) != output.shape and not values.size == math.prod(output.shape) == 1:
            raise case_error(
                "calc_expect_func gives %1 the shape %2, and the case says %3.",
                output.name,
                list(values.shape),
                output.shape,
            )
        if loses_meaning(values, output.dtype):
            warn(
                case_error(
                    "calc_expect_func gives %1 as %2, and the cast to %3 cuts its values short.",
                    *(output.name, values.dtype, output.dtype),
                )
            )
        write_tensor(path, output.dtype, values)
        types.append(values.dtype.name)
    return types
