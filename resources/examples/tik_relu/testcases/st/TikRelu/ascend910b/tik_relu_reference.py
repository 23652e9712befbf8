from __future__ import annotations

from typing import Any

import numpy as np


def expected(x: dict[str, Any]) -> list[Any]:
    return [np.maximum(x["value"], 0)]
