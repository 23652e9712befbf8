"""Reads a frozen TensorFlow graph: a GraphDef in a .pb file."""

from __future__ import annotations

import os
from typing import Any

from .findings import Finding
from .model_graph import UNKNOWN_RANK, Json, Shape, Warn, first_line, refines, steers_operator, with_value

_RECORDED_SHAPES = "_output_shapes"


def _sizes(shape: Any) -> Shape:
    return UNKNOWN_RANK if shape.unknown_rank else [size.size for size in shape.dim]


def _source(reference: str) -> tuple[str, int]:
    """The node and the output's number that an entry of a node's inputs names."""
    name, _, number = reference.partition(":")
    return name, int(number or 0)


def _data_inputs(node: Any) -> list[str]:
    return [reference for reference in node.input if not reference.startswith("^")]


class TensorFlowGraph:
    def __init__(self, tf: Any, path: str) -> None:
        self._tf = tf
        if os.path.basename(path) == "saved_model.pb":
            raise Finding(
                "This is a SavedModel. Freeze it into one graph first, as convert_variables_to_constants_v2 does."
            )
        self._definition = tf.compat.v1.GraphDef()
        with open(path, "rb") as file:
            self._definition.ParseFromString(file.read())
        if not self._definition.node:
            raise Finding("This is not a frozen TensorFlow graph, or it has no nodes.")

    def _placeholders(self) -> list[Any]:
        return [node for node in self._definition.node if node.op in ("Placeholder", "PlaceholderV2")]

    def _type_name(self, code: int) -> str:
        name = str(self._tf.as_dtype(code).base_dtype.name)
        return "float" if name == "float32" else name

    def inputs(self) -> list[Json]:
        return [
            {
                "name": node.name,
                "type": self._type_name(node.attr["dtype"].type),
                "shape": _sizes(node.attr["shape"].shape) if "shape" in node.attr else UNKNOWN_RANK,
            }
            for node in self._placeholders()
        ]

    def node_types(self) -> set[str]:
        return {node.op for node in self._definition.node}

    def set_input_shapes(self, shapes: dict[str, Shape]) -> None:
        is_stale = any(
            not refines(shapes.get(each["name"], each["shape"]), each["shape"]) for each in self.inputs()
        )
        for node in self._placeholders():
            if node.name in shapes:
                shape = shapes[node.name]
                sizes = None if shape == UNKNOWN_RANK else [size if size >= 0 else None for size in shape]
                node.attr["shape"].shape.CopyFrom(self._tf.TensorShape(sizes).as_proto())
        # On import, a recorded shape replaces the inferred one. Only a custom operator has no other.
        for node in self._definition.node:
            if _RECORDED_SHAPES in node.attr and (is_stale or self._is_registered(node)):
                del node.attr[_RECORDED_SHAPES]

    def _is_registered(self, node: Any) -> bool:
        functions = self._definition.library.function
        return hasattr(self._tf.raw_ops, node.op) or any(each.signature.name == node.op for each in functions)

    def _importable(self) -> tuple[Any, dict[str, list[str]]]:
        """TensorFlow refuses a graph with a custom operator, so placeholders stand in for that one's outputs.

        Also gives the names of each such node's placeholders.
        """
        counts = {node.name: 1 for node in self._definition.node if not self._is_registered(node)}
        for node in self._definition.node:
            for name, number in map(_source, _data_inputs(node)):
                if name in counts:
                    counts[name] = max(counts[name], number + 1)

        definition = self._tf.compat.v1.GraphDef(
            versions=self._definition.versions, library=self._definition.library
        )
        stand_ins: dict[str, list[str]] = {}
        for node in self._definition.node:
            if node.name not in counts:
                definition.node.append(node)
                continue
            recorded = list(node.attr[_RECORDED_SHAPES].list.shape) if _RECORDED_SHAPES in node.attr else []
            count = max(counts[node.name], len(recorded))
            stand_ins[node.name] = [node.name] + [f"{node.name}/oplab_output_{n}" for n in range(1, count)]
            for number, name in enumerate(stand_ins[node.name]):
                placeholder = definition.node.add(name=name, op="Placeholder")
                placeholder.attr["dtype"].type = self._output_type(node, number)
                if number < len(recorded):
                    placeholder.attr["shape"].shape.CopyFrom(recorded[number])
        for node in definition.node:
            node.input[:] = [self._redirect(reference, stand_ins) for reference in node.input]
        return definition, stand_ins

    @staticmethod
    def _redirect(reference: str, stand_ins: dict[str, list[str]]) -> str:
        name, number = _source(reference)
        return f"{stand_ins[name][number]}:0" if name in stand_ins else reference

    def _output_type(self, node: Any, number: int) -> int:
        """Of a custom operator: what a node that reads this output takes, or else the operator's own type."""
        readers = [n for n in self._definition.node if (node.name, number) in map(_source, _data_inputs(n)[:1])]
        for candidate in [*readers, node]:
            for key in ("SrcT", "T", "dtype"):
                if key in candidate.attr and candidate.attr[key].type:
                    return int(candidate.attr[key].type)
        return int(self._tf.float32.as_datatype_enum)

    def _describe(self, tensor: Any, is_input: bool) -> Json:
        described: Json = {
            "type": self._type_name(tensor.dtype.as_datatype_enum),
            "shape": _sizes(tensor.shape.as_proto()),
        }
        if is_input and steers_operator(described["type"], described["shape"]):
            return with_value(described, self._tf.get_static_value(tensor))
        return described

    def _attribute(self, value: Any) -> Any:
        kind = value.WhichOneof("value")
        if kind == "list":
            items = value.list
            return [*items.s, *items.i, *items.f, *items.b, *map(self._type_name, items.type)]
        if kind == "type":
            return self._type_name(value.type)
        if kind == "shape":
            return _sizes(value.shape)
        return getattr(value, kind) if kind else None

    def nodes(self, types: set[str], _warn: Warn, /) -> list[Json]:
        definition, stand_ins = self._importable()
        graph = self._tf.Graph()
        try:
            with graph.as_default():
                self._tf.graph_util.import_graph_def(definition, name="")
        except ValueError as error:
            raise Finding(
                "TensorFlow cannot build the graph with these input shapes: %1", first_line(error)
            ) from None

        def tensor(reference: str) -> Any:
            name, number = _source(self._redirect(reference, stand_ins))
            return graph.get_operation_by_name(name).outputs[number]

        nodes = []
        for node in self._definition.node:
            if node.op not in types:
                continue
            operation = graph.get_operation_by_name(node.name)
            is_custom = node.name in stand_ins
            outputs = [tensor(f"{node.name}:{n}") for n in range(len(stand_ins.get(node.name, operation.outputs)))]
            # The imported node also has the defaults that saving left out.
            attributes = node.attr if is_custom else operation.node_def.attr
            nodes.append(
                {
                    "name": node.name,
                    "inputs": [self._describe(tensor(reference), True) for reference in _data_inputs(node)],
                    "outputs": [self._describe(output, False) for output in outputs],
                    "attributes": {name: self._attribute(value) for name, value in attributes.items()},
                }
            )
        return nodes
