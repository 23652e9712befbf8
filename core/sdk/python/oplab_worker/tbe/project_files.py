"""Whose a Python file is."""

from __future__ import annotations

import functools
import os

from ..own_modules import SDK_FOLDER

_STANDARD_LIBRARY = os.path.dirname(os.__file__)


@functools.lru_cache(maxsize=4096)
def _real(path: str) -> str:
    return os.path.realpath(path)


def is_under(path: str, folder: str) -> bool:
    forms = ((os.path.abspath(path), os.path.abspath(folder)), (_real(path), _real(folder)))
    return any(inner.startswith(os.path.join(outer, "")) for inner, outer in forms)


def is_library(path: str) -> bool:
    """A virtual environment, or Oplab itself, may lie inside the project."""
    is_installed = (
        "/site-packages/" in path or "/dist-packages/" in path or path.startswith(_STANDARD_LIBRARY + "/")
    )
    return is_installed or is_under(path, SDK_FOLDER)


def is_test(path: str, root: str) -> bool:
    *folders, name = os.path.relpath(_real(path), _real(root)).split(os.sep)
    return name.startswith("test_") or "testcases" in folders or "tests" in folders
