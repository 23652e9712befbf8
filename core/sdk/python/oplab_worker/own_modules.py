"""Imports Oplab's own packages from their folders, and keeps their bytecode in the user's cache.

The worker may write nothing beside the sources, and compiling them takes longer than a small run. Users' code is
never cached.
"""

from __future__ import annotations

import contextlib
import importlib.util
import marshal
import os
import sys
from importlib.machinery import ModuleSpec, PathFinder, SourceFileLoader
from types import CodeType
from typing import Any

SDK_FOLDER = os.path.dirname(os.path.dirname(os.path.abspath(__file__)))
CLASSIC_FOLDER = os.path.join(SDK_FOLDER, "classic")
_HOMES = {
    "oplab_worker": SDK_FOLDER,
    **dict.fromkeys(("oplab_classic", "op_test_frame", "tbe", "te", "topi"), CLASSIC_FOLDER),
}


def _digest(data: bytes) -> bytes:
    """It is keyed with the interpreter's bytecode version."""
    return bytes(importlib.util.source_hash(data))


def _cache_path(source_path: str) -> str:
    home = os.environ.get("XDG_CACHE_HOME", "")
    folder = home if os.path.isabs(home) else os.path.expanduser("~/.cache")
    return os.path.join(folder, "oplab", "python", _digest(os.fsencode(source_path)).hex())


class _CachingLoader(SourceFileLoader):
    def get_code(self, fullname: str) -> CodeType:
        source = self.get_data(self.path)
        stamp = _digest(source)
        cache = _cache_path(self.path)
        code: CodeType
        with contextlib.suppress(OSError, EOFError, ValueError, TypeError), open(cache, "rb") as cached:
            if cached.read(len(stamp)) == stamp:
                code = marshal.loads(cached.read())
                return code
        code = compile(source, self.path, "exec", dont_inherit=True, optimize=0)
        with contextlib.suppress(OSError):
            os.makedirs(os.path.dirname(cache), exist_ok=True)
            with open(f"{cache}.{os.getpid()}", "wb") as draft:
                draft.write(stamp + marshal.dumps(code))
            os.replace(draft.name, cache)
        return code


class _OwnFinder:
    """It comes first, so that neither an installed CANN nor a project's `tbe` folder hides a package."""

    def find_spec(self, name: str, path: Any = None, _target: object = None) -> ModuleSpec | None:
        home = _HOMES.get(name.partition(".")[0])
        spec = PathFinder.find_spec(name, path or [home]) if home and (path or "." not in name) else None
        if spec and spec.origin and isinstance(spec.loader, SourceFileLoader):
            spec.loader = _CachingLoader(name, spec.origin)
        return spec


def install() -> None:
    finder: Any = _OwnFinder()
    sys.meta_path.insert(0, finder)
