"""The statements that an operator's calls have recorded, and the scopes that they lie in."""

from __future__ import annotations

import contextlib
import dataclasses
import os
import sys
from collections.abc import Iterator
from types import FrameType
from typing import NamedTuple

from oplab_classic import session

_OWN_FILES = (os.path.dirname(__file__) + os.sep, contextlib.__file__)


class Statement(NamedTuple):
    file: str
    line: int
    code: str


def quoted(text: str) -> str:
    """As a C++ string."""
    plain = (
        chr(byte) if 32 <= byte < 127 and byte not in b'"\\?' else f"\\{byte:03o}" for byte in os.fsencode(text)
    )
    return f'"{"".join(plain)}"'


def users_line() -> tuple[str, int]:
    frame: FrameType = sys._getframe(1)
    while frame.f_code.co_filename.startswith(_OWN_FILES) and frame.f_back is not None:
        frame = frame.f_back
    return frame.f_code.co_filename, frame.f_lineno


@dataclasses.dataclass(eq=False)
class Scope:
    #: How many of each tensor there are, for the nearest loop with a thread_num, and which is in use.
    copies: int = 1
    copy_in_use: str = "0"
    #: By memory, where the tensors of this scope and those around it end.
    tops: dict[str, int] = dataclasses.field(default_factory=dict)
    slots: list[int] = dataclasses.field(default_factory=list)
    is_open: bool = True
    is_in_loop: bool = False
    is_in_block_loop: bool = False
    orders_pipes: bool = True


class Program:
    def __init__(self, soc: session.Soc) -> None:
        self.soc = soc
        #: A Dprofile may name another chip than that of the run.
        self.runs_on = session.current().soc
        self.statements: list[Statement] = []
        self.declarations: list[str] = []
        self.scopes = [Scope()]
        self.block_dim = 1
        #: What a build takes and a run does not.
        self.cannot_run: list[str] = []
        #: How many statements there were when the last if_scope or elif_scope ended.
        self.end_of_if = -1
        #: One of those conditions was a constant, and true.
        self.is_if_settled = False
        self._name_count = 0

    @property
    def scope(self) -> Scope:
        return self.scopes[-1]

    def new_number(self) -> int:
        self._name_count += 1
        return self._name_count

    def add(self, code: str) -> None:
        self.statements.append(Statement(*users_line(), code))

    @contextlib.contextmanager
    def nested(self, opening: str, closing: str = "}") -> Iterator[Scope]:
        place = users_line()
        self.statements.append(Statement(*place, opening))
        scope = dataclasses.replace(self.scope, tops=dict(self.scope.tops), slots=list(self.scope.slots))
        self.scopes.append(scope)
        try:
            yield scope
        finally:
            self.scopes.pop().is_open = False
            self.statements.append(Statement(*place, closing))
