"""Calls a user's fuzz function, and turns what it returns into JSON and data files."""

from __future__ import annotations

import math
import os
from typing import Any, Callable

import numpy as np

from .arrays import write_tensor
from .findings import Finding
from .user_script import load_function, seed_generators

Json = dict[str, Any]

# A fuzz function may count its calls, so its script is loaded once for each case.
_functions: dict[str, Callable[..., Any]] = {}


def _plain(value: Any) -> Any:
    if isinstance(value, (np.ndarray, np.generic)):
        return _plain(value.tolist())
    if isinstance(value, (type, np.dtype)):
        return np.dtype(value).name
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, range)):
        return [_plain(item) for item in value]
    if value is None or isinstance(value, (int, str)) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return str(value)


def _is_draw(draw: Any) -> bool:
    return isinstance(draw, dict) and all(
        isinstance(group, dict) and all(isinstance(keys, dict) for keys in group.values())
        for group in (draw.get(key, {}) for key in ("input_desc", "output_desc", "attr"))
    )


def _with_arrays_saved(draw: Json, written: dict[str, Json], path_prefix: str) -> Json:
    """Arrays can be huge, so each goes to a raw file that the draw then names, or is dropped if unused."""
    inputs = {name: dict(keys) for name, keys in draw.get("input_desc", {}).items()}
    for index, (name, keys) in enumerate(inputs.items()):
        if written.get(name, {}).get("value") != "fuzz":
            keys.pop("value", None)
        values = keys.get("value")
        if not isinstance(values, np.ndarray):
            continue
        final = {
            key: _plain(keys.get(key)) if value == "fuzz" else value
            for key, value in written[name].items()
            if key != "value"
        }
        shape = np.ravel(final.get("typical_shape") or final["shape"] or []).tolist()
        if list(values.shape) != shape and (values.ndim > 1 or values.size != math.prod(shape)):
            raise Finding(
                "The fuzzed value of %1 has the shape %2, and the tensor has %3.", name, list(values.shape), shape
            )
        type_name = str(np.ravel(final["type"])[0]).strip().lower()
        keys["value"] = None if type_name in ("undefined", "reserved") else f"{path_prefix}_{index}.bin"
        if keys["value"]:
            write_tensor(keys["value"], type_name, values)
    return {**draw, "input_desc": inputs}


def draw_sub_cases(request: Json, _warn: Callable[[Finding], None]) -> Json:
    if request["case"] not in _functions:
        seed_generators(request["load_seed"])
        _functions[request["case"]] = load_function(request["script"], request["function"])
    function = _functions[request["case"]]
    seed_generators(request["seed"])
    returned = function()
    draws = returned if isinstance(returned, (list, tuple)) else [returned]
    if not draws or not all(_is_draw(draw) for draw in draws):
        raise Finding(
            'A fuzz function returns a dictionary like {"input_desc": {name: {key: value}}}, or a list of them.'
        ).at_function(function)
    return {
        "draws": [
            _plain(_with_arrays_saved(draw, request["inputs"], os.path.join(request["folder"], str(index))))
            for index, draw in enumerate(draws)
        ]
    }
