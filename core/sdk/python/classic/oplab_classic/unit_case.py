"""A unit test's case, as `op_test_frame` records it and the worker runs it."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Callable, NamedTuple

from .session import Soc
from .soc_names import names_soc


class UnitCase(NamedTuple):
    name: str
    short_name: str
    #: "build", "precision" or "custom".
    kind: str
    file: str
    line: int
    #: Empty for all of them, as are the cores.
    socs: Sequence[str]
    cores: Sequence[str]
    #: "pre_static", "static" or "dynamic".
    mode: str = "pre_static"
    #: The dictionary that the test gave.
    settings: Mapping[str, Any] = {}
    test_function: Callable[[str], Any] | None = None

    def is_for(self, soc: Soc) -> bool:
        return (not self.socs or any(names_soc(name, soc) for name in self.socs)) and (
            not self.cores or soc.core_type.lower() in (core.lower() for core in self.cores)
        )
