from typing import Any


def calc_expect_func(x: dict[str, Any], y: dict[str, Any]) -> list[Any]:
    return [x["value"] + y["value"]]
