"""A finished program, and its source for the simulator."""

from __future__ import annotations

import os
from collections.abc import Sequence
from typing import Any, Union

from numpy.typing import NDArray
from oplab_classic import session

from . import _dtypes
from ._program import Program, Statement, quoted, users_line
from ._scalar import InputScalar
from ._tensor import Tensor

Argument = Union[Tensor, InputScalar]


def _parameter(argument: Argument) -> session.Parameter:
    elements = argument.size if isinstance(argument, Tensor) else 1
    return session.Parameter(argument.name, argument.dtype, elements if isinstance(elements, int) else 0)


class Kernel:
    def __init__(
        self,
        name: str,
        program: Program,
        inputs: Sequence[Argument],
        outputs: Sequence[Tensor],
        workspaces: Sequence[Tensor],
    ) -> None:
        self.name = name
        self.inputs: Sequence[session.Parameter] = [_parameter(each) for each in inputs]
        self.outputs: Sequence[session.Parameter] = [_parameter(each) for each in outputs]
        self._program = program
        self._arguments = [*inputs, *outputs]
        self._workspaces = workspaces
        self._built_at = users_line()

    def evaluate(self, inputs: Sequence[NDArray[Any]]) -> None:
        return None

    def source(self) -> session.KernelSource:
        """Workspaces and cleared outputs are set up one by one, so that each is checked on its own."""
        if self._program.cannot_run:
            raise session.UnsupportedApi(self._program.cannot_run[0])
        parameters = "".join(f"GM_ADDR a{position}, " for position in range(len(self._arguments)))
        frame = [
            "using namespace oplab::tik;",
            f"static uint8_t *workspaces[{len(self._workspaces) + 1}];",
            f"OPLAB_TIK_PREPARE {{ {' '.join(self._preparations())} }}",
            f'extern "C" OPLAB_TIK_KERNEL __global__ __aicore__ void tik_kernel({parameters}GM_ADDR workspace) {{',
            " ".join(self._program.declarations),
            " ".join(self._bindings()),
        ]
        statements = [
            *(Statement(*self._built_at, code) for code in frame),
            *self._program.statements,
            Statement(*self._built_at, "}"),
        ]
        paths = {file: quoted(os.path.abspath(file)) for file in {statement.file for statement in statements}}
        body = "".join(f"#line {line} {paths[file]}\n{code}\n" for file, line, code in statements)
        return session.KernelSource(
            f"#include <kernel_operator.h>\n#include <oplab/tik.h>\n{body}", self._program.block_dim
        )

    def _preparations(self) -> list[str]:
        calls = [
            f"clearOutput(arguments[{position}]);"
            for position, argument in enumerate(self._arguments)
            if position >= len(self.inputs) and argument._storage.is_cleared
        ]
        for number, tensor in enumerate(self._workspaces):
            storage = tensor._storage
            content = "".join(f"\\{byte:o}" for byte in storage.content)
            calls.append(
                f"workspaces[{number}] = addWorkspace({quoted('workspace ' + tensor.name)}, {storage.size}, "
                f'{int(storage.is_cleared)}, "{content}", {len(storage.content)});'
            )
        return calls

    def _bindings(self) -> list[str]:
        places = [(argument, f"a{position}") for position, argument in enumerate(self._arguments)]
        places += [(tensor, f"workspaces[{number}]") for number, tensor in enumerate(self._workspaces)]
        bindings = []
        for argument, address in places:
            if isinstance(argument, Tensor):
                bindings.append(f"const LocalBuffer {argument._storage.variable} = inGlobal({address});")
            else:
                c_name = _dtypes.c_name(argument.dtype)
                bindings.append(f"{argument._code} = load<{c_name}>(at<{c_name}>(inGlobal({address}), 0));")
        return bindings
