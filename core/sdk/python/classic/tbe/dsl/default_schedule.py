"""Ascend C for a graph's timeline. It does as much work as the graph, but does not compute its values.

Every tensor is cut into the same number of tiles, and the tiles are dealt out to the cores. A tile's inputs share
one buffer of a double-buffered queue, as do its outputs.
"""

from __future__ import annotations

import json
from collections.abc import Iterable, Sequence

from oplab_classic.session import KernelSource, Soc, UnsupportedApi

from ..tvm.tensor import Place, Tensor
from .graph import in_order
from .instructions import Instruction, Lowering, Value

#: In elements. Compare takes whole repeats, and this many bytes are whole blocks.
_ALIGNMENT = 128
_BLOCK_BYTES = 32
_LEAST_ELEMENTS_FOR_A_CORE = 1024
#: Select keeps its masks at the end of the unified buffer.
_RESERVED_BYTES = 9 * 1024

_C_TYPES = {"float16": "half", "float32": "float", "int8": "int8_t", "uint8": "uint8_t", "int32": "int32_t"}
_CASTS = {
    *(("float16", other) for other in _C_TYPES if other != "float16"),
    *((other, "float16") for other in ("float32", "int8", "uint8")),
    ("float32", "int32"),
    ("int32", "float32"),
}
_TAKE_INT32 = ("Add", "Sub", "Mul", "Max", "Min", "Duplicate")
_BITWISE = ("And", "Or", "Not")

_KERNEL = """\
#include "kernel_operator.h"
using namespace AscendC;

// A tensor with fewer elements than the others runs out early. Its first tile then serves again.
__aicore__ inline uint64_t tileStart(uint64_t tile, uint64_t share, uint64_t total)
{{
    return tile * share < total ? tile * share : 0;
}}

__aicore__ inline uint32_t tileLength(uint64_t tile, uint64_t share, uint64_t total)
{{
    const uint64_t rest = total - tileStart(tile, share, total);
    return rest < share ? rest : share;
}}

extern "C" __global__ __aicore__ void {name}({parameters})
{{
{setup}
    for (uint64_t tile = GetBlockIdx(); tile < {tiles}; tile += GetBlockNum()) {{
{body}
    }}
}}
"""


