"""The vector instructions that stand for a graph's nodes in a timeline."""

from __future__ import annotations

import math
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from ..tvm.dtypes import BITS
from ..tvm.expr import COMPARISONS, Call, Cast, Expr, IterVar, Load, Reduce, Select
from ..tvm.tensor import ComputeOp, Place, Tensor
from .graph import formula_of

_OF_ONE = {
    "exp": "Exp",
    "log": "Ln",
    "sqrt": "Sqrt",
    "rsqrt": "Rsqrt",
    "rec": "Reciprocal",
    "abs": "Abs",
    "relu": "Relu",
    "not": "Not",
}
_OF_TWO = {
    "add": "Add",
    "sub": "Sub",
    "mul": "Mul",
    "max": "Max",
    "min": "Min",
    "and": "And",
    "or": "Or",
    "xor": "Or",
}
_WITH_SCALAR = {"add": "Adds", "sub": "Adds", "mul": "Muls", "div": "Muls", "max": "Maxs", "min": "Mins"}
_ALONG_A_ROW = {"add": "ReduceSum", "max": "ReduceMax", "min": "ReduceMin"}
_OLDEST_FAMILIES = ("ascend310", "ascend910")


class Value:
    """A tile's worth of a tensor of `elements`, in the unified buffer."""

    def __init__(self, dtype: str, elements: int) -> None:
        self.dtype = dtype
        self.elements = elements

    @property
    def element_bytes(self) -> int:
        return max(BITS[self.dtype] // 8, 1)


class Instruction(NamedTuple):
    name: str
    result: Value
    operands: Sequence[Value]
    place: Place


class Lowering:
    def __init__(self, graph: Sequence[Tensor], inputs: Mapping[Tensor, Value], family: str) -> None:
        self.instructions: list[Instruction] = []
        self.values = dict(inputs)
        self._is_oldest = family in _OLDEST_FAMILIES
        for tensor in graph:
            if isinstance(tensor.op, ComputeOp):
                self._op = tensor.op
                self._lowered: dict[int, Value | None] = {}
                self.values[tensor] = self._vector(formula_of(tensor.op), tensor.elements)

    def _issue(self, name: str, dtype: str, elements: int, *operands: Value) -> Value:
        self.instructions.append(Instruction(name, Value(dtype, elements), operands, self._op.place))
        return self.instructions[-1].result

    def _vector(self, part: Expr, elements: int) -> Value:
        return self._lower(part, elements) or self._issue("Duplicate", part.dtype, elements)

    def _lower(self, part: Expr, elements: int) -> Value | None:
        """None for a scalar, and for arithmetic on indices."""
        if id(part) not in self._lowered:
            self._lowered[id(part)] = self._lower_anew(part, elements)
        return self._lowered[id(part)]

    def _lower_anew(self, part: Expr, elements: int) -> Value | None:
        if isinstance(part, Load):
            source = self.values[part.tensor]
            if source.elements == elements:
                return source
            is_scalar = not any(isinstance(index, IterVar) for index in part.walk())
            return None if is_scalar else self._issue("Duplicate", part.dtype, elements)
        if isinstance(part, Reduce):
            return self._reduce(part, elements)
        if isinstance(part, Call) and part.name == "bit":
            packed = part.operands[0]
            assert isinstance(packed, Load)
            return self.values[packed.tensor]
        vectors = [value for operand in part.operands if (value := self._lower(operand, elements))]
        if not vectors:
            return None
        if isinstance(part, Cast):
            return self._issue("Cast", part.dtype, elements, *vectors)
        if isinstance(part, Select):
            condition, *choices = part.operands
            selected = [self._vector(choice, elements) for choice in choices]
            mask = self._lower(condition, elements) or selected[0]
            return self._issue("Select", part.dtype, elements, mask, *selected)
        assert isinstance(part, Call)
        return self._call(part, vectors, elements)

    def _call(self, call: Call, vectors: list[Value], elements: int) -> Value:
        if len(call.operands) == 1:
            return self._issue(_OF_ONE.get(call.name, "Cast"), call.dtype, elements, *vectors)
        takes_scalar = call.name in _WITH_SCALAR and not (self._is_oldest and call.name in ("max", "min"))
        if len(vectors) == 1 and takes_scalar:
            return self._issue(_WITH_SCALAR[call.name], call.dtype, elements, *vectors)
        name = "Compare" if call.name in COMPARISONS else _OF_TWO.get(call.name, "Div")
        return self._issue(name, call.dtype, elements, *(self._vector(each, elements) for each in call.operands))

    def _reduce(self, reduce: Reduce, elements: int) -> Value:
        source = self._vector(reduce.operands[0], elements * math.prod(axis.extent for axis in reduce.axes))
        if reduce.name == "bit":
            return source
        loads = [part for part in reduce.walk() if isinstance(part, Load) and part.operands]
        is_along_rows = any(load.operands[-1] is axis for load in loads for axis in reduce.axes)
        if is_along_rows and reduce.name in _ALONG_A_ROW:
            return self._issue(_ALONG_A_ROW[reduce.name], reduce.dtype, elements, source)
        return self._issue(_OF_TWO[reduce.name], reduce.dtype, elements, source, source)
