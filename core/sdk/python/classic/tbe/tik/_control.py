"""Loops, branches and scopes. Their bodies run once, to be recorded."""

from __future__ import annotations

import contextlib
from collections.abc import Iterator
from typing import Any

from oplab_classic.session import UnsupportedApi

from . import _memory
from ._expression import IS_UNREACHABLE, Expr, code_as, coded, condition, integer, ranged
from ._recorder import Recorder
from ._tensor import tensor_in

_BLOCK_LIMIT = 65535


def _bound(value: Any, name: str) -> Expr | int:
    """Operators compute their counts with `/`."""
    return integer(int(value) if isinstance(value, float) else value, name)


class Control(Recorder):
    @contextlib.contextmanager
    def for_range(
        self,
        begint: Any,
        endt: Any,
        name: str = "i",
        thread_num: int = 1,
        thread_type: str = "whole",
        block_num: Any = 1,
        dtype: str = "int32",
        for_type: str = "serial",
    ) -> Iterator[Expr]:
        program = self._program
        begin, end, blocks = _bound(begint, "begint"), _bound(endt, "endt"), integer(block_num, "block_num")
        if not isinstance(thread_num, int) or thread_num < 1:
            raise RuntimeError(f"thread_num must be a positive int, and it is {thread_num!r}.")
        index, first, step = f"i{program.new_number()}", code_as(begin, "int64"), "1"
        goes_on = f"{index} < {code_as(end, 'int64')}"
        spreads = isinstance(blocks, Expr) or blocks != 1
        if spreads:
            step = self._spread_over(blocks)
            first, goes_on = f"{first} + block_idx", f"block_idx < {step} && {goes_on}"
        with program.nested(f"for (int64_t {index} = {first}; {goes_on}; {index} += {step}) {{") as scope:
            scope.is_in_loop = True
            scope.is_in_block_loop = scope.is_in_block_loop or spreads
            is_short = isinstance(begin, int) and isinstance(end, int) and end - begin < thread_num
            if thread_num > 1 and not is_short:
                scope.copies = thread_num
                scope.copy_in_use = f"floorModulo<int64_t>({index} / {step}, {thread_num})"
            yield coded(index, "int64")

    def _spread_over(self, blocks: Expr | int) -> str:
        program = self._program
        if program.scope.is_in_block_loop:
            raise RuntimeError("A for_range with a block_num cannot lie inside another.")
        if isinstance(blocks, Expr):
            program.cannot_run.append("tbe.tik.Tik.for_range with a Scalar as block_num")
            return "1"
        program.block_dim = max(program.block_dim, blocks)
        return ranged(blocks, "block_num", 1, _BLOCK_LIMIT)

    def if_scope(self, cond: Any) -> contextlib.AbstractContextManager[None]:
        return self._branch(f"if ({condition(cond)}) {{", cond, False)

    def elif_scope(self, cond: Any) -> contextlib.AbstractContextManager[None]:
        self._require_if("elif_scope")
        return self._branch(f"else if ({condition(cond)}) {{", cond, self._program.is_if_settled)

    @contextlib.contextmanager
    def else_scope(self) -> Iterator[None]:
        self._require_if("else_scope")
        with self._branch("else {", True, self._program.is_if_settled):
            yield
        self._program.end_of_if = -1

    @contextlib.contextmanager
    def _branch(self, opening: str, cond: Any, is_settled: bool) -> Iterator[None]:
        is_constant = isinstance(cond, int)
        token = IS_UNREACHABLE.set(IS_UNREACHABLE.get() or is_settled or (is_constant and not cond))
        try:
            with self._program.nested(opening):
                yield
        finally:
            IS_UNREACHABLE.reset(token)
        self._program.end_of_if = len(self._program.statements)
        self._program.is_if_settled = is_settled or (is_constant and bool(cond))

    def _require_if(self, name: str) -> None:
        if self._program.end_of_if != len(self._program.statements):
            raise RuntimeError(f"{name} must come straight after an if_scope or an elif_scope.")

    @contextlib.contextmanager
    def new_stmt_scope(self, disable_sync: bool = False) -> Iterator[None]:
        stops_ordering = disable_sync and self._program.scope.orders_pipes
        # A guard, since a tik_break may leave the scope.
        with self._program.nested("{ const UnorderedPipes unordered;" if stops_ordering else "{") as scope:
            scope.orders_pipes = scope.orders_pipes and not disable_sync
            yield

    new_scope = new_stmt_scope

    def tik_return(self) -> None:
        self._program.add("return;")

    def tik_break(self) -> None:
        self._leave_turn("break")

    def tik_continue(self) -> None:
        self._leave_turn("continue")

    def _leave_turn(self, keyword: str) -> None:
        if not self._program.scope.is_in_loop:
            raise RuntimeError(f"tik_{keyword} must lie inside a for_range.")
        self._program.add(f"{keyword};")

    def block_barrier(self, sync_workspace: Any) -> None:
        tensor_in(sync_workspace, "block_barrier's sync_workspace", _memory.GM)
        self._program.add("meetAllBlocks();")

    def pipe_barrier(self, pipe: str) -> None:
        if pipe not in ("PIPE_ALL", "PIPE_V", "PIPE_MTE2", "PIPE_MTE3"):
            raise UnsupportedApi(f"tbe.tik.Tik.pipe_barrier with {pipe!r}")
        self._program.add(f"::pipe_barrier({pipe});")
