from typing import Any


def expected(x: dict[str, Any]) -> list[Any]:
    return [(x["value"].astype("float64") ** 2).sum(axis=0).astype("float32")]
