"""The package `impl`: every folder of that name on the path, and then what CANN ships in it."""

from __future__ import annotations

import ast
import importlib
import os
import re
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import ModuleType
from typing import Any

from ..own_modules import CLASSIC_FOLDER

# A project's copy reaches into the vendor's internals, and into SymPy. Other helpers may have been edited, so
# there the project's copy wins.
_ALWAYS_OURS = ("impl.util.platform_adapter",)
_MOST_EAGER_IMPORTS = 20


def _users_folders(package: str) -> list[str]:
    folders = (os.path.join(entry, *package.split(".")) for entry in sys.path if entry != CLASSIC_FOLDER)
    return list(dict.fromkeys(filter(os.path.isdir, folders)))


def _our_folder(package: str) -> str:
    return os.path.join(CLASSIC_FOLDER, *package.split("."))


def implementation_folders() -> list[str]:
    return _users_folders("impl")


class _PackageLoader(SourceFileLoader):
    """An `__init__.py` that imports a whole library of operators is not run: each name is imported when used."""

    def exec_module(self, module: ModuleType) -> None:
        source = self.get_data(self.path)
        if len(re.findall(rb"^from +(?:\.|impl\b)", source, re.MULTILINE)) <= _MOST_EAGER_IMPORTS:
            return super().exec_module(module)

        def member(name: str) -> Any:
            is_mentioned = re.search(rb"\bimport\b[^.]*\b%s\b" % re.escape(name.encode()), source)
            for statement in ast.parse(source).body if is_mentioned else ():
                if isinstance(statement, ast.ImportFrom) and statement.module not in (None, module.__name__):
                    for alias in statement.names:
                        if name == (alias.asname or alias.name):
                            origin = "." * statement.level + str(statement.module)
                            # The import puts the module under this name, if it is called like its function.
                            vars(module)[name] = getattr(
                                importlib.import_module(origin, module.__name__), alias.name
                            )
                            return vars(module)[name]
            raise AttributeError(f"module {module.__name__!r} has no attribute {name!r}")

        vars(module)["__getattr__"] = member


class ImplFinder:
    def find_spec(self, name: str, _path: object = None, _target: object = None) -> ModuleSpec | None:
        if name.partition(".")[0] != "impl":
            return None
        if parent := name.rpartition(".")[0]:
            users = [] if name in _ALWAYS_OURS else _users_folders(parent)
            spec = PathFinder.find_spec(name, [*users, _our_folder(parent)])
            if spec is None or spec.submodule_search_locations is None:
                return spec
        folders = [*_users_folders(name), _our_folder(name)]
        start = next(filter(os.path.isfile, (os.path.join(folder, "__init__.py") for folder in folders)), None)
        spec = ModuleSpec(name, _PackageLoader(name, start) if start else None, origin=start, is_package=True)
        spec.submodule_search_locations = folders
        spec.has_location = start is not None
        return spec
