from typing import Any

import numpy as np


def expected(x: dict[str, Any], epsilon: float = 1e-6) -> list[Any]:
    rows = x["value"].astype(np.float64)
    return [rows / np.maximum(np.linalg.norm(rows, axis=-1, keepdims=True), epsilon)]
