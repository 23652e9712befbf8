"""Killed processes, a full disk, a folder that cannot be written, and two runs at once."""

import json
import os
import shlex
import signal
import subprocess
from pathlib import Path

import pytest
from processes import processes_marked, wait_until
from workbench import COPY, OPLAB, Outcome, case


def start(bench, *cases, flags=(), **options):
    command = [OPLAB, *bench.command(*cases), *flags, "--json"]
    return subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True, **options)


def outcome_of(process):
    output, errors = process.communicate(timeout=120)
    return Outcome(subprocess.CompletedProcess(process.args, process.returncode, output, errors))


@pytest.fixture
def mark(tmp_path, monkeypatch):
    """Is in the environment of every process that the test starts. None of them may outlive it."""
    monkeypatch.setenv("OPLAB_TEST_MARK", f"{tmp_path}-mark")
    yield f"{tmp_path}-mark"
    try:
        wait_until(lambda: not processes_marked(f"{tmp_path}-mark"), "The end of every process")
    finally:
        for process in processes_marked(f"{tmp_path}-mark"):
            os.kill(process, signal.SIGKILL)


def in_namespaces(script, *arguments):
    """Runs a shell script as one who may mount, but has no other privilege over files than an ordinary user."""
    if subprocess.run(["unshare", "-rm", "true"], check=False).returncode != 0:
        pytest.skip("user namespaces are not allowed here")
    command = ["unshare", "-rm", "sh", "-c", script, "sh", *arguments]
    return subprocess.run(command, capture_output=True, text=True, timeout=120, check=False)


@pytest.mark.parametrize("busy", ["compiler", "script"])
def test_killing_oplab_ends_its_childrens_children(bench, tmp_path, mark, busy):
    if busy == "compiler":
        # The compiler proper waits for someone to write to this.
        os.mkfifo(tmp_path / "endless.h")
        bench.kernel(COPY, f'#include "{tmp_path}/endless.h"')
    else:
        bench.script("import subprocess\ndef expected(x): subprocess.run(['sleep', '600'])")

    words = ["cc1plus", "-fwhole-program"] if busy == "compiler" else ["sleep\0" + "600"]
    with start(bench) as process:
        try:
            wait_until(lambda: processes_marked(mark, *words), f"The start of the {busy}")
        finally:
            process.kill()
    wait_until(lambda: not processes_marked(mark), "The end of every process")


@pytest.mark.parametrize("expect", ["success", "failed"])
@pytest.mark.parametrize(
    ("victim", "kind", "text"),
    [
        ("getppid()", "setup-error", "The simulator's process ended: Killed"),
        ("getpid()", "setup-error", "was killed: Killed"),
        ("python", "script-error", "Python ended while it ran the script: Killed"),
    ],
)
def test_a_killed_helper_fails_its_sub_case_alone(bench, mark, victim, kind, text, expect):
    if victim == "python":
        bench.reference("x['value'] if x['value'].size != 2 else __import__('signal').raise_signal(9)")
    else:
        bench.kernel(COPY + f"if (n == 2) {{ kill({victim}, 9); pause(); }}", "#include <csignal>")
    outcome = bench.run(case("Hit", shape=[2], expect=expect), case("Next"), flags=["--jobs", 1])
    assert (outcome.status, outcome.statuses, outcome.kinds()) == (1, ["failed", "passed"], [kind])
    assert text in outcome.log
    assert json.loads(Path(outcome.json["run_dir"], "result.json").read_text()) == outcome.json


