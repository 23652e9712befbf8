"""Measures how long the window takes to become usable, against an empty Qt window."""

import os
import shutil
import statistics
import sys
import tempfile
from pathlib import Path

from speed_targets import EXAMPLE, ROUNDS, seconds

ALLOWANCE_SECONDS = 0.3


def report(name, programs, awaited_widget, *arguments):
    probed = ["env", f"LD_PRELOAD={programs / 'libstart_probe.so'}"]
    command = [*probed, f"AWAITED_WIDGET={awaited_widget}", programs / "oplab-gui", *arguments]
    rounds = [(seconds(command), seconds([*probed, programs / "empty_window"])) for _ in range(ROUNDS + 1)]
    ours, empty = (statistics.median(times) for times in zip(*rounds[1:]))
    limit = 2 * empty + ALLOWANCE_SECONDS
    verdict = "ok" if ours <= limit else "MISSED"
    print(f"{name:44} {ours * 1e3:6.0f} ms / {empty * 1e3:5.0f} ms (target {limit * 1e3:.0f} ms) {verdict}")
    return ours <= limit


def main():
    programs = Path(sys.argv[1])
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(HOME=home, XDG_CONFIG_HOME=home, XDG_DATA_HOME=home)
        cases = shutil.copytree(EXAMPLE, Path(home) / "add") / "tests/st/cases.json"
        results = [
            report("start, to the welcome page", programs, "card"),
            report("start, to a case file in Design", programs, "case_name", cases),
        ]
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
