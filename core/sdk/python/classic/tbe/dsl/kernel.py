"""From a finished graph to a kernel."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING, Any

from oplab_classic import session

from ..tvm.expr import IterVar, Var
from ..tvm.tensor import ComputeOp, PlaceholderOp, Tensor
from .base.operation import get_context
from .casts import converted_back
from .checks import require_tensors
from .graph import in_order

if TYPE_CHECKING:
    from .rounding import Array


class Schedule:
    def __init__(self, outputs: list[Tensor]) -> None:
        self.outputs = outputs

    def __getitem__(self, _tensor: Any) -> Any:
        raise session.UnsupportedApi("tvm.Schedule[tensor]")

    def __getattr__(self, member: str) -> Any:
        return session.missing_members("tvm.Schedule")(member)


def _parameter(tensor: Tensor) -> session.Parameter:
    if tensor.dtype == "uint1":
        return session.Parameter(tensor.name, "uint8", -(-tensor.elements // 8))
    return session.Parameter(tensor.name, tensor.dtype, tensor.elements)


class DslKernel:
    def __init__(self, name: str, inputs: list[Tensor], outputs: list[Tensor], made_up: str) -> None:
        self.name = name
        self.inputs: Sequence[session.Parameter] = [_parameter(tensor) for tensor in inputs]
        self.outputs: Sequence[session.Parameter] = [_parameter(tensor) for tensor in outputs]
        self._input_tensors = inputs
        self._output_tensors = outputs
        self._soc = session.current().soc
        self._graph = in_order(outputs)
        #: Why it cannot be given data, or "".
        self.made_up = made_up or self._unknown_dimension()
        for tensor in self._graph:
            if isinstance(tensor.op, PlaceholderOp) and tensor not in inputs:
                raise RuntimeError(f"The result needs the placeholder {tensor.name}, which tensor_list lacks.")

    def _unknown_dimension(self) -> str:
        sizes = [size for tensor in self._graph for size in tensor.shape]
        sizes += [axis for x in self._graph if isinstance(x.op, ComputeOp) for axis in x.op.reduce_axis]
        for part in (part for size in sizes for part in size.walk()):
            if isinstance(part, Var) and not isinstance(part, IterVar):
                return f"a dimension from {part.made_by}"
        return ""

    def evaluate(self, inputs: Sequence[Array]) -> list[Array]:
        from .evaluation import evaluate
        from .memory import from_memory, to_memory

        if self.made_up:
            raise session.UnsupportedApi(f"running a kernel that has {self.made_up}")
        if len(inputs) != len(self.inputs):
            raise RuntimeError(f"{self.name} takes {len(self.inputs)} inputs, but was given {len(inputs)}.")
        values = {tensor: from_memory(data, tensor) for tensor, data in zip(self._input_tensors, inputs)}
        last_readers = {read: tensor for tensor in self._graph for read in tensor.op.input_tensors}
        for tensor in self._graph:
            if isinstance(tensor.op, ComputeOp):
                values[tensor] = evaluate(tensor.op, values, self._soc.saturation)
            for read in tensor.op.input_tensors:
                if last_readers[read] is tensor and read not in self._output_tensors:
                    del values[read]
        return [to_memory(values[tensor], tensor) for tensor in self._output_tensors]

    def source(self) -> session.KernelSource:
        from .default_schedule import kernel_source

        return kernel_source(self.name, self._input_tensors, self._output_tensors, self._soc)


def _flat(values: Any) -> list[Any]:
    return [item for value in values for item in _flat(value)] if isinstance(values, (list, tuple)) else [values]


def auto_schedule(outs: Any, option: Any = None) -> Schedule:
    outputs = _flat(outs)
    require_tensors("auto_schedule", *outputs)
    return Schedule(outputs)


def build(sch: Any, config_map: Mapping[str, Any] | None = None) -> None:
    config = config_map or {}
    schedules, tensors = _flat(sch), config.get("tensor_list")
    if not schedules or not all(isinstance(schedule, Schedule) for schedule in schedules):
        raise RuntimeError("build takes what auto_schedule gave.")
    if not tensors:
        raise RuntimeError('build needs a "tensor_list": the inputs, and then the outputs.')
    context = get_context()
    made_up = context.made_up
    if len(schedules) > 1:
        made_up = "several schedules, among which its tiling chooses"
    if isinstance(sch, (list, tuple)) and all(isinstance(each, (list, tuple)) for each in tensors):
        tensors = tensors[0]
    tensors = _flat(tensors)
    require_tensors("build", *tensors)

    inputs: list[Tensor] = []
    outputs: list[Tensor] = []
    for tensor in tensors:
        (inputs if isinstance(tensor.op, PlaceholderOp) and tensor not in inputs else outputs).append(tensor)
    if any(listed is not sorted_ for listed, sorted_ in zip(tensors, inputs + outputs)):
        made_up = "an output before an input in its tensor_list"
    scheduled = in_order(schedules[0].outputs)
    for tensor in outputs:
        if tensor not in scheduled:
            raise RuntimeError(f"tensor_list has {tensor.name}, which the schedule does not compute.")
    if not outputs:
        raise RuntimeError("tensor_list has no output.")
    if not context.is_dynamic:
        outputs = [converted_back(tensor, scheduled) for tensor in outputs]
    session.current().kernels.append(DslKernel(config.get("name", "cce_op"), inputs, outputs, made_up))
    context.is_dynamic, context.made_up = False, ""