@pytest.mark.parametrize("expect", ["success", "failed"])
def test_a_disk_that_fills_at_any_point_damages_no_report_and_passes_nothing_wrong(bench, tmp_path, mark, expect):
    # Either way the case must fail: by a wrong result, or by a right one where a failure is expected.
    bench.reference("x['value'] * 2" if expect == "success" else "x['value']")
    run = shlex.join([OPLAB, *map(str, bench.command(case(shape=[2048], expect=expect)))])
    sizes = [*range(4, 100, 8), 4096]
    script = f"""cd "$1"; mkdir disk; for size in {" ".join(map(str, sizes))}; do
        mount -t tmpfs -o size=${{size}}k disk disk || exit
        {run} -out disk --json >$size.json 2>$size.log; echo $? >$size.status
        cp -r disk $size; umount -l disk
    done"""
    mounting = in_namespaces(script, tmp_path)
    assert mounting.returncode == 0, mounting.stderr
    statuses = set()
    for size in sizes:
        status, log = (Path(tmp_path, f"{size}.{name}").read_text() for name in ("status", "log"))
        statuses.add(int(status))
        assert int(status) == 1 or "No space left on device" in log, log
        assert not json.loads((tmp_path / f"{size}.json").read_text()).get("summary", {}).get("passed"), log
        for report in (tmp_path / str(size)).rglob("*.json"):
            assert json.loads(report.read_text())
    assert statuses == {1, 2}


def test_free_space_is_checked_before_any_data_is_made(bench, tmp_path):
    command = [OPLAB, *bench.command(case(shape=[906_000_000])), "-out", tmp_path, "--json"]
    outcome = Outcome(in_namespaces('mount -t tmpfs -o size=8m disk "$1" && shift && "$@"', tmp_path, *command))
    assert (outcome.statuses, outcome.cases[0]["inputs"][0]["path"]) == (["failed"], None)
    assert "The tensors need 10369 MiB" in outcome.log


def test_a_full_cache_says_so_and_spoils_no_later_run(bench, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    script = """mount -t tmpfs -o size=64k disk "$XDG_CACHE_HOME" && ! "$@" >&2 &&
        mount -o remount,size=64m "$XDG_CACHE_HOME" && "$@" --json"""
    outcome = Outcome(in_namespaces(script, OPLAB, *bench.command()))
    outcome.assert_clean()
    assert "No space left on device" in outcome.log


def test_a_limit_on_file_size_is_an_error_and_not_a_kill(bench):
    bench.run().assert_clean()
    command = [
        "prlimit",
        "--fsize=1000000",
        OPLAB,
        *bench.command(case(shape=[300_000], expect="failed")),
        "--json",
    ]
    outcome = Outcome(subprocess.run(command, capture_output=True, text=True, check=False))
    assert (outcome.status, outcome.kinds()) == (1, ["setup-error"])
    assert "File too large" in outcome.log


def test_an_output_folder_that_cannot_be_written_stops_the_run_and_is_left_as_it_was(bench):
    out = Path(bench.run().json["run_dir"]).parent
    before = {path: path.stat().st_mtime_ns for path in out.rglob("*")}
    # The superuser is bound by permissions only once it has given up its capabilities.
    ordinary = ["setpriv", "--bounding-set=-all", "--inh-caps=-all"] if os.geteuid() == 0 else []
    out.chmod(0o555)
    command = [*ordinary, OPLAB, *bench.command(), "--json"]
    outcome = Outcome(subprocess.run(command, capture_output=True, text=True, check=False))
    out.chmod(0o755)
    assert outcome.status == 2 and "Choose another place with -out" in outcome.json["error"]
    assert {path: path.stat().st_mtime_ns for path in out.rglob("*")} == before


def test_two_runs_on_one_project_and_an_empty_cache_keep_apart(bench, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path))
    monkeypatch.setenv("OPLAB_CACHE_LIMIT_MIB", "0")
    command = [OPLAB, *bench.command(case(shape=[[1], [2], [3]])), "--json", "--seed"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    outcomes = list(map(outcome_of, [subprocess.Popen([*command, seed], **pipes) for seed in "12"]))
    for seed, outcome in enumerate(outcomes, 1):
        outcome.assert_clean()
        saved = json.loads(Path(outcome.json["run_dir"], "result.json").read_text())
        assert [result["seed"] for result in saved["cases"]] == [seed] * 3
    latest = (bench.root / "testcases/st/out/Probe/st_report.json").read_text()
    assert latest in [Path(outcome.json["report_path"]).read_text() for outcome in outcomes]
