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


def reached(outcome, path):
    (file,) = outcome.json["coverage"]["files"]
    assert file["file"] == str(path)
    text = path.read_text().splitlines()
    marked = {text[line["line"] - 1].partition("// ")[2]: line for line in file["lines"]}
    return [marked[mark]["reached"] for mark in ("LARGE", "SMALL")], marked["TEST"]["branches_taken"]


def test_coverage_adds_up_the_runs_sub_cases_and_types(bench):
    path = bench.kernel(BRANCHES)
    outcome = bench.run(case(shape=[[8], [9]]), flags=["--coverage"])
    outcome.assert_clean()
    assert reached(outcome, path) == ([False, True], 1)
    assert "no case reached this line" in outcome.log
    outcome = bench.run(case(), case("Large", "float16", [200]), flags=["--coverage"])
    assert reached(outcome, path) == ([True, True], 2)
    assert bench.run().json["coverage"] is None


def test_a_kernel_that_stops_is_covered_as_far_as_it_got(bench):
    path = bench.kernel(BRANCHES + "ys.SetValue(n, 0);")
    assert reached(bench.run(flags=["--coverage"]), path) == ([False, True], 1)


@pytest.mark.skipif(not shutil.which("gdb"), reason="needs gdb")
def test_the_debug_command_stops_in_the_kernel(bench):
    bench.kernel(COPY)
    outcome = bench.run(flags=["--debug"])
    command = outcome.cases[0]["debug_command"]
    assert command in outcome.log
    script = "next\nnext\nnext\nprint n\ncontinue\nquit\n"
    session = subprocess.run(command, shell=True, input=script, capture_output=True, text=True, timeout=60)
    assert "probe.cpp:" in session.stdout and "$1 = 64" in session.stdout, session.stdout + session.stderr
    assert "exited normally" in session.stdout
