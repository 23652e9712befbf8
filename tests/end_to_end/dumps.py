"""Makes dumps in the forms of msProbe and MindSpore."""

import json
import math

import numpy as np
from workbench import oplab_json

INF, NAN = math.inf, math.nan
HEADING = (
    "Op Type,Op Name,Task ID,Stream ID,Timestamp,IO,Slot,Data Size,Data Type,Shape,Max Value,Min Value,L2Norm Value"
)


def value(largest=1.0, smallest=-1.0, shape=(2, 3), dtype="torch.float16", **keys):
    statistics = {"Max": largest, "Min": smallest, "Mean": 0.25, "Norm": 2.5}
    return {"type": "torch.Tensor", "dtype": dtype, "shape": shape, **statistics, **keys}


def scalar(number):
    return {"type": type(number).__name__, "value": number}


def node(inputs, output, **keywords):
    return {"input_args": inputs, "input_kwargs": keywords, "output": [output]}


GOOD, OVERFLOWED, MASK, LOST = value(), value(INF), value(0.0, -INF), value(NAN, NAN)
CLEAN, ORIGIN, CARRIER = node([GOOD], GOOD), node([GOOD], OVERFLOWED), node([OVERFLOWED], LOST)


def write_dump(folder, nodes, **beside):
    folder.mkdir(parents=True, exist_ok=True)
    content = {"task": "statistics", "level": "mix", "dump_data_dir": None, "data": nodes}
    for name, written in {"dump": content, **beside}.items():
        (folder / f"{name}.json").write_text(json.dumps(written, indent=1))
    return folder


def write_kernel(folder, name, time, inputs, outputs):
    folder.mkdir(parents=True, exist_ok=True)
    for side, arrays in {"input": inputs, "output": outputs}.items():
        for slot, array in enumerate(arrays):
            np.save(folder / f"{name}.{time % 100}.0.{time}.{side}.{slot}.ND.{array.dtype.name}.npy", array)


def analyse(*arguments):
    return oplab_json("overflow", *arguments)


def roles(outcome):
    return {step["name"]: step["role"] for step in outcome.json["notable"]}
