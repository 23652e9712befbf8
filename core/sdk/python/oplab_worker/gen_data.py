"""Runs a project's gen_data.py, and keeps the arrays that it saves, with their types and shapes."""

from __future__ import annotations

import ast
import os
import re
import sys
import tempfile
from typing import Any, Callable

import numpy as np

from .findings import Finding
from .user_script import seed_generators

_SAVE = "oplab_tofile"


class _SaveThroughUs(ast.NodeTransformer):
    """A raw file says nothing of its type or shape, and NumPy's method cannot be replaced."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        self.generic_visit(node)
        if isinstance(node.func, ast.Attribute) and node.func.attr == "tofile":
            node.args.insert(0, node.func.value)
            node.func = ast.copy_location(ast.Name(_SAVE, ast.Load()), node.func)
        return node


def collect_arrays(request: dict[str, Any], _warn: Callable[[Finding], None]) -> dict[str, Any]:
    """The files go to the request's folder. Whatever else the script does with relative paths goes to scratch."""
    saved: dict[str, dict[str, Any]] = {}

    def save(array: Any, file: Any, *_options: Any, **_named: Any) -> None:
        path = os.path.normpath(os.fspath(getattr(file, "name", file) if hasattr(file, "write") else file))
        name = re.sub(r"\W", "_", os.path.splitext(os.path.basename(path))[0], flags=re.ASCII)
        kept = saved[path]["path"] if path in saved else os.path.join(request["folder"], f"{len(saved)}_{name}.bin")
        values = np.asarray(array)
        values.tofile(kept)
        saved[path] = {
            "name": name,
            "path": kept,
            "type": values.dtype.name,
            "shape": list(values.shape) or [1],
            "is_output": bool(re.search(r"golden|expect|output", "/".join(path.lower().split("/")[-2:]))),
        }

    script = request["script"]
    with open(script, "rb") as source:
        tree = _SaveThroughUs().visit(ast.parse(source.read(), script))
    seed_generators(0)
    sys.path[0] = os.path.dirname(script)
    sys.argv = [script]
    with tempfile.TemporaryDirectory() as scratch:
        os.makedirs(os.path.join(scratch, "project/scripts"))
        os.chdir(os.path.join(scratch, "project/scripts"))
        try:
            exec(compile(tree, script, "exec"), {"__name__": "__main__", "__file__": script, _SAVE: save})
        except SystemExit as ended:
            if ended.code:
                raise
    return {"arrays": list(saved.values())}
