"""Computes a sub-case's expected outputs with the user's reference function."""

from __future__ import annotations

import math
from typing import Any, Callable

import numpy as np

from .arrays import loses_meaning, read_tensor, write_tensor
from .binding import Argument, bind
from .findings import Finding
from .user_script import load_function, seed_generators

Json = dict[str, Any]
Warn = Callable[[Finding], None]


def _tensor_argument(tensor: Json, with_value: bool) -> Argument:
    if tensor["path"] is None:
        return Argument(tensor["name"], None)
    description = {"dtype": tensor["dtype"], "shape": tensor["shape"], "format": tensor["format"]}
    if with_value:
        description["value"] = read_tensor(tensor["path"], tensor["dtype"], tensor["shape"])
    return Argument(tensor["name"], description)


def attribute_argument(attribute: Json) -> Argument:
    """NaN and the infinities arrive as strings."""
    value = attribute["value"]
    if attribute["type"] == "float":
        value = float(value)
    elif attribute["type"] == "list_float":
        value = [float(item) for item in value]
    return Argument(attribute["name"], value)


def _pair_with_outputs(returned: Any, outputs: list[Json]) -> list[tuple[Json, Any]]:
    """A function may leave out the results of optional outputs that the case leaves out."""
    results = list(returned) if isinstance(returned, (list, tuple)) else [returned]
    present = [output for output in outputs if output["path"] is not None]
    if (
        len(present) == 1
        and len(results) > len(outputs)
        and all(isinstance(r, (int, float, list)) for r in results)
    ):
        return [(present[0], returned)]
    if len(results) == len(outputs):
        return [(output, result) for output, result in zip(outputs, results) if output["path"] is not None]
    if len(results) != len(present):
        raise Finding("The reference returns %1 results, and the case has %2 outputs.", len(results), len(present))
    return list(zip(present, results))


def _save(output: Json, result: Any, warn: Warn) -> list[int]:
    values = np.asarray(result)
    label = output["label"]
    if values.dtype.kind in "OSU":
        raise Finding(
            "The reference returns a %1 for %2, where an array of numbers is needed.", type(result).__name__, label
        )
    shape = list(values.shape)
    axes, wanted_axes = ([size for size in sizes if size != 1] for sizes in (shape, output["shape"]))
    if values.size == math.prod(output["shape"]) and len(axes) > 1 and len(wanted_axes) > 1 and axes != wanted_axes:
        warn(
            Finding(
                "The reference gives %1 the shape %2, and the case says %3. They are compared flat.",
                label,
                shape,
                output["shape"],
            )
        )
    if loses_meaning(values, output["dtype"]):
        warn(
            Finding(
                "The reference gives %1 as %2, and the cast to %3 cuts its values short.",
                label,
                values.dtype,
                output["dtype"],
            )
        )
    write_tensor(output["path"], output["dtype"], values)
    return shape


def compute_expected(request: Json, warn: Warn) -> Json:
    seed_generators(request["seed"])
    function = load_function(request["script"], request["function"])
    call = bind(
        function,
        [_tensor_argument(tensor, True) for tensor in request["inputs"]],
        [_tensor_argument(tensor, False) for tensor in request["outputs"]],
        [attribute_argument(attribute) for attribute in request["attributes"]],
    )
    if call.warning:
        warn(call.warning)
    returned = function(*call.positional, **call.keywords)
    shapes = {}
    try:
        for output, result in _pair_with_outputs(returned, request["outputs"]):
            shapes[output["path"]] = _save(output, result, lambda finding: warn(finding.at_function(function)))
    except Finding as finding:
        finding.at_function(function)
        raise
    return {"shapes": [shapes.get(output["path"], []) for output in request["outputs"]]}
