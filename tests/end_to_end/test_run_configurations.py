import json
import shlex

import pytest
from workbench import case, oplab_json


@pytest.fixture(autouse=True)
def _own_settings(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path))


def configure(bench, version=1, **keys):
    bench.command(case("A"), case("B"))
    configuration = {"name": "夜间 run", "case_file": "tests/st/cases.json", **keys}
    stored = {"format_version": version, "configurations": [configuration]}
    bench.write(".oplab/run_configurations.json", json.dumps(stored))


def run(bench, *flags):
    return oplab_json("run", *flags, "--config", "夜间 run", cwd=bench.root / "tests")


def summary(outcome):
    return [(each["case"], each["seed"], each["status"]) for each in outcome.cases]


def test_a_configuration_runs_from_any_folder_and_flags_override_it(bench, tmp_path):
    configure(bench, case_names=["B"], seed=7, soc="Ascend310P3")
    outcome = run(bench)
    assert (summary(outcome), outcome.cases[0]["soc"]) == ([("B", 7, "passed")], "Ascend310P3")
    assert summary(run(bench, "--seed", "0", "-c", "A")) == [("A", 0, "passed")]
    elsewhere = oplab_json("run", "--config", "夜间 run", "--project", bench.root, cwd=tmp_path)
    assert summary(elsewhere) == summary(outcome)
    assert "--project" in oplab_json("run", "--config", "夜间 run", cwd=tmp_path).json["error"]


def test_variables_reach_the_operator_and_the_script_and_the_replay(bench, monkeypatch):
    monkeypatch.setenv("OUTER", "outer")
    configure(bench, case_names=["A"], environment=["FIRST=${OUTER}/a;b", "SECOND=replaced"])
    bench.host(tiling='printf("tiling sees %s\\n", getenv("SECOND"));')
    bench.script(
        "import os\ndef expected(x):\n    print('script sees', os.environ['SECOND'])\n    return x['value']"
    )
    outcome = run(bench, "--env", "SECOND=${FIRST} $HOME")
    replayed = oplab_json(*shlex.split(outcome.cases[0]["replay"])[1:])
    for each in (outcome, replayed):
        each.assert_clean()
        assert "tiling sees outer/a;b $HOME" in each.log
        assert "script sees outer/a;b $HOME" in each.log


def test_the_threshold_applies_and_a_misspelt_one_is_pointed_out(bench):
    bench.reference("x['value'] * 1.005")
    configure(bench, error_threshold=[0.001, 0])
    assert run(bench).statuses == ["failed"] * 2
    configure(bench, error_treshold=[0.001, 0])
    assert 'Did you mean "error_threshold"?' in run(bench).log


def test_a_toolchain_is_this_machines(bench, tmp_path):
    configure(bench, toolchain="cross")
    assert 'no toolchain named "cross"' in run(bench).json["error"]
    run(bench, "--compiler", "g++").assert_clean()
    (tmp_path / "oplab").mkdir()
    (tmp_path / "oplab/tools.ini").write_text("[toolchains]\n1\\name=cross\n1\\compiler=g++\nsize=1\n")
    assert "--compiler g++" in run(bench).cases[0]["replay"]


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        ({"version": 2}, "written by a later release"),
        ({"name": "夜间 runs"}, "It has: 夜间 runs."),
        ({"test_type": "ut_later"}, "cannot run tests of the type ut_later"),
        ({"test_type": "ut_impl"}, "is not a test of the type ut_impl"),
        ({"case_names": ["Renamed"]}, "Renamed"),
        ({"case_file": "gone.json"}, "gone.json"),
        ({"error_threshold": [2, 0]}, '"error_threshold"'),
    ],
)
def test_a_configuration_that_cannot_run_says_why(bench, keys, message):
    configure(bench, **keys)
    outcome = run(bench)
    assert outcome.status == 2
    assert message in outcome.json["error"]
