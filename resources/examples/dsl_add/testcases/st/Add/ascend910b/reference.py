from typing import Any


def calc_expect_func(x1: dict[str, Any], x2: dict[str, Any]) -> list[Any]:
    return [x1["value"] + x2["value"]]
