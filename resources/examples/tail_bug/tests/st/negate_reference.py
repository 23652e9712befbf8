from typing import Any


def expected(x: dict[str, Any]) -> list[Any]:
    return [-x["value"]]
