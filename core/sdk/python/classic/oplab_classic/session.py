"""What the worker and the operator APIs know of each other while an operator's function runs."""

from __future__ import annotations

import contextlib
import dataclasses
from collections.abc import Iterator, Sequence
from typing import Any, Callable, NamedTuple, NoReturn, Protocol

from numpy.typing import NDArray


class UnsupportedApi(BaseException):
    """Not an Exception, so that neither an operator's `except` nor a case that expects an error takes it."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


class _Missing:
    """It can be imported and passed around, and says its name when it is used."""

    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, *_arguments: Any, **_keywords: Any) -> NoReturn:
        raise UnsupportedApi(self._name)

    def __getattr__(self, member: str) -> _Missing:
        return missing_members(self._name)(member)

    def __bool__(self) -> NoReturn:
        raise UnsupportedApi(self._name)

    # Python's own answer to these is False or a TypeError, which would send an operator down a wrong branch or
    # satisfy a case that expects an error.
    __eq__ = __ne__ = __lt__ = __le__ = __gt__ = __ge__ = __contains__ = __instancecheck__ = __call__
    __add__ = __sub__ = __mul__ = __truediv__ = __floordiv__ = __mod__ = __neg__ = __call__
    __radd__ = __rsub__ = __rmul__ = __rtruediv__ = __rfloordiv__ = __rmod__ = __index__ = __float__ = __call__
    __getitem__ = __setitem__ = __iter__ = __len__ = __enter__ = __exit__ = __mro_entries__ = __call__
    __hash__ = object.__hash__


def is_missing(member: object) -> bool:
    return type(member) is _Missing


def missing_members(owner: str) -> Callable[[str], _Missing]:
    """A `__getattr__` for a module, so that only the cases that use what it lacks fail."""

    def member(name: str) -> _Missing:
        if name.startswith("__"):
            raise AttributeError(name)
        return _Missing(f"{owner}.{name}")

    return member


class Soc(NamedTuple):
    name: str = "Ascend910B3"
    family: str = "ascend910b"
    cube_cores: int = 20
    vector_cores: int = 40
    ub_bytes: int = 192 * 1024
    l1_bytes: int = 512 * 1024
    l0c_bytes: int = 128 * 1024
    #: The types whose overflow saturates: "", "16-bit" or "all".
    saturation: str = ""
    #: "AiCore" or "VectorCore".
    core_type: str = "AiCore"


class Parameter(NamedTuple):
    name: str
    dtype: str
    elements: int


class KernelSource(NamedTuple):
    """Ascend C, whose `#line` directives lead to the operator's Python lines.

    Its one `__global__` function takes each input, each output and a workspace, all as GM_ADDR.
    """

    text: str
    block_dim: int
    workspace_bytes: int = 0
    zeroes_outputs: bool = False
    #: It is only to be timed, since the kernel evaluates itself.
    is_default_schedule: bool = False


class Kernel(Protocol):
    """What a DSL `build` or a TIK `BuildCCE` leaves."""

    name: str
    inputs: Sequence[Parameter]
    outputs: Sequence[Parameter]

    def evaluate(self, inputs: Sequence[NDArray[Any]]) -> list[NDArray[Any]] | None:
        """Flat arrays in and out. None if only the simulator can run it."""

    def source(self) -> KernelSource:
        """For a kernel that evaluates, it is only timed: it need not compute the right values."""


@dataclasses.dataclass
class Session:
    """A dynamic tensor's dictionary has its concrete shape as "run_shape", if the case gives one."""

    soc: Soc = Soc()
    kernels: list[Kernel] = dataclasses.field(default_factory=list)


_sessions = [Session()]


def current() -> Session:
    return _sessions[-1]


@contextlib.contextmanager
def opened(soc: Soc) -> Iterator[Session]:
    _sessions.append(Session(soc))
    try:
        yield _sessions[-1]
    finally:
        _sessions.pop()
