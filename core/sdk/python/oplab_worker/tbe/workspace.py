"""The modules of one test file or operator, kept apart from those of every other."""

from __future__ import annotations

import contextlib
import faulthandler
import functools
import json
import os
import sys
from collections.abc import Iterator
from types import ModuleType
from typing import Any, NoReturn

from oplab_classic import session
from oplab_classic.module_names import VENDOR_PACKAGES, serve_vendor_names
from oplab_classic.session import Soc, UnsupportedApi

from ..findings import Finding
from ..user_script import ScriptTimeout, explain
from . import line_coverage
from .impl_package import ImplFinder, implementation_folders
from .project_files import is_library, is_under

Json = dict[str, Any]

_SEPARATE_PACKAGES = (*VENDOR_PACKAGES, "impl")
# Less than the engine waits beyond a timeout.
_SECONDS_BEFORE_STUCK = 1


def _file_of(module: object) -> str:
    """It asks the module nothing, since a library's lazy module may answer by importing."""
    members = vars(module) if type(module) is ModuleType else {}
    return str(members.get("__file__") or "")


class Workspace:
    def __init__(self, script: str, root: str, paths: list[str], soc: Soc) -> None:
        self.script = script
        self.soc = soc
        #: What the test file left, once it has been imported.
        self.ut_case: Any = None
        self._folders = [root, os.path.dirname(script), *paths]
        # An operator's own folder comes last: it may hold a select.py or a random.py.
        beside = [] if any(is_under(script, os.path.join(path, "impl")) for path in paths) else self._folders[1:2]
        self._search_path = [*beside, *paths, *sys.path[1:]]
        self._modules: dict[str, ModuleType] = {}

    def owns(self, path: str) -> bool:
        return os.path.isabs(path) and not is_library(path) and any(is_under(path, f) for f in self._folders)

    def sources(self) -> list[str]:
        files = {
            os.path.abspath(file) for file in map(_file_of, list(sys.modules.values())) if file.endswith(".py")
        }
        return sorted(filter(self.owns, files))

    @contextlib.contextmanager
    def entered(self) -> Iterator[None]:
        """Our versions of the vendor's packages are separate too, since tests patch them."""
        shared, search_path, arguments = set(sys.modules), sys.path[:], sys.argv
        finder: Any = ImplFinder()
        sys.meta_path.insert(0, finder)
        sys.modules.update(self._modules)
        sys.path[:], sys.argv = self._search_path, [self.script]
        sys.path += [folder for folder in implementation_folders() if folder not in sys.path]
        try:
            yield
        finally:
            for name in set(sys.modules) - shared:
                if self._is_separate(name):
                    self._modules[name] = sys.modules.pop(name)
            self._search_path = sys.path[:]
            sys.path[:], sys.argv = search_path, arguments
            sys.meta_path.remove(finder)

    def _is_separate(self, name: str) -> bool:
        if name in self._modules or name.partition(".")[0] in _SEPARATE_PACKAGES:
            return True
        module = sys.modules[name]
        namespace = vars(module).get("__path__", ()) if type(module) is ModuleType else ()
        # A namespace package's path asks its parent, which may be gone already.
        file = _file_of(module) or next(iter(getattr(namespace, "_path", ())), "")
        return bool(file) and not is_library(file)

    def explain(self, error: BaseException, timeout: float) -> Finding:
        """Logs the traceback too."""
        finding = explain(error, self.script, timeout, self.owns)
        if isinstance(error, ScriptTimeout):
            return finding
        if isinstance(error, UnsupportedApi) or _is_vendor_import(error):
            name = getattr(error, "name", "")
            return Finding("Oplab does not have %1.", name, kind="unsupported-api").at(finding.file, finding.line)
        finding.arguments = [summary_of(error)] if _has_error_code(error) else finding.arguments
        return finding


def _is_vendor_import(error: BaseException) -> bool:
    return isinstance(error, ModuleNotFoundError) and (error.name or "").partition(".")[0] in VENDOR_PACKAGES


def _has_error_code(error: BaseException) -> bool:
    return len(error.args) == 2 and isinstance(error.args[0], dict) and isinstance(error.args[1], str)


def summary_of(error: BaseException) -> str:
    """TBE's errors carry a dictionary before their message."""
    return f"{type(error).__name__}: {error.args[1] if _has_error_code(error) else error}"


@contextlib.contextmanager
def _leaving_a_traceback(timeout: float) -> Iterator[None]:
    """For the two ends that raise nothing: `os._exit`, and a hang that the timeout's signal does not break."""
    exit_at_once, worker = os._exit, os.getpid()

    def exit_in_order(status: int) -> NoReturn:
        if os.getpid() != worker:
            exit_at_once(status)
        raise SystemExit(status)

    os._exit = exit_in_order
    if timeout > 0:
        faulthandler.dump_traceback_later(timeout + _SECONDS_BEFORE_STUCK, file=2)
    try:
        yield
    finally:
        faulthandler.cancel_dump_traceback_later()
        os._exit = exit_at_once


@functools.lru_cache(maxsize=32)
def _workspace(key: str) -> Workspace:
    script, root, paths, soc, *_ = json.loads(key)
    return Workspace(script, root, paths, Soc(**soc))


@contextlib.contextmanager
def opened(request: Json) -> Iterator[Workspace]:
    """Whatever the user's code raises inside comes out as a Finding."""
    serve_vendor_names()
    # Modules keep what they computed at import, so all that could change it makes another workspace.
    settings = [request.get(key) for key in ("script", "root", "paths", "soc", "seed", "coverage_folder")]
    workspace = _workspace(json.dumps(settings))
    with line_coverage.measured(request), workspace.entered():
        try:
            with session.opened(workspace.soc), _leaving_a_traceback(request["timeout"]):
                yield workspace
        except Finding:
            raise
        except BaseException as error:
            raise workspace.explain(error, request["timeout"]) from None
