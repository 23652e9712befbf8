from __future__ import annotations

from typing import Any


class Array(list[Any]):
    """What a tensor's shape is. It equals a list or a tuple of the same numbers."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, (list, tuple)) and list(self) == list(other)

    def __ne__(self, other: object) -> bool:
        return not self == other
