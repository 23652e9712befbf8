"""The run folder, msopst's flags and files, and stopping a run."""

import json
import os
import pty
import re
import signal
import subprocess
import time
from pathlib import Path
from xml.etree import ElementTree

import numpy as np
import pytest
from processes import processes_marked, wait_until
from workbench import COPY, OPLAB, case, oplab, tensor


def test_the_run_folder_is_laid_out_as_msopsts(bench):
    bench.reference("x['value'] + (np.arange(64) == 2) * 50")
    outcome = bench.run()
    run = Path(outcome.json["run_dir"])
    out = "Probe/run/out"
    name = "C_case_001_ND_float"
    assert run.parent == bench.root / "testcases/st/out/Probe" and re.fullmatch(r"\d{14}", run.name)
    assert {str(path.relative_to(run)) for path in run.rglob("*") if path.is_file() and path.suffix != ".so"} == {
        "result.json",
        "st_report.json",
        "replays.jsonl",
        f"{out}/result_files/result.txt",
        f"{out}/result_files/{name}_output_0.bin",
        f"{out}/test_data/data/{name}_input_0.bin",
        f"{out}/test_data/data/expect/{name}_expect_output_0_float.bin",
        f"{out}/test_data/data/st_error_reports/{name}_error_report.csv",
        *(
            f"Probe/sources/project/{source}"
            for source in (
                "op_host/probe.cpp",
                "op_kernel/probe.cpp",
                "tests/st/cases.json",
                "tests/st/reference.py",
            )
        ),
    }
    assert len(list(run.glob("Probe/binaries/*.so"))) == 2
    assert (run / out / "result_files/result.txt").read_text() == f"1  {name}  [pass]\n"
    assert json.loads((run / "result.json").read_text()) == outcome.json

    report = json.loads((run.parent / "st_report.json").read_text())
    assert report == json.loads((run / "st_report.json").read_text())
    assert report["summary"] == {"test case count": 1, "success count": 0, "failed count": 1}
    entry = report["report_list"][0]
    assert (entry["case_name"], entry["status"], entry["expect"]) == (name, "failed", "success")
    assert entry["trace_detail"]["st_case_info"]["op_params"]["input_desc"][0]["value_range"] == [1, 100]
    stages = [(stage["stage_name"], stage["status"]) for stage in entry["trace_detail"]["stage_result"]]
    assert stages == [("run_acl_code", "success"), ("compare_data", "failed")]


def test_the_console_has_msopsts_tables_and_a_replay_that_works(bench):
    bench.reference("np.array([1, 2, 4])")
    text = oplab(
        *bench.command(case(shape=[3], input_desc=[tensor("x", shape=[3], value=[1, 2, 3])]), case("Other"))
    ).stdout
    lines = [re.sub(r"^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d \(\d+\) - \[INFO\] ", "", line) for line in text.splitlines()]
    for line in (
        "total_count:3; max_diff_thd:0.1;",
        "Index           ExpectOut       RealOut         FpDiff          RateDiff        ",
        "00000003        4.0000000       3.0000000       1.0000000       0.2500000       ",
        "0.0100          95.00%          66.666667%      Failed          ",
        "Error Line".ljust(87, "-"),
        "- failed count: 2",
    ):
        assert line in lines, text
    replay = re.search("Replay it with: (.*)", text)[1]
    replayed = subprocess.run(replay + " --json", shell=True, capture_output=True, check=False)
    assert [result["name"] for result in json.loads(replayed.stdout)["cases"]] == ["C_case_001_ND_float"]


@pytest.mark.parametrize("errors, rows", [(50000, {"": 50000}), (100001, {"0": 50000, "1": 50000, "2": 1})])
def test_error_reports_split_at_50000_rows(bench, errors, rows):
    bench.reference("-x['value']")
    reports = bench.run(case(shape=[errors])).cases[0]["outputs"][0]["error_reports"]
    tables = {
        re.search(r"error_report(\d*)\.csv", path)[1]: Path(path).read_text().splitlines() for path in reports
    }
    assert {number: len(lines) - 1 for number, lines in tables.items()} == rows
    assert {lines[0] for lines in tables.values()} == {"Index,ExpectOut,RealOut,FpDiff,RateDiff"}
    assert list(tables.values())[-1][-1].startswith(f"{errors:08},-")


def test_each_failing_output_has_its_own_error_report(bench):
    bench.host('Input("x"); Output("y"); Output("z");')
    bench.kernel("__builtin_memcpy(z, x, n * 4);" + COPY, parameters="x y z")
    bench.reference("-x['value'], -x['value']")
    two_outputs = case(output_desc=[tensor("y"), tensor("z")])
    assert len({output["error_reports"][0] for output in bench.run(two_outputs).cases[0]["outputs"]}) == 2
    bench.reference("[x['value']]")
    assert bench.run(two_outputs).kinds() == ["script-error"]


def test_msopsts_flags(bench, tmp_path):
    bench.reference("x['value'] * 1.05")
    cases = [case("A,B"), case("A2", error_threshold=[0.09, 0]), case("x" * 256)]
    flags = ["-out", tmp_path, "-d", 1, "-soc=Ascend910B4", "-err_report", "false"]
    assert bench.run(*cases, flags=flags).statuses == ["failed", "passed", "failed"]
    assert bench.run(*cases, flags=[*flags, "-c", "A2, A,B", "-err_thr", "[0.06, 0]"]).statuses == [
        "passed",
        "passed",
    ]
    assert bench.run(*cases, flags=[*flags, "-c", "A2", "--standard", "ut"]).statuses == ["failed"]
    assert not list(tmp_path.rglob("*.csv"))
    assert sorted(path.name for path in bench.root.iterdir()) == ["op_host", "op_kernel", "tests"]


