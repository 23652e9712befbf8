"""Reads the main graph of an ONNX model."""

from __future__ import annotations

import importlib
from typing import Any

from .findings import Finding
from .model_graph import UNKNOWN_RANK, Json, Shape, Warn, first_line, refines, steers_operator, with_value


def _shape_of(value: Any) -> Shape:
    tensor = value.type.tensor_type
    if not tensor.HasField("shape"):
        return UNKNOWN_RANK
    return [max(size.dim_value, -1) if size.HasField("dim_value") else -1 for size in tensor.shape.dim]


class OnnxGraph:
    def __init__(self, onnx: Any, path: str) -> None:
        self._onnx = onnx
        self._path = path
        self._model = self._load()
        self._graph = self._model.graph
        self._is_reshaped = False
        if not self._graph.node:
            raise Finding("This is not an ONNX model, or it has no nodes.")

    def _load(self) -> Any:
        # Weights that lie in other files are not needed for shapes.
        return self._onnx.load(self._path, load_external_data=False)

    def _type_name(self, code: int) -> str:
        return str(self._onnx.TensorProto.DataType.Name(code)).lower() if code else ""

    def _describe(self, value: Any) -> Json:
        kind = value.type.WhichOneof("value")
        is_tensor = kind in (None, "tensor_type")
        return {
            "type": self._type_name(value.type.tensor_type.elem_type) if is_tensor else kind.removesuffix("_type"),
            "shape": _shape_of(value),
        }

    def inputs(self) -> list[Json]:
        # Older models list their weights among the inputs.
        weights = {tensor.name for tensor in self._graph.initializer}
        return [{"name": v.name, **self._describe(v)} for v in self._graph.input if v.name not in weights]

    def node_types(self) -> set[str]:
        return {node.op_type for node in self._graph.node}

    def set_input_shapes(self, shapes: dict[str, Shape]) -> None:
        self._is_reshaped = bool(shapes)
        symbols: dict[str, int] = {}
        is_stale = False
        for value in self._graph.input:
            if value.name not in shapes:
                continue
            shape, tensor = shapes[value.name], value.type.tensor_type
            if refines(shape, _shape_of(value)):
                for old, new in zip(tensor.shape.dim, shape):
                    if old.dim_param and new >= 0:
                        is_stale |= symbols.setdefault(old.dim_param, new) != new
            else:
                is_stale = True
            tensor.ClearField("shape")
            if shape != UNKNOWN_RANK:
                tensor.shape.SetInParent()
                for size in shape:
                    tensor.shape.dim.add(**({"dim_value": size} if size >= 0 else {}))

        # Recorded shapes are all there is to know about a custom operator's outputs, so they stay while they hold.
        recorded = [*self._graph.value_info, *self._graph.output]
        for value in [*self._graph.input, *recorded]:
            for axis in value.type.tensor_type.shape.dim:
                if axis.dim_param in symbols:
                    axis.dim_value = symbols[axis.dim_param]
        for value in recorded:
            if is_stale and value.type.HasField("tensor_type"):
                value.type.tensor_type.ClearField("shape")

    def _inference_error(self, model: Any) -> str:
        try:
            self._onnx.shape_inference.infer_shapes(model, strict_mode=True, data_prop=True)
        except Exception as error:
            return first_line(error)
        return ""

    def _infer(self, warn: Warn) -> Any:
        error = self._inference_error(self._model)
        if error and self._is_reshaped and not self._inference_error(self._load()):
            raise Finding("The model does not work with these input shapes: %1", error)
        if error:
            warn(Finding("ONNX could not infer every shape of this model: %1", error, kind=""))
        return self._onnx.shape_inference.infer_shapes(self._model, data_prop=True).graph

    def _constant(self, proto: Any) -> Json:
        tensor: Json = {"type": self._type_name(proto.data_type), "shape": list(proto.dims)}
        if proto.data_location == proto.EXTERNAL or not steers_operator(tensor["type"], tensor["shape"]):
            return tensor
        # Older releases do not import this part by themselves.
        return with_value(tensor, importlib.import_module("onnx.numpy_helper").to_array(proto))

    def _tensors(self, graph: Any) -> dict[str, Json]:
        tensors = {value.name: self._describe(value) for value in [*graph.output, *graph.input]}
        # An output that states no shape of its own has the inferred one here.
        for value in graph.value_info:
            if value.name not in tensors or min(tensors[value.name]["shape"], default=0) < 0:
                tensors[value.name] = self._describe(value)
        tensors.update({proto.name: self._constant(proto) for proto in graph.initializer})
        for node in graph.node:
            for attribute in node.attribute if node.op_type == "Constant" else []:
                name = node.output[0]
                if attribute.name == "value":
                    tensors[name] = self._constant(attribute.t)
                elif name in tensors and steers_operator(tensors[name]["type"], tensors[name]["shape"]):
                    tensors[name] = with_value(tensors[name], self._onnx.helper.get_attribute_value(attribute))
        return tensors

    def _attributes(self, node: Any) -> Json:
        """With the defaults of ONNX's own definition, which need not be those of the operator under test."""
        attributes = []
        for opset in self._model.opset_import:
            if opset.domain == node.domain and self._onnx.defs.has(node.op_type, node.domain):
                schema = self._onnx.defs.get_schema(node.op_type, opset.version, node.domain)
                attributes = [each.default_value for each in schema.attributes.values() if each.default_value.name]
        return {each.name: self._onnx.helper.get_attribute_value(each) for each in [*attributes, *node.attribute]}

    def nodes(self, types: set[str], warn: Warn) -> list[Json]:
        graph = self._infer(warn)
        tensors = self._tensors(graph)

        def look_up(names: list[str]) -> list[Json | None]:
            return [tensors.get(name, {"type": "", "shape": UNKNOWN_RANK}) if name else None for name in names]

        return [
            {
                "name": node.name or f"layer{index}",
                "inputs": look_up(node.input),
                "outputs": look_up(node.output),
                "attributes": self._attributes(node),
            }
            for index, node in enumerate(graph.node)
            if node.op_type in types
        ]
