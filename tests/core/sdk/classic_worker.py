"""Drives the Python worker's TBE jobs as the engine does."""

import json
import os
import subprocess
import sys
import textwrap
from pathlib import Path
from typing import NamedTuple

import numpy as np
from oplab_classic.session import Soc

RUN_WORKER = Path(__file__).resolve().parents[3] / "core/sdk/python/run_worker.py"


class Answer(NamedTuple):
    value: dict | None
    findings: list[dict]
    log: str

    @property
    def messages(self):
        texts = []
        for finding in self.findings:
            text = finding["text"]
            for number, argument in enumerate(finding["arguments"], 1):
                text = text.replace(f"%{number}", argument)
            texts.append(text)
        return texts

    @property
    def error(self):
        """Its kind, the name of its file, and its line."""
        (finding,) = (finding for finding in self.findings if finding["severity"] == "error")
        return finding["kind"], Path(finding["file"]).name, finding["line"]


class Worker:
    def __init__(self, folder, cache):
        self.folder = folder
        self._log = folder / "worker.log"
        with self._log.open("w") as log:
            self._process = subprocess.Popen(
                [sys.executable, "-B", "-u", RUN_WORKER],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
                text=True,
                cwd=folder,
                env={**os.environ, "XDG_CACHE_HOME": str(cache)},
            )
        self._process.stdout.readline()

    def close(self):
        self._process.kill()
        self._process.communicate()

    def call(self, job, script, root, **settings):
        request = {
            "job": job,
            "script": str(script),
            "root": str(root),
            "paths": [str(root / "tbe")],
            "soc": Soc()._asdict(),
            "timeout": 20,
            "seed": 1,
            "case_seed": 2,
            "wants_source": False,
            "computes": True,
            **settings,
        }
        logged = self._log.stat().st_size
        print(json.dumps(request, default=str), file=self._process.stdin, flush=True)
        value, findings = None, []
        for event in map(json.loads, self._process.stdout):
            if event["event"] == "done":
                break
            if event["event"] == "result":
                value = event["value"]
            else:
                findings.append(event)
        return Answer(value, findings, self._log.read_bytes()[logged:].decode(errors="replace"))


class Project:
    def __init__(self, root, worker):
        self.root = root
        self.worker = worker
        self.test = root / "testcases/ut/ops_test/op/test_op_impl.py"

    def write(self, path, text):
        file = self.root / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(textwrap.dedent(text).lstrip("\n"))
        return file

    def list(self, **settings):
        return self.worker.call("ut_list", self.test, self.root, **settings)

    def run(self, index=0, **settings):
        self.case = self.list(**settings).value["cases"][index]
        self.files = {
            role: [self.root / f"{role}{number}.bin" for number in range(len(self.case[like]))]
            for role, like in {"inputs": "inputs", "outputs": "outputs", "expected": "outputs"}.items()
        }
        return self.worker.call("ut_run", self.test, self.root, case=self.case["name"], **self.files, **settings)

    def read(self, role, index=0):
        tensor = self.case["inputs" if role == "inputs" else "outputs"][index]
        return np.fromfile(self.files[role][index], tensor["dtype"])
