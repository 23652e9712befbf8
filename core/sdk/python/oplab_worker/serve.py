"""The worker's loop: one JSON request per line in, JSON events out."""

from __future__ import annotations

import contextlib
import faulthandler
import importlib.util
import json
import os
import signal
import sys
import warnings
from collections.abc import Iterator
from typing import Any, Callable

import numpy as np

from .findings import Finding
from .fuzz import draw_sub_cases
from .gen_data import collect_arrays
from .models import find_model_nodes, list_model_inputs
from .reference import compute_expected
from .user_script import ScriptTimeout, explain, open_log

Json = dict[str, Any]
Job = Callable[[Json, Callable[[Finding], None]], Any]


def _imported_later(module: str, function: str) -> Job:
    return lambda request, warn: getattr(importlib.import_module(module, __package__), function)(request, warn)


_JOBS: dict[str, Job] = {
    "reference": compute_expected,
    "fuzz": draw_sub_cases,
    "gen_data": collect_arrays,
    "model_inputs": list_model_inputs,
    "model_nodes": find_model_nodes,
    "ut_list": _imported_later(".tbe.unit_tests", "list_cases"),
    "ut_run": _imported_later(".tbe.unit_tests", "run_case"),
    "classic_run": _imported_later(".tbe.system_tests", "run_operator"),
    "coverage_report": _imported_later(".tbe.line_coverage", "report"),
}


def _raise_timeout(_signal: int, _frame: object) -> None:
    raise ScriptTimeout


@contextlib.contextmanager
def _isolated(timeout: float) -> Iterator[None]:
    """Undoes the settings that scripts commonly change, so that a result does not depend on what ran before."""
    folder = os.getcwd()
    sys.stdout, sys.stderr = open_log(), open_log()
    signal.signal(signal.SIGALRM, _raise_timeout)
    signal.setitimer(signal.ITIMER_REAL, timeout)
    try:
        with np.errstate(divide="warn", over="warn", under="ignore", invalid="warn"), warnings.catch_warnings():
            yield
    finally:
        signal.setitimer(signal.ITIMER_REAL, 0)
        os.chdir(folder)


def _run(request: Json, send: Callable[[Json], None]) -> None:
    try:
        with _isolated(request["timeout"]):
            value = _JOBS[request["job"]](request, lambda warning: send(warning.to_event("warning")))
        send({"event": "result", "value": value})
    except Finding as finding:
        send(finding.to_event("error"))
    except BaseException as error:
        send(explain(error, request["script"], request["timeout"]).to_event("error"))
    send({"event": "done"})


def serve() -> None:
    # The standard streams are left to users' code: what it prints goes to the log, and it reads nothing.
    requests = os.fdopen(os.dup(0), "rb")
    events = os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    faulthandler.enable(2)
    # The first entry is the running script's folder.
    sys.path.insert(0, os.devnull)

    def send(event: Json) -> None:
        print(json.dumps(event), file=events, flush=True)

    send(
        {
            "event": "ready",
            "python": sys.version.split()[0],
            "numpy": np.__version__,
            "has_ml_dtypes": importlib.util.find_spec("ml_dtypes") is not None,
        }
    )
    for line in requests:
        _run(json.loads(line), send)
