import shutil
import subprocess

import pytest
from workbench import COPY, case

BRANCHES = f"""{COPY}
    if (n > 100) // TEST
        Duplicate(out, 0, 8); // LARGE
    else
        Duplicate(out, 1, 8); // SMALL
"""


def counts(outcome, path):
    (file,) = outcome.json["coverage"]["files"]
    assert file["file"] == str(path)
    text = path.read_text().splitlines()
    marked = {text[line["line"] - 1].partition("// ")[2]: line for line in file["lines"]}
    return [marked[mark]["count"] for mark in ("LARGE", "SMALL")], marked["TEST"]["branches_taken"]


def test_coverage_adds_up_the_runs_sub_cases_and_types(bench):
    path = bench.kernel(BRANCHES)
    outcome = bench.run(case(shape=[[8], [9]]), flags=["--coverage"])
    outcome.assert_clean()
    assert counts(outcome, path) == ([0, 2], 1)
    assert "no case reached this line" in outcome.log
    outcome = bench.run(case(), case("Large", "float16", [200]), flags=["--coverage"])
    assert counts(outcome, path) == ([1, 1], 2)
    assert bench.run().json["coverage"] is None


def test_explaining_a_failure_does_not_count_twice(bench):
    path = bench.kernel(BRANCHES)
    bench.reference("-x['value']")
    assert counts(bench.run(flags=["--coverage"]), path) == ([0, 1], 1)


@pytest.mark.skipif(not shutil.which("gdb"), reason="needs gdb")
def test_the_debug_command_stops_in_the_kernel(bench):
    bench.kernel(COPY)
    outcome = bench.run(flags=["--debug"])
    command = outcome.cases[0]["debug_command"]
    assert command in outcome.log
    script = "next\nnext\nprint n\ncontinue\nquit\n"
    session = subprocess.run(command, shell=True, input=script, capture_output=True, text=True, timeout=60)
    assert "probe.cpp:" in session.stdout and "$1 = 64" in session.stdout, session.stdout + session.stderr
    assert "exited normally" in session.stdout
