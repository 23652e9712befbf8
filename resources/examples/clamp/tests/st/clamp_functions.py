import random
from typing import Any

import numpy as np


def expected(x: dict[str, Any], lowest: float = 0, highest: float = 6) -> list[Any]:
    # Oplab casts the result to the output's type.
    return [np.clip(x["value"].astype(np.float64), lowest, highest)]


def random_shape() -> dict[str, Any]:
    shape = [random.randint(1, 70) for _ in range(random.randint(1, 3))]
    return {"input_desc": {"x": {"shape": shape}}, "output_desc": {"y": {"shape": shape}}}
