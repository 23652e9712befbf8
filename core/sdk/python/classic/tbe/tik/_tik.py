"""The object that an operator records its program on."""

from __future__ import annotations

from typing import Any

import numpy as np
from oplab_classic import session

from . import _dtypes, _memory, _scalar, _tensor
from ._arithmetic import Arithmetic
from ._control import Control
from ._conversion import Conversion
from ._expression import Expr, integer
from ._kernel import Kernel
from ._movement import Movement
from ._profile import Dprofile
from ._program import Program
from ._rearrangement import Rearrangement
from ._reduction import Reduction
from ._scalar_calls import ScalarCalls
from ._selection import Selection


class _Debugger:
    def debug_print(self, expr: str) -> None:
        """It prints in the vendor's debugger only, and leaves nothing in a built kernel."""

    def __getattr__(self, name: str) -> Any:
        return session.missing_members("tbe.tik.Tik.tikdb")(name)


class Tik(Control, Movement, Arithmetic, Conversion, Selection, Reduction, Rearrangement, ScalarCalls):
    def __init__(self, profiling: Any = None, disable_debug: bool = True, err_msg_level: int = 0) -> None:
        self.d_profiling = profiling if isinstance(profiling, Dprofile) else Dprofile()
        self.tikdb = _Debugger()
        self._program = Program(self.d_profiling._soc)
        self._global_tensors: list[_tensor.Tensor] = []

    def __getattr__(self, name: str) -> Any:
        return session.missing_members("tbe.tik.Tik")(name)

    def Tensor(
        self,
        dtype: str,
        shape: Any,
        scope: str,
        name: str,
        enable_buffer_reuse: bool = False,
        no_reuse_list: Any = None,
        reuse_list: Any = None,
        is_workspace: bool = False,
        is_atomic_add: bool = False,
        max_mem_size: int | None = None,
        init_value: Any = None,
        is_global_tensor: bool = False,
        start_addr: Any = None,
    ) -> _tensor.Tensor:
        program, dtype, sizes = self._program, _dtypes.named(dtype), _tensor.checked_shape(shape)
        if not isinstance(name, str):
            raise RuntimeError(f"A tensor's name must be a str, and this is a {type(name).__name__}.")
        if reuse_list:
            program.cannot_run.append("tbe.tik.Tik.Tensor with a reuse_list")
        elements = _tensor.product(sizes)
        size = elements * _dtypes.size_of(dtype) if isinstance(elements, int) else max_mem_size
        if scope == _memory.GM:
            storage = _memory.Storage(f"t{program.new_number()}", scope, program.scopes[0], size)
            storage.is_workspace = is_workspace or is_global_tensor or init_value is not None
            storage.is_cleared = is_atomic_add or init_value is not None
            storage.content = b"" if init_value is None else _content(name, init_value, dtype, elements)
        elif is_workspace or is_atomic_add or init_value is not None:
            raise RuntimeError(f"{name} is in {scope}, so it takes no is_workspace, is_atomic_add or init_value.")
        elif start_addr is not None:
            storage = _memory.place_at(program, scope, integer(start_addr, "start_addr"), size)
        else:
            storage = _memory.place_on_chip(program, name, scope, size)
        tensor = _tensor.Tensor(program, storage, name, dtype, sizes)
        if scope == _memory.GM:
            self._global_tensors.append(tensor)
        return tensor

    def Scalar(self, dtype: str = "int64", name: str = "reg_buf", init_value: Any = None) -> _scalar.Scalar:
        dtype = _dtypes.named(dtype)
        scalar = _scalar.Scalar(self._program, dtype, name, _scalar.declare(self._program, dtype))
        if init_value is not None:
            scalar.set_as(init_value)
        return scalar

    def InputScalar(self, dtype: str = "int64", name: str = "input_scalar") -> _scalar.InputScalar:
        dtype = _dtypes.named(dtype)
        return _scalar.InputScalar(self._program, dtype, name, _scalar.declare(self._program, dtype))

    def ScalarArray(
        self, dtype: str = "int64", length: int = 1, name: str = "reg_buf", init_value: Any = None
    ) -> _scalar.ScalarArray:
        array = _scalar.ScalarArray(self._program, _dtypes.named(dtype), length, name)
        if init_value is not None:
            array.set_as(init_value)
        return array

    def get_available_buffer_size(self, buffer_scope: str = _memory.UB) -> int:
        return _memory.available(self._program, buffer_scope)

    def BuildCCE(
        self,
        kernel_name: str,
        inputs: Any,
        outputs: Any,
        output_files_path: str | None = None,
        enable_l2: bool = False,
        config: Any = None,
        flowtable: Any = None,
        evaluates: Any = None,
        extend_params: Any = None,
    ) -> Tik:
        program = self._program
        inputs, outputs, flowtable = _listed(inputs), _listed(outputs), _listed(flowtable)
        if len(program.scopes) > 1:
            raise RuntimeError("BuildCCE must come after the end of every scope.")
        tensors = [each for each in (*inputs, *flowtable) if not isinstance(each, _scalar.InputScalar)]
        passed = [
            _tensor.tensor_in(each, "An input or output", _memory.GM)._storage for each in (*tensors, *outputs)
        ]
        workspaces = [
            each for each in self._global_tensors if each._storage.is_used and each._storage not in passed
        ]
        for tensor in workspaces:
            if not tensor._storage.is_workspace:
                raise RuntimeError(f"{tensor.name} is used, and is neither an input, an output nor a workspace.")
            if tensor._storage.size is None or tensor._storage.size >= 2**35:
                program.cannot_run.append("tbe.tik.Tik.Tensor as a workspace whose size comes from tiling")
        if flowtable:
            program.cannot_run.insert(0, "tbe.tik.Tik.BuildCCE with a flowtable")
        if len(set(passed)) < len(passed):
            program.cannot_run.append("tbe.tik.Tik.BuildCCE with a tensor that is passed twice")
        session.current().kernels.append(Kernel(kernel_name, program, inputs, outputs, workspaces))
        return self


def _listed(arguments: Any) -> list[Any]:
    return list(arguments) if isinstance(arguments, (list, tuple)) else [] if arguments is None else [arguments]


def _content(name: str, init_value: Any, dtype: str, elements: Expr | int) -> bytes:
    if dtype == "bfloat16" or not isinstance(elements, int):
        raise session.UnsupportedApi("tbe.tik.Tik.Tensor with an init_value, and bfloat16 or a Scalar in its shape")
    values = np.asarray(init_value).astype(dtype).ravel()
    if values.size not in (1, elements):
        raise RuntimeError(f"{name} has {elements} elements, and its init_value has {values.size}.")
    return np.resize(values, elements).tobytes()
