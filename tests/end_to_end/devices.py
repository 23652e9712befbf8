"""What the tests of real devices share."""

import json
import os
import shutil
import subprocess
from pathlib import Path

from processes import processes_in, wait_until
from workbench import EXAMPLES, OPLAB, Outcome, case

PASSING_EXAMPLES = ["add", "clamp", "dsl_add", "tik_relu", "aicpu_row_norm"]


def example(name, folder):
    """The case file of a copy."""
    shutil.copytree(EXAMPLES / name, folder / name, ignore=shutil.ignore_patterns("out", "compile_commands.json"))
    return next((folder / name).rglob("*.json"))


def as_flags(variables):
    return [word for name, value in variables.items() for word in ("--env", f"{name}={value}")]


def numbered_cases(count, **keys):
    return [case(f"C{number}", **keys) for number in range(count)]


def start(*arguments, **options):
    command = [OPLAB, *map(str, arguments), "--json"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)


def finish(process):
    output, log = process.communicate(timeout=120)
    return Outcome(subprocess.CompletedProcess(process.args, process.returncode, output, log))


def assert_nothing_left(scratch):
    wait_until(lambda: not processes_in(scratch) and not os.listdir(scratch), "The runner's clean-up", 30)


def stages_of(outcome, index=0):
    report = json.loads(Path(outcome.json["report_path"]).read_text())
    return report["report_list"][index]["trace_detail"]["stage_result"]


def essence(outcome):
    """Each sub-case's name, verdict and data."""

    def contents(entries, key):
        return [Path(entry[key]).read_bytes() if entry[key] else None for entry in entries]

    return [
        (
            result["name"],
            result["status"],
            [(finding["kind"], finding["line"]) for finding in result["findings"]],
            [output["metrics"] for output in result["outputs"]],
            contents(result["inputs"], "path"),
            contents(result["outputs"], "actual_path"),
            contents(result["outputs"], "expected_path"),
        )
        for result in outcome.cases
    ]
