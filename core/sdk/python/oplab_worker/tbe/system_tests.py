"""Runs a TBE operator on one sub-case of a case file."""

from __future__ import annotations

import inspect
import os
from collections.abc import Sequence
from typing import Any

from ..findings import Finding
from ..reference import attribute_argument
from . import workspace as workspaces
from .operator_call import (
    Operator,
    Tensor,
    built_kernel,
    compiling,
    evaluate,
    kernel_name_of,
    load_operator,
    type_name,
)
from .workspace import summary_of

Json = dict[str, Any]


def _dictionary(tensor: Json) -> Json | None:
    if tensor["path"] is None:
        return None
    shape = tensor["shape"]
    declared = tensor.get("declared_shape") or shape
    dictionary = {
        "shape": tuple(declared),
        "ori_shape": tuple(declared if tensor["ori_shape"] == shape else tensor["ori_shape"]),
        "dtype": type_name(tensor["dtype"]),
        "format": tensor["format"],
        "ori_format": tensor["ori_format"],
        "run_shape": tuple(shape),
    }
    bounds = [(size, size) if size >= 0 else (1, -1) for size in declared]
    if len(tensor.get("range") or ()) == len(declared):
        bounds = tensor["range"]
    return {**dictionary, "range": [(low, None if high == -1 else high) for low, high in bounds]}


def _arranged(tensors: Sequence[Json], role: str, operator: Operator) -> list[Any]:
    """A case lists its tensors flat. Only `check_op_params` tells of a list, or of optional ones at the end."""
    dictionaries: list[Any] = [_dictionary(tensor) for tensor in tensors]
    kinds = [kind for kind in getattr(operator, "parameter_kinds", ()) if str(kind).endswith(f"_{role}")]
    if kinds.count(f"dynamic_{role}") == 1:
        first = kinds.index(f"dynamic_{role}")
        end = first + max(len(dictionaries) - len(kinds) + 1, 1)
        dictionaries[first:end] = [dictionaries[first:end]]
    return dictionaries + [None] * (len(kinds) - len(dictionaries))


def _arguments(operator: Operator, request: Json) -> tuple[list[Any], Json]:
    """Attributes go by name if the function has all their names, and otherwise in the case's order."""
    tensors = [*_arranged(request["inputs"], "input", operator), *_arranged(request["outputs"], "output", operator)]
    attributes = {
        attribute["name"]: type_name(attribute["value"])
        if attribute["type"] == "data_type" and isinstance(attribute["value"], str)
        else attribute_argument(attribute).value
        for attribute in request["attributes"]
    }
    if set(attributes) <= set(list(inspect.signature(operator).parameters)[len(tensors) :]):
        return tensors, attributes
    return [*tensors, *attributes.values()], {}


def _present(tensors: Sequence[Json], role: str) -> tuple[list[Tensor], list[str]]:
    present = [(index, tensor) for index, tensor in enumerate(tensors) if tensor["path"] is not None]
    described = [
        Tensor(tensor["name"] or f"{role}{index}", type_name(tensor["dtype"]), tensor["shape"], tensor["format"])
        for index, tensor in present
    ]
    return described, [tensor["path"] for _, tensor in present]


def run_operator(request: Json, _warn: object) -> Json:
    with workspaces.opened(request) as workspace:
        stem = os.path.basename(workspace.script).removesuffix(".py")
        names = [request["function"]] if request["function"] else [stem, stem.removesuffix("_impl")]
        operator = load_operator(request["module"], names)
        try:
            return _run(workspace, operator, kernel_name_of(stem), request)
        except Finding as finding:
            raise (finding if finding.file else finding.at_function(inspect.unwrap(operator))) from None


def _run(workspace: workspaces.Workspace, operator: Operator, kernel_name: str, request: Json) -> Json:
    positional, keywords = _arguments(operator, request)
    try:
        inspect.signature(operator).bind(*positional, **keywords, kernel_name=kernel_name)
    except TypeError as error:
        raise Finding("The case does not fit the operator's parameters: %1.", error, kind="case-error") from None
    declared = [size for tensor in request["inputs"] for size in tensor.get("declared_shape") or ()]
    is_dynamic = ".dynamic." in request["module"] or any(size < 0 for size in declared)
    try:
        with compiling(kernel_name, "dynamic" if is_dynamic else "pre_static"):
            operator(*positional, **keywords, kernel_name=kernel_name)
    except Exception as error:
        where = workspace.explain(error, request["timeout"])
        if where.kind == "unsupported-api" or isinstance(error, NameError):
            raise where from None
        raise Finding("The operator raised %1", summary_of(error), kind="rejected").at(
            where.file, where.line
        ) from None
    inputs, input_paths = _present(request["inputs"], "input")
    outputs, output_paths = _present(request["outputs"], "output")
    result = evaluate(built_kernel(kernel_name, inputs, outputs), inputs, input_paths, output_paths, request)
    return {**result, "sources": workspace.sources()}
