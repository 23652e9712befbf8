"""Which lines and branches of the user's operators ran, through coverage.py."""

from __future__ import annotations

import contextlib
import functools
import glob
import importlib
import json
import os
import re
import shlex
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from typing import Any

from ..findings import Finding
from .project_files import is_library, is_test

Json = dict[str, Any]

_DATA_FILE = "python-coverage"


def _coverage_py() -> Any:
    try:
        return importlib.import_module("coverage")
    except ImportError:
        raise Finding(
            "Coverage of Python needs coverage.py. Install it with `%1 -m pip install coverage`, or as the "
            "distribution's python3-coverage.",
            shlex.quote(sys.executable),
            kind="setup-error",
        ) from None


@functools.lru_cache(maxsize=4)
def _recorder(folder: str, root: str) -> Any:
    # Its patterns have no way to escape a wildcard.
    include = os.path.join(re.sub(r"[][*]", "?", os.path.realpath(root)), "*")
    recorder = _coverage_py().Coverage(
        os.path.join(folder, _DATA_FILE), data_suffix=True, branch=True, include=[include], config_file=False
    )
    recorder.set_option("run:disable_warnings", ["no-data-collected", "already-imported"])
    return recorder


@contextlib.contextmanager
def measured(request: Json) -> Iterator[None]:
    """Saves after each job, since the next may end the process."""
    if not request.get("coverage_folder"):
        yield
        return
    recorder = _recorder(request["coverage_folder"], request["root"])
    recorder.start()
    try:
        yield
    finally:
        recorder.stop()
        recorder.save()


def _lines(measured_file: Json) -> list[Json]:
    taken = Counter(start for start, _ in measured_file.get("executed_branches", ()))
    missed = Counter(start for start, _ in measured_file.get("missing_branches", ()))
    reached = set(measured_file["executed_lines"])
    return [
        {
            "line": line,
            "reached": line in reached,
            "branches": taken[line] + missed[line],
            "branches_taken": taken[line],
        }
        for line in sorted(reached.union(measured_file["missing_lines"]))
    ]


def report(request: Json, _warn: object) -> Json:
    coverage = _coverage_py()
    whole = coverage.Coverage(None, branch=True, config_file=False)
    data = whole.get_data()
    for path in glob.glob(os.path.join(glob.escape(request["coverage_folder"]), f"{_DATA_FILE}.*")):
        part = coverage.CoverageData(path)
        # A worker that was killed may have left half a file.
        with contextlib.suppress(coverage.CoverageException):
            part.read()
            data.update(part)
    files = [
        file
        for file in data.measured_files()
        if os.path.isfile(file) and not is_library(file) and not is_test(file, request["root"])
    ]
    if not files:
        return {"files": []}
    with tempfile.NamedTemporaryFile("r", suffix=".json") as summary:
        whole.json_report(files, outfile=summary.name, ignore_errors=True)
        listed = {os.path.abspath(name): _lines(file) for name, file in json.load(summary)["files"].items()}
    return {"files": [{"file": file, "lines": lines} for file, lines in sorted(listed.items()) if lines]}