def _ceil_div(dividend: int, divisor: int) -> int:
    return -(-dividend // divisor)


def _at(place: Place, statement: str) -> str:
    return f"#line {place.line} {json.dumps(place.file, ensure_ascii=False)}\n        {statement}"


def _work_slots(instructions: Sequence[Instruction], queued: Iterable[Value]) -> dict[Value, int]:
    """A slot is free again after its last reader."""
    last_readers = {
        value: index for index, each in enumerate(instructions) for value in (each.result, *each.operands)
    }
    elsewhere = set(queued)
    slots: dict[Value, int] = {}
    busy_until: list[int] = []
    for index, instruction in enumerate(instructions):
        if instruction.result not in elsewhere:
            slot = next((slot for slot, last in enumerate(busy_until) if last < index), len(busy_until))
            busy_until[slot : slot + 1] = [last_readers[instruction.result]]
            slots[instruction.result] = slot
    return slots


class _Schedule:
    def __init__(self, inputs: Sequence[Tensor], outputs: Sequence[Tensor], soc: Soc) -> None:
        self._inputs, self._outputs = inputs, outputs
        graph = in_order(outputs)
        self._loaded = {tensor: Value(tensor.dtype, tensor.elements) for tensor in inputs if tensor in graph}
        lowering = Lowering(graph, self._loaded, soc.family)
        self._instructions = lowering.instructions
        self._stored = [self._stored_value(tensor, lowering.values[tensor]) for tensor in outputs]
        self._slots = _work_slots(self._instructions, self._stored)
        self._operands = {each.result: each.operands for each in self._instructions}
        self._values = [*self._loaded.values(), *self._stored, *self._slots]
        self._largest = max(1, *(value.elements for value in self._values))
        self._widest = max(2, *(value.element_bytes for value in self._values))
        self._has_float_reductions = soc.family not in ("ascend310", "ascend910")

        self.cores = min(soc.vector_cores, _ceil_div(self._largest, _LEAST_ELEMENTS_FOR_A_CORE))
        self._tiles = self.cores
        room = soc.ub_bytes - _RESERVED_BYTES
        while (needed := self._needed_bytes()) > room:
            if self._share(self._largest) == _ALIGNMENT:
                raise UnsupportedApi("a timeline for a graph whose smallest tiles exceed the unified buffer")
            self._tiles = _ceil_div(self._tiles * needed, room * self.cores) * self.cores
        # Rounding the shares up can leave the last tiles with nothing to do.
        self._busy_tiles = max(_ceil_div(value.elements, self._share(value.elements)) for value in self._values)
        self.cores = max(1, min(self.cores, self._busy_tiles))

    def _stored_value(self, tensor: Tensor, value: Value) -> Value:
        """An input that is also an output takes a copy, from the one queue to the other."""
        if value not in self._loaded.values():
            return value
        copy = Instruction("Adds", Value(value.dtype, value.elements), [value], tensor.op.place)
        self._instructions.append(copy)
        return copy.result

    def _share(self, elements: int) -> int:
        return max(1, _ceil_div(elements, self._tiles * _ALIGNMENT)) * _ALIGNMENT

    def _bytes(self, value: Value) -> int:
        """Bytes are worked on as halves, and a reduction's result takes as much room as what it reads."""
        widest = [value, *self._operands.get(value, ())]
        return max(self._share(each.elements) * max(each.element_bytes, 2) for each in widest)

    def _slot_bytes(self) -> int:
        return self._share(self._largest) * self._widest

    def _work_bytes(self) -> int:
        """The slot after the last is a reduction's scratch space."""
        return (max(self._slots.values(), default=-1) + 2) * self._slot_bytes()

    def _queue_bytes(self, values: Iterable[Value]) -> int:
        return max(sum(map(self._bytes, values)), _BLOCK_BYTES)

    def _needed_bytes(self) -> int:
        queues = self._queue_bytes(self._loaded.values()) + self._queue_bytes(self._stored)
        return 2 * queues + self._work_bytes()

    def _buffer(self, value: Value, c_type: str = "uint8_t") -> str:
        if value in self._slots:
            start = f"work[{self._slots[value] * self._slot_bytes()}]"
        else:
            name, values = ("out", self._stored) if value in self._stored else ("in", [*self._loaded.values()])
            start = f"{name}[{sum(map(self._bytes, values[: values.index(value)]))}]"
        return start if c_type == "uint8_t" else f"{start}.ReinterpretCast<{c_type}>()"

    def _length(self, elements: int) -> str:
        return f"tileLength(tile, {self._share(elements)}, {max(elements, 1)})"

    def _cast(self, result: Value, source: Value) -> str:
        pair = [
            "int8" if each.element_bytes == 1 and each.dtype != "uint8" else each.dtype for each in (source, result)
        ]
        if tuple(pair) not in _CASTS:
            pair = ["float32", "float16"] if source.element_bytes > 2 else ["float16", "int8"]
            pair = ["float16", "float32"] if result.element_bytes > 2 else pair
        mode = "CAST_RINT" if "int32" in pair and pair[0] != "int32" else "CAST_NONE"
        buffers = f"{self._buffer(result, _C_TYPES[pair[1]])}, {self._buffer(source, _C_TYPES[pair[0]])}"
        return f"Cast({buffers}, RoundMode::{mode}, {self._length(result.elements)});"

    def _statement(self, instruction: Instruction) -> str:
        name, result, operands, _ = instruction
        if name == "Cast":
            return self._cast(result, operands[0])
        # A type that some SoC lacks for the instruction is timed as the float of its width.
        worked = operands[-1] if operands else result
        c_type, width = ("float", 4) if worked.element_bytes > 2 else ("half", 2)
        if worked.dtype == "int32" and name in _TAKE_INT32:
            c_type = "int32_t"
        elif name in _BITWISE:
            c_type, width = "int16_t", 2
        elif name.startswith(("Reduce", "Relu")) and not self._has_float_reductions:
            c_type, width = "half", 2
        length = self._length(worked.elements)
        if worked.element_bytes > width:
            length += f" * {worked.element_bytes // width}"

        arguments = [self._buffer(value, c_type) for value in (result, *operands)]
        if name == "Compare":
            arguments = [self._buffer(result), *arguments[1:], "CMPMODE::LT"]
            length = f"AlignUp({length}, {_ALIGNMENT})"
        elif name == "Select":
            arguments[1] = self._buffer(operands[0])
            arguments.append("SELMODE::VSEL_TENSOR_TENSOR_MODE")
        elif name.startswith("Reduce"):
            arguments.append(f"work[{self._work_bytes() - self._slot_bytes()}].ReinterpretCast<{c_type}>()")
        elif name in ("Duplicate", "Adds", "Muls", "Maxs", "Mins"):
            arguments.append(f"static_cast<{c_type}>(1)")
        return f"{name}({', '.join(arguments)}, {length});"

    def _transfer(self, tensor: Tensor, memory: str) -> tuple[str, str, str]:
        """Where the tile is in global memory, its length in whole blocks, and whether it is a new one."""
        bits = 1 if tensor.dtype == "uint1" else Value(tensor.dtype, 0).element_bytes * 8
        total = _ceil_div(tensor.elements * bits, 8)
        share = _ceil_div(self._share(tensor.elements) * bits // 8, _BLOCK_BYTES) * _BLOCK_BYTES
        length = f"AlignUp(tileLength(tile, {share}, {total}), {_BLOCK_BYTES})"
        return f"{memory}[tileStart(tile, {share}, {total})]", length, f"tile * {share} < {total}"

    def _body(self) -> list[str]:
        loads, stores = [], []
        for index, tensor in enumerate(self._inputs):
            if tensor in self._loaded and tensor.elements:
                start, length, _ = self._transfer(tensor, f"input{index}")
                loads.append(
                    _at(tensor.op.place, f"DataCopy({self._buffer(self._loaded[tensor])}, {start}, {length});")
                )
        for index, (tensor, value) in enumerate(zip(self._outputs, self._stored)):
            start, length, is_new = self._transfer(tensor, f"output{index}")
            stores.append(
                _at(tensor.op.place, f"if ({is_new}) DataCopy({start}, {self._buffer(value)}, {length});")
            )
        first, last = next(iter(self._loaded), self._outputs[0]).op.place, self._outputs[-1].op.place
        return [
            _at(first, "auto in = loaded.AllocTensor<uint8_t>();"),
            *loads,
            _at(first, "loaded.EnQue(in); in = loaded.DeQue<uint8_t>();"),
            _at(last, "auto out = computed.AllocTensor<uint8_t>();"),
            *(_at(each.place, f"{self._statement(each)} PipeBarrier<PIPE_V>();") for each in self._instructions),
            _at(last, "computed.EnQue(out); loaded.FreeTensor(in); out = computed.DeQue<uint8_t>();"),
            *stores,
            _at(last, "computed.FreeTensor(out);"),
        ]

    def text(self, name: str) -> str:
        memories = [f"input{index}" for index in range(len(self._inputs))]
        memories += [f"output{index}" for index in range(len(self._outputs))]
        setup = [f"GlobalTensor<uint8_t> {each}; {each}.SetGlobalBuffer({each}Address);" for each in memories]
        setup += [
            "TPipe pipe; TQue<TPosition::VECIN, 1> loaded; TQue<TPosition::VECOUT, 1> computed;",
            f"pipe.InitBuffer(loaded, 2, {self._queue_bytes(self._loaded.values())});",
            f"pipe.InitBuffer(computed, 2, {self._queue_bytes(self._stored)});",
            f"TBuf<> slots; pipe.InitBuffer(slots, {self._work_bytes()}); auto work = slots.Get<uint8_t>();",
        ]
        return _KERNEL.format(
            # An operator's own name, such as abs or exp, may be taken in C.
            name=f"{name}_default_schedule",
            parameters=", ".join(f"GM_ADDR {each}Address" for each in [*memories, "workspace"]),
            setup="\n".join(_at(self._outputs[-1].op.place, line) for line in setup),
            tiles=self._busy_tiles,
            body="\n".join(self._body()),
        )


def kernel_source(name: str, inputs: Sequence[Tensor], outputs: Sequence[Tensor], soc: Soc) -> KernelSource:
    schedule = _Schedule(inputs, outputs, soc)
    return KernelSource(schedule.text(name), schedule.cores, zeroes_outputs=True, is_default_schedule=True)
