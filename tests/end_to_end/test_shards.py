"""--shard, merge, --resume and --slurm."""

import json
import os
import shutil
import signal
from pathlib import Path

import pytest
from devices import essence, example, finish, numbered_cases, start
from loopback import Slurm
from processes import wait_until
from workbench import COPY, case, oplab_json, tensor

FUZZ = """\
import random
import numpy as np
def draw():
    shape = [random.randint(1, 40)]
    x = {"shape": shape, "value": np.random.rand(*shape)}
    return [{"input_desc": {"x": x}, "output_desc": {"y": {"shape": shape}}}] * random.randint(1, 2)
"""


def varied_command(bench):
    """Passes, failures, lists of shapes and a fuzz function that gives more than it was asked for."""
    bench.kernel(COPY + "\nif (n % 7 == 0) ys.SetValue(0, -1);")
    bench.write("tests/st/fuzz.py", FUZZ)
    fuzzed = case("Fuzzed", shape="fuzz", fuzz_impl="fuzz.py:draw", fuzz_case_num=5)
    fuzzed["input_desc"] = [tensor("x", shape="fuzz", value="fuzz")]
    return [*bench.command(case("First", shape=[[7], [8], [9], [14]]), fuzzed, case("Last")), "--seed", 5]


def run_shards(command, count, folder):
    return [
        oplab_json(*command, "--shard", f"{k}/{count}", "-out", folder / f"shard {k}") for k in range(1, count + 1)
    ]


def report_of(outcome):
    return Path(outcome.json["report_path"]).read_text().replace(outcome.json["run_dir"], "RUN")


@pytest.mark.parametrize("count", [1, 3, 17])
def test_merged_shards_are_one_run(bench, tmp_path, count):
    command = varied_command(bench)
    whole = oplab_json(*command)
    shards = run_shards(command, count, tmp_path)
    sizes = [len(shard.cases) for shard in shards]
    assert max(sizes) - min(sizes) <= 2
    assert {shard.json["not_run"] for shard in shards} == {0}

    junit = tmp_path / "junit.xml"
    merged = oplab_json(
        "merge", *reversed([s.json["run_dir"] for s in shards]), "-out", tmp_path / "all", "--junit", junit
    )
    for folder in tmp_path.glob("shard *"):
        shutil.rmtree(folder)
    assert (merged.status, merged.json["summary"], merged.json["not_run"]) == (1, whole.json["summary"], 0), (
        merged.log
    )
    assert essence(merged) == essence(whole)
    assert json.loads(report_of(merged))["report_list"] == json.loads(report_of(whole))["report_list"]
    assert f'tests="{len(whole.cases)}"' in junit.read_text()
    assert oplab_json("explain", merged.json["run_dir"], "--case", "Last", "--index", 1).json["writes"]


def test_a_sweep_is_sharded_too(tmp_path):
    command = ["run", "-i", example("tail_bug", tmp_path), "--sweep"]
    whole = oplab_json(*command)
    run_shards(command, 2, tmp_path)
    moved = [shutil.move(folder, f"{folder} moved") for folder in tmp_path.glob("shard *")]
    merged = oplab_json("merge", *moved, "-out", tmp_path / "all")
    assert (essence(merged), merged.json["sweeps"]) == (essence(whole), whole.json["sweeps"])


def test_what_is_not_one_whole_run_is_not_merged(bench, tmp_path):
    command = bench.command(*numbered_cases(4))
    first, second, third = (shard.json["run_dir"] for shard in run_shards(command, 3, tmp_path))

    def refusal(*folders):
        outcome = oplab_json("merge", *folders, "-out", tmp_path / "all")
        assert (outcome.status, list(tmp_path.glob("all/*"))) == (2, [])
        return outcome.json["error"]

    def third_with(*flags):
        return oplab_json(*command, "--shard", "3/3", *flags).json["run_dir"]

    assert refusal(second) == "Missing shards: 1/3, 3/3."
    assert "Shard 2/3 is there twice" in refusal(first, second, second, third)
    assert "they differ in --seed" in refusal(first, second, third_with("--seed", 1))
    assert "they differ in SCALE" in refusal(first, second, third_with("--env", "SCALE=2"))
    settings = bench.write("msopst.ini", "only_gen_without_run = True")
    assert "they differ in -conf" in refusal(first, second, third_with("-conf", settings))
    module = bench.write("tests/st/imported.py", "")
    assert "they differ in the Python scripts" in refusal(first, second, third_with())
    module.unlink()
    assert "the number of shards" in refusal(first, second, oplab_json(*command, "--shard", "3/4").json["run_dir"])
    assert "is no run folder" in refusal(bench.root / "op_host")
    bench.kernel(COPY + " // edited")
    assert "another version of op_kernel/probe.cpp" in refusal(first, second, third_with())
    bench.command(*numbered_cases(4, shape=[32]))
    assert "they differ in the case file" in refusal(first, second, third_with())


