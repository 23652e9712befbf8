"""Where tensors lie."""

from __future__ import annotations

import dataclasses

from oplab_classic.session import UnsupportedApi

from . import _profile
from ._dtypes import BLOCK_BYTES
from ._expression import Integer, code_as, kind_of
from ._program import Program, Scope, quoted

GM = "global"
UB = "local.UB"
L1 = "local.L1"
L0A = "local.L0A"
L0B = "local.L0B"
L0C = "local.L0C"

_SPACES = {UB: "Space::Unified", L1: "Space::L1"}
#: The simulator has 256 buffers on a core, and keeps a few for itself.
_SLOT_COUNT = 248


@dataclasses.dataclass(eq=False)
class Storage:
    """What a tensor and its views share."""

    variable: str
    memory: str
    scope: Scope
    #: None if only the run knows.
    size: int | None
    is_workspace: bool = False
    is_cleared: bool = False
    content: bytes = b""
    is_used: bool = False


def capacity(program: Program, memory: str) -> int:
    soc = program.soc
    sizes = {UB: soc.ub_bytes, L1: soc.l1_bytes, L0A: _profile.L0_BYTES, L0B: _profile.L0_BYTES, L0C: soc.l0c_bytes}
    if not isinstance(memory, str):
        raise RuntimeError(f"A scope must be a str, and this is a {kind_of(memory)}.")
    if memory not in sizes:
        raise RuntimeError(f"{memory!r} is not a scope of TIK.")
    return sizes[memory]


def available(program: Program, memory: str) -> int:
    return capacity(program, memory) - program.scope.tops.get(memory, 0)


def place_on_chip(program: Program, name: str, memory: str, size: int | None) -> Storage:
    """Above the tensors of the scopes that are open. One whose size only the run knows gets all that is left."""
    scope, number = program.scope, program.new_number()
    room = available(program, memory) // scope.copies // BLOCK_BYTES * BLOCK_BYTES
    needed = room if size is None else -(-size // BLOCK_BYTES) * BLOCK_BYTES
    if needed > room:
        copies = f" for each of {scope.copies} threads" if scope.copies > 1 else ""
        raise RuntimeError(f"The tensor {name} needs {needed} bytes of {memory}{copies}, and {room} are left.")
    bottom = scope.tops.get(memory, 0)
    scope.tops[memory] = bottom + (0 if size is None else needed * scope.copies)
    if memory in _SPACES:
        slot = _take_slots(scope, number)
        program.add(
            f"const LocalBuffer t{number} = placeTensor({slot} + {scope.copy_in_use}, {number}, {quoted(name)}, "
            f"{_SPACES[memory]}, {bottom} + {needed} * {scope.copy_in_use}, {needed});"
        )
    return Storage(f"t{number}", memory, scope, size)


def place_at(program: Program, memory: str, address: Integer, size: int | None) -> Storage:
    """Tensors that name their own address share one buffer, so that they can overlap."""
    limit = capacity(program, memory)
    if isinstance(address, int) and (address < 0 or address % BLOCK_BYTES or address + (size or 0) > limit):
        raise RuntimeError(f"start_addr {address} must be a multiple of 32, and the tensor must end by {limit}.")
    variable = f"t{program.new_number()}"
    if memory in _SPACES:
        program.add(f"const LocalBuffer {variable} = memoryAt({_SPACES[memory]}, {code_as(address, 'uint32')}, 0);")
    return Storage(variable, memory, program.scope, size)


def _take_slots(scope: Scope, number: int) -> int:
    """Slots are reused as late as can be, so that a tensor in a loop keeps its content from turn to turn."""
    taken = set(scope.slots)
    for tried in range(_SLOT_COUNT):
        first = (number + tried) % _SLOT_COUNT
        wanted = range(first, first + scope.copies)
        if wanted.stop <= _SLOT_COUNT and taken.isdisjoint(wanted):
            scope.slots.extend(wanted)
            return first
    raise UnsupportedApi(f"tbe.tik with more than {_SLOT_COUNT} tensors on chip at once")
