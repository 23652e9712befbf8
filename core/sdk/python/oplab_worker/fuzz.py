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
    if isinstance(value, dict):
        return {str(key): _plain(item) for key, item in value.items()}
    if isinstance(value, (list, tuple, range)):
        return [_plain(item) for item in value]
    if value is None or isinstance(value, (int, str)) or (isinstance(value, float) and math.isfinite(value)):
        return value
    return str(value)


def _with_arrays_saved(draw: Json, types: dict[str, Any], path_prefix: str) -> Json:
    """Arrays can be huge, so each goes to a raw file that the draw then names."""
    inputs = {name: dict(keys) for name, keys in draw.get("input_desc", {}).items()}
    for index, (name, keys) in enumerate(inputs.items()):
        type_name = keys.get("type") if types.get(name) == "fuzz" else types.get(name)
        if isinstance(type_name, (list, tuple)):
            type_name = type_name[0]
        if (
            isinstance(keys.get("value"), np.ndarray)
            and type_name
            and type_name.upper() not in ("UNDEFINED", "RESERVED")
        ):
            path = f"{path_prefix}_{index}.bin"
            write_tensor(path, type_name.strip().lower(), keys["value"])
            keys["value"] = path
    return {**draw, "input_desc": inputs}


def draw_sub_cases(request: Json, _warn: Callable[[Finding], None]) -> Json:
    if request["case"] not in _functions:
        seed_generators(request["load_seed"])
        _functions[request["case"]] = load_function(request["script"], request["function"])
    function = _functions[request["case"]]
    seed_generators(request["seed"])
    returned = function()
    draws = returned if isinstance(returned, (list, tuple)) else [returned]
    if not draws or not all(isinstance(draw, dict) for draw in draws):
        raise Finding("A fuzz function returns a dictionary, or a list of them.").at_function(function)
    return {
        "draws": [
            _plain(_with_arrays_saved(draw, request["types"], os.path.join(request["folder"], str(index))))
            for index, draw in enumerate(draws)
        ]
    }