@pytest.mark.parametrize(
    "flags, text",
    [
        (["-c", "D"], 'no case or sub-case named "D"'),
        (["-err_thr", "[2,0]"], "from 0 to 1"),
        (["--jobs", "0"], "--jobs"),
        (["--timeout", "nan"], "--timeout"),
        (["--device", "gpu"], "sim"),
        (["--project", "/"], "op_host"),
        (["--compiler", "absent++"], "absent++"),
        (["--python", "/absent"], "/absent"),
        (["-conf", "absent.ini"], "absent.ini"),
        (["-out", "/dev/null/out"], "Cannot create"),
        (["--unheard-of"], "--unheard-of"),
    ],
)
def test_bad_usage_exits_with_2_and_says_why(bench, flags, text):
    outcome = bench.run(flags=flags)
    assert outcome.status == 2 and text in outcome.json["error"] and text in outcome.log


def test_msopst_ini_can_generate_first_and_run_later(bench):
    generated = bench.run(flags=["-conf", bench.write("a.ini", "only_gen_without_run = True")])
    assert (generated.statuses, generated.cases[0]["outputs"][0]["actual_path"]) == (["unchecked"], None)
    for path in (generated.cases[0]["inputs"][0]["path"], generated.cases[0]["outputs"][0]["expected_path"]):
        np.full(64, 7, np.float32).tofile(path)
    bench.run(case("Unrelated"))
    later = bench.run(flags=["-conf", bench.write("b.ini", "only_run_without_gen = True")])
    later.assert_clean()
    assert set(later.output(np.float32)) == {7}


def test_junit_holds_users_text_as_text(bench, tmp_path):
    bench.kernel('assert(n != 1, "<b>&\\x01]]>");' + COPY)
    bench.run(
        case(shape=[[1], [2]]), case("U", calc_expect_func_file=""), flags=["--junit", tmp_path / "new/junit.xml"]
    )
    suite = ElementTree.parse(tmp_path / "new/junit.xml").find("testsuite")
    assert [suite.get(key) for key in ("tests", "failures", "skipped")] == ["3", "1", "1"]
    assert suite.find("testcase/failure").get("message").endswith("<b>&\ufffd]]>")


def test_a_terminal_gets_a_progress_bar_and_a_pipe_does_not(bench):
    command = bench.command(case(shape=[[1], [2]]))
    assert "\033" not in oplab(*command).stderr
    reader, terminal = pty.openpty()
    subprocess.run(
        [OPLAB, *command],
        stdout=subprocess.DEVNULL,
        stderr=terminal,
        env={**os.environ, "TERM": "xterm"},
        check=True,
    )
    shown = os.read(reader, 65536).decode()
    assert "[############............] 1/2" in shown and shown.endswith("\r\033[K")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM, signal.SIGKILL])
@pytest.mark.parametrize("hanging", ["kernel", "script"])
def test_stopping_leaves_a_whole_report_and_no_process(bench, tmp_path, stop, hanging):
    if hanging == "kernel":
        bench.kernel('if (n == 2) { printf("hanging\\n"); for (;;) {} }' + COPY)
    else:
        bench.reference("x['value'] if x['value'].size != 2 else print('hanging') or sum(range(10**12))")
    command = [
        OPLAB,
        *bench.command(case(shape=[[1], [2], [3]])),
        "--jobs",
        "1",
        "-out",
        tmp_path,
        "--junit",
        tmp_path / "j.xml",
    ]
    mark = f"{tmp_path}-mark"
    with subprocess.Popen(
        command, stdout=subprocess.PIPE, text=True, env={**os.environ, "OPLAB_TEST_MARK": mark}
    ) as process:
        assert "hanging\n" in process.stdout
        assert len(processes_marked(mark)) >= 3
        while stop == signal.SIGKILL and "sub_case_001" not in next(tmp_path.glob("*/st_report.json")).read_text():
            time.sleep(0.05)
        process.send_signal(stop)
        process.communicate(timeout=30)
    wait_until(lambda: not processes_marked(mark), "The end of every process", 10)

    result = json.loads(next(tmp_path.glob("*/result.json")).read_text())
    report = json.loads(next(tmp_path.glob("*/st_report.json")).read_text())
    assert result["finished"] == (stop != signal.SIGKILL)
    assert ElementTree.parse(tmp_path / "j.xml").find("testsuite").get("errors") == "1"
    if result["finished"]:
        assert (process.returncode, result["cancelled"], result["not_run"]) == (1, True, 1)
        assert [entry["status"] for entry in report["report_list"]] == ["success", "failed"]
        assert result["cases"][1]["findings"][0]["kind"] == "cancelled"


def test_runs_stay_out_of_the_projects_repository(bench, tmp_path):
    bench.run().assert_clean()
    subprocess.run(["git", "init", "-q", bench.root], check=True)
    listed = subprocess.check_output(["git", "ls-files", "--others", "--exclude-standard"], cwd=bench.root)
    assert b"cases.json" in listed and b"/out/" not in listed
    bench.run(flags=["-out", tmp_path / "chosen"])
    assert not (tmp_path / "chosen/.gitignore").exists()