def test_shards_that_listed_other_sub_cases_are_not_merged(bench, tmp_path):
    command = varied_command(bench)
    bench.write(
        "tests/st/fuzz.py", "import os\n" + FUZZ.replace("random.randint(1, 2)", 'int(os.environ["DRAWS"])')
    )
    for shard, draws in (("1/2", "1"), ("2/2", "3")):
        oplab_json(*command, "--shard", shard, "-out", tmp_path / "shards", env={**os.environ, "DRAWS": draws})
    assert "did not all list the same" in oplab_json("merge", tmp_path / "shards", "-out", tmp_path).json["error"]


@pytest.mark.parametrize("text", ["0/3", "4/3", "3", "1/0", "a/b", "1/2/3"])
def test_a_bad_shard_is_bad_usage(bench, text):
    outcome = bench.run(flags=["--shard", text])
    assert outcome.status == 2
    assert "--shard" in outcome.json["error"]


def pausing_command(bench, pause):
    """The reference of the second of three sub-cases waits for as long as a file exists."""
    pause.touch()
    bench.script(f"""\
        import os, time
        def expected(x):
            while x["value"].size == 32 and os.path.exists({str(pause)!r}):
                open({f"{pause}d"!r}, "w").close()
                time.sleep(0.02)
            return x["value"]
        """)
    return [*bench.command(case("A"), case("B", shape=[32]), case("C")), "--jobs", 1]


def test_a_stopped_run_resumes_unless_its_verdicts_are_stale(bench, tmp_path):
    process = start(*pausing_command(bench, tmp_path / "pause"), "--seed", 9, "-out", tmp_path / "runs")
    wait_until((tmp_path / "paused").exists, "The second sub-case")
    process.send_signal(signal.SIGINT)
    stopped = finish(process)
    (tmp_path / "pause").unlink()
    resume = ["run", "--resume", stopped.json["run_dir"]]
    assert "Resume it with" in stopped.log
    assert oplab_json("merge", stopped.json["run_dir"], "-out", tmp_path / "all").status == 1
    assert "differs from" in oplab_json(*resume, "--seed", 1).json["error"]

    copy = shutil.copytree(bench.root, tmp_path / "copy")
    assert "another project" in oplab_json(*resume, "-i", copy / "tests/st/cases.json").json["error"]

    resumed = oplab_json(*resume)
    resumed.assert_clean()
    assert [result["seed"] for result in resumed.cases] == [9] * 3
    assert "nothing to resume" in oplab_json("run", "--resume", resumed.json["run_dir"]).json["error"]
    assert oplab_json("merge", tmp_path / "runs", "-out", tmp_path / "all").statuses == ["passed"] * 3
    bench.kernel("")
    assert "The sources have changed" in oplab_json(*resume).json["error"]


@pytest.fixture(scope="module")
def slurm(tmp_path_factory):
    cluster = Slurm(tmp_path_factory.mktemp("slurm"))
    try:
        if cluster.obstacle:
            pytest.skip(f"A one-node Slurm cannot start here. {cluster.obstacle}")
        yield cluster
    finally:
        cluster.stop()


def test_slurm_gives_one_run(slurm, bench, tmp_path):
    command = [*varied_command(bench), "-out", tmp_path / "100% 'out' $x"]
    outcome = oplab_json(*command, "--slurm", 3, "--sbatch=--time=5", env=slurm.environment)
    whole = oplab_json(*command)
    assert (outcome.status, essence(outcome)) == (1, essence(whole)), outcome.log
    assert [result["replay"] for result in outcome.cases] == [result["replay"] for result in whole.cases]
    assert len(list(Path(outcome.json["run_dir"]).glob("shards/shard-?.log"))) == 3


def test_slurm_names_a_shard_that_never_ran_and_the_rest_can_be_resumed(slurm, bench):
    outcome = oplab_json(
        *bench.command(*numbered_cases(4)), "--slurm", 2, "--sbatch=--array=1", env=slurm.environment
    )
    assert (outcome.status, outcome.statuses, outcome.json["not_run"]) == (1, ["passed"] * 2, 2), outcome.log
    assert "Shard 2/2 is missing" in outcome.json["problems"][0]["message"]
    assert oplab_json("run", "--resume", outcome.json["run_dir"]).statuses == ["passed"] * 4


def test_stopping_cancels_the_job(slurm, bench, tmp_path):
    process = start(*pausing_command(bench, tmp_path / "pause"), "--slurm", 1, env=slurm.environment)
    wait_until((tmp_path / "paused").exists, "The second sub-case")
    process.send_signal(signal.SIGINT)
    stopped = finish(process)
    assert (stopped.status, stopped.json["cancelled"], stopped.statuses[0]) == (1, True, "passed")
    assert slurm.command("squeue", "--noheader") == ""


def test_a_job_that_slurm_refuses(slurm, bench, tmp_path):
    flags = ["--slurm", 2, "--env", "SBATCH_PARTITION=none", "-out", tmp_path / "out"]
    outcome = bench.run(flags=flags, env=slurm.environment)
    assert (outcome.status, list(tmp_path.glob("out/*"))) == (2, [])
    assert "invalid partition" in outcome.json["error"]
