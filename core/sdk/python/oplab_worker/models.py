"""The jobs that read an ONNX model or a TensorFlow graph, through that framework's own package."""

from __future__ import annotations

import contextlib
import importlib
import os
import sys
from collections.abc import Iterator
from typing import Any

from .findings import Finding
from .model_graph import Graph, Json, Warn, first_line, plain
from .onnx_graph import OnnxGraph
from .tensorflow_graph import TensorFlowGraph


def _import_package(name: str) -> Any:
    os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "3")
    try:
        return importlib.import_module(name)
    except Exception as error:
        if isinstance(error, ModuleNotFoundError) and error.name == name:
            raise Finding(
                "Reading this model needs the Python package %1, which %2 does not have. Install it with "
                '"%2 -m pip install %1", or choose an interpreter that has it.',
                name,
                sys.executable,
            ) from None
        raise Finding("The package %1 of %2 does not load: %3", name, sys.executable, first_line(error)) from None


@contextlib.contextmanager
def _opened(request: Json) -> Iterator[Graph]:
    path = request["script"]
    try:
        package = _import_package(request["framework"])
        if request["framework"] == "onnx":
            yield OnnxGraph(package, path)
        else:
            yield TensorFlowGraph(package, path)
    except Finding as finding:
        finding.kind = ""
        raise finding.at(path, 0) from None
    except Exception as error:
        raise Finding("%1 cannot read this model: %2", request["framework"], first_line(error), kind="").at(
            path, 0
        ) from None


def list_model_inputs(request: Json, _warn: Warn) -> Json:
    with _opened(request) as graph:
        return {"inputs": plain(graph.inputs())}


def find_model_nodes(request: Json, warn: Warn) -> Json:
    with _opened(request) as graph:
        declared = {each["name"]: each["shape"] for each in graph.inputs()}
        changed = {}
        for given, shape in request["input_shapes"].items():
            # TensorFlow's users know a tensor as its node's name and an output's number.
            name = given if given in declared else given.removesuffix(":0")
            if name not in declared:
                raise Finding("The model has no input %1. It has: %2.", given, ", ".join(declared) or "-")
            if shape != declared[name]:
                changed[name] = shape
        graph.set_input_shapes(changed)

        wanted = {name.lower() for name in request["node_types"]}
        types = graph.node_types()
        matching = {name for name in types if name.lower() in wanted}
        nodes = graph.nodes(matching, lambda finding: warn(finding.at(request["script"], 0))) if matching else []
        return {"inputs": plain(graph.inputs()), "node_types": sorted(types), "nodes": plain(nodes)}
