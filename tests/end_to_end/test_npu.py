"""--device npu, against the stand-in toolkit. Every test also ends with no misuse of AscendCL and nothing left."""

import json
import os
import shlex
import signal
import subprocess
from pathlib import Path

import numpy as np
import pytest
from devices import PASSING_EXAMPLES, assert_nothing_left, example, finish, numbered_cases, stages_of, start
from processes import wait_until
from stand_in import StandIn
from workbench import COPY, Outcome, case, oplab, oplab_json, tensor


class Npu:
    def __init__(self, toolkit, scratch):
        self.toolkit = toolkit
        self.scratch = scratch

    def environment(self, **controls):
        return {**os.environ, "TMPDIR": str(self.scratch), **self.toolkit.environment(**controls)}

    def run(self, *arguments, device="npu", **controls):
        return oplab_json(*arguments, "--device", device, env=self.environment(**controls))


@pytest.fixture(scope="module")
def toolkit(tmp_path_factory):
    return StandIn(tmp_path_factory.mktemp("toolkit"))


@pytest.fixture
def npu(toolkit, tmp_path_factory):
    toolkit.clear()
    npu = Npu(toolkit, tmp_path_factory.mktemp("scratch"))
    yield npu
    assert_nothing_left(npu.scratch)
    assert toolkit.violations() == []
    assert os.listdir(toolkit.folder / "opp/vendors") == ["config.ini"]


@pytest.mark.parametrize("name", PASSING_EXAMPLES)
def test_the_examples_pass(npu, tmp_path, name):
    outcome = npu.run("run", "-i", example(name, tmp_path))
    assert (outcome.status, set(outcome.statuses)) == (0, {"passed"}), outcome.log
    assert {(result["device"], result["on_hardware"]) for result in outcome.cases} == {("npu:0", True)}
    assert all(launch["vendor"] for launch in npu.toolkit.launches())
    assert "simulated" not in outcome.log
    through_atc = ["atc_single_op_convert"] if name not in ("add", "clamp") else []
    names = ["compile_acl_code", "gen_acl_code", *through_atc, "run_acl_code", "compare_data"]
    assert [(stage["stage_name"], stage["status"]) for stage in stages_of(outcome)] == [
        (n, "success") for n in names
    ]


@pytest.mark.parametrize("run_mode", ["host", "device"])
def test_every_kind_of_parameter_arrives(npu, tmp_path, run_mode):
    cases = StandIn.everything_project(tmp_path / "everything")
    outcome = npu.run("run", "-i", cases, run_mode=run_mode)
    assert (outcome.status, outcome.statuses) == (0, ["passed"] * 2), outcome.log
    received = [record["values"] for record in npu.toolkit.records("arguments")]
    for written in json.loads(cases.read_text()):
        wanted = {attribute["name"]: attribute["value"] for attribute in written.get("attr", [])}
        assert any({name: values[name] for name in wanted} == wanted for values in received), received


def test_without_cann_it_says_what_is_missing(bench, tmp_path):
    outcome = bench.run(
        flags=["--device", "npu", "--env", f"ASCEND_HOME_PATH={tmp_path}", "-out", tmp_path / "out"]
    )
    assert outcome.status == 2
    assert f"The CANN toolkit in {tmp_path} has no lib64/libascendcl.so" in outcome.json["error"]
    assert not (tmp_path / "out").exists()


def test_devices_and_doctor(npu):
    listed = oplab_json("devices", env=npu.environment(devices=8)).json
    assert listed["devices"][1] == {"name": "npu", "available": True, "detail": "Ascend910B3. Devices: 8."}
    assert "has not yet run on a real NPU" in listed["note"]
    doctor = npu.run("doctor")
    checks = {check["name"]: check for check in doctor.json["checks"]}
    assert doctor.status == 0, doctor.log
    assert StandIn.CANN_VERSION in checks["toolkit"]["detail"]
    assert StandIn.DRIVER_VERSION in checks["driver"]["detail"]
    assert all(checks[name]["ok"] for name in ("environment", "atc", "msopgen", "msprof", "soc"))
    assert npu.run("doctor", fault="aclrtSetDevice=507033").status == 1


def test_the_project_is_built_once_in_a_copy_by_its_own_script(npu, bench):
    npu.toolkit.add_build_script(bench.root)
    precious = bench.write("build_out/earlier.run", "the user's own")
    outcome = npu.run(*bench.command(*numbered_cases(3)))
    outcome.assert_clean()
    assert [command["name"] for command in npu.toolkit.commands()] == ["build.sh", "install"]
    assert npu.toolkit.commands("build.sh")[0]["cwd"].startswith(str(npu.scratch))
    assert precious.read_text() == "the user's own"
    assert len(npu.toolkit.calls("aclInit")) == 2, "one to ask for the SoC, and one for all the sub-cases"
    assert list(Path(outcome.json["run_dir"]).rglob("sources/project/op_kernel/probe.cpp"))
    assert "of which new there: 0" in npu.run(*bench.command(*numbered_cases(3))).log


@pytest.mark.parametrize("fault", ["old_installer", "build_installs"])
def test_no_installer_reaches_the_shared_toolkit(npu, bench, fault):
    npu.run(*bench.command(), fault=fault).assert_clean()


def test_without_auto_build_the_deployed_package_runs(npu, bench, tmp_path):
    command = [*bench.command(), "--deploy", "false"]
    assert "No custom operator package is deployed" in npu.run(*command).findings[0]["message"]
    npu.toolkit.add_build_script(bench.root)
    script = f'. "$ASCEND_HOME_PATH/set_env.sh"; bash build.sh && build_out/*.run --quiet --install-path={tmp_path}'
    subprocess.run(["bash", "-c", script], cwd=bench.root, env=npu.environment(), check=True, capture_output=True)
    npu.toolkit.clear()
    npu.run(*command, "--env", f"ASCEND_CUSTOM_OPP_PATH={tmp_path}/vendors/customize").assert_clean()
    assert npu.toolkit.commands() == []

    os.truncate(tmp_path / "vendors/customize/op_api/lib/libcust_opapi.so", 5000)
    expecting = [*bench.command(case(expect="failed")), "--deploy", "false"]
    never_ran = npu.run(*expecting, "--env", f"ASCEND_CUSTOM_OPP_PATH={tmp_path}/vendors/customize")
    assert (never_ran.statuses, never_ran.kinds()) == (["failed"], ["setup-error"])


def test_a_type_that_only_a_built_in_operator_could_take_is_refused(npu, tmp_path):
    cases = example("tik_relu", tmp_path)
    information = next(tmp_path.rglob("tik_relu.ini"))
    information.write_text(information.read_text().replace("float16,float", "float16").replace("ND,ND", "ND"))
    outcome = npu.run("run", "-i", cases)
    assert set(outcome.kinds()) == {"rejected"}
    assert "does not list float32" in outcome.findings[0]["message"]


@pytest.mark.parametrize(
    ("name", "fault", "text"),
    [
        ("add", "build", "build.sh failed"),
        ("add", "no_package", "left no .run package"),
        ("add", "install", "could not be installed"),
        ("add", "builtin", "libopapi.so would have run in its place"),
        ("add", "other_operator", "only a built-in operator could have run"),
        ("add", "other_soc", "this NPU is an Ascend910B3"),
        ("dsl_add", "other_operator", "only a built-in operator could have run"),
        ("dsl_add", "other_soc", "this NPU is an Ascend910B3"),
        ("dsl_add", "atc", "atc could not compile"),
    ],
)
def test_an_operator_that_is_not_deployed_never_runs(npu, tmp_path, name, fault, text):
    outcome = npu.run("run", "-i", example(name, tmp_path), fault=fault)
    assert (outcome.status, set(outcome.statuses), set(outcome.kinds())) == (1, {"failed"}, {"build-error"}), (
        outcome.log
    )
    assert text in outcome.findings[0]["message"]
    assert npu.toolkit.launches() == []
    assert stages_of(outcome)[-1]["status"] == "failed"


def test_a_compiler_error_names_the_projects_own_line(npu, bench):
    bench.kernel("#error HERE")
    npu.run(*bench.command()).assert_error("build-error", "HERE")


@pytest.mark.parametrize(
    ("fault", "kind", "text"),
    [
        ("GetWorkspaceSize=561002", "rejected", "tiling function failed"),
        ("GetWorkspaceSize=161002", "rejected", "does not take these types"),
        ("GetWorkspaceSize=561003", "build-error", "no kernel for these types"),
        ("Launch=361001", "setup-error", "aclnnProbe gave the error 361001"),
        ("Launch=123456", "setup-error", "gave the error 123456"),
        ("aclrtMemset=207000", "setup-error", "does not support"),
        ("aclrtSynchronizeStreamWithTimeout=507015", "crash", "exception on AI Core"),
        ("aclrtSynchronizeStreamWithTimeout=507034", "timeout", "gave up on the kernel"),
        ("assert", "assert", "Assertion `"),
        ("crash", "crash", "Segmentation fault"),
        ("hang", "timeout", "still running after 1 seconds"),
        ("hang_hard", "timeout", "still running after 1 seconds"),
    ],
)
def test_a_fault_costs_one_sub_case(npu, bench, fault, kind, text):
    outcome = npu.run(*bench.command(*numbered_cases(3)), "--timeout", 1, fault=fault, at=2)
    assert (outcome.statuses, outcome.kinds()) == (["passed", "failed", "passed"], [kind]), outcome.log
    assert text in outcome.findings[0]["message"]
    if fault == "assert":
        assert "[ASSERT]" in Path(outcome.cases[1]["log_path"]).read_text()
        assert outcome.findings[0]["file"] == str(bench.root / "op_kernel/probe.cpp")


@pytest.mark.parametrize("at", [1, 2, 3])
def test_memory_is_handed_back_when_it_runs_out(npu, bench, at):
    outcome = npu.run(*bench.command(*numbered_cases(2)), fault="aclrtMalloc=207001", at=at)
    assert (outcome.statuses, outcome.kinds()) == (["failed", "passed"], ["setup-error"]), outcome.log
    assert "out of memory" in outcome.findings[0]["message"]


def test_a_model_that_does_not_match_is_explained(npu, tmp_path):
    outcome = npu.run("run", "-i", example("dsl_add", tmp_path), fault="aclopExecuteV2=100024")
    assert "did not find the operator's compiled model" in outcome.findings[0]["message"]


@pytest.mark.parametrize(
    ("device", "fault", "text"),
    [
        ("npu", "aclInit=100000", "aclInit gave the error 100000"),
        ("npu", "aclrtSetDevice=507033", "Another program may hold it"),
        ("npu", "aclrtCreateStream=207001", "out of memory"),
        ("npu:1,2", "", "There is no NPU 2 on this machine. The ids go from 0 to 1."),
    ],
)
def test_a_device_that_does_not_open_stops_the_run_before_it_begins(npu, bench, device, fault, text):
    outcome = npu.run(*bench.command(), device=device, fault=fault)
    assert outcome.status == 2
    assert text in outcome.json["error"]


@pytest.mark.parametrize(
    ("fault", "status"),
    [("GetWorkspaceSize=561002", "passed"), ("aclrtMalloc=207001", "failed"), ("aclrtMemset=507015", "failed")],
)
def test_only_the_operators_own_failure_is_the_expected_one(npu, bench, fault, status):
    assert npu.run(*bench.command(case(expect="failed")), fault=fault).statuses == [status]


@pytest.mark.parametrize("dtype", ["float16", "int8", "int32"])
def test_an_output_that_nothing_wrote_fails_even_with_no_reference(npu, bench, dtype):
    unchecked = case(dtype=dtype)
    del unchecked["calc_expect_func_file"]
    outcome = npu.run(*bench.command(unchecked), fault="no_write")
    assert (outcome.statuses, outcome.kinds()) == (["failed"], ["unwritten-output"])
    assert "64 of the 64 elements" in outcome.findings[0]["message"]


def test_data_that_looks_like_the_poison_is_no_alarm(npu, bench):
    poison = case(dtype="uint8", shape=[4], input_desc=[tensor("x", "uint8", [4], value=[1, 0xA5, 0x5A, 0xFF])])
    outcome = npu.run(*bench.command(poison))
    assert (outcome.statuses, outcome.kinds()) == (["passed"], []), outcome.log
    assert len(npu.toolkit.launches()) == 2


def test_a_tensor_larger_than_one_copy_arrives_whole(npu, bench):
    outcome = npu.run(*bench.command(case(shape=[9_000_001])))
    outcome.assert_clean()
    assert np.array_equal(
        outcome.output(np.float32), np.fromfile(outcome.cases[0]["inputs"][0]["path"], np.float32)
    )


def test_a_hardware_failure_replays_on_the_simulator_down_to_its_line(npu, tmp_path):
    failed = npu.run("run", "-i", example("tail_bug", tmp_path), soc="Ascend910B4")
    result = next(result for result in failed.cases if result["status"] == "failed")
    explain = ["--case", result["name"], "--index", 0]
    assert "Replay it on the simulator" in oplab_json("explain", failed.json["run_dir"], *explain).json["error"]

    replayed = oplab_json(*shlex.split(result["simulator_replay"])[1:])
    (again,) = replayed.cases
    assert (again["device"], again["soc"], again["status"]) == ("sim", "Ascend910B4", "failed")
    assert Path(again["inputs"][0]["path"]).read_bytes() == Path(result["inputs"][0]["path"]).read_bytes()
    assert replayed.findings[0]["line"] is not None
    assert oplab_json("explain", replayed.json["run_dir"], *explain).json["writes"]


@pytest.mark.parametrize(
    ("flags", "soc", "modes"),
    [
        ([], "Ascend910B3", [1]),
        (["--overflow-mode", "saturation"], "Ascend910B3", [0]),
        (["--env", "INF_NAN_MODE_ENABLE=0"], "Ascend910B3", [0]),
        ([], "Ascend910A", []),
    ],
)
def test_the_overflow_mode_is_set(npu, bench, flags, soc, modes):
    npu.run(*bench.command(), *flags, soc=soc).assert_clean()
    assert [call["mode"] for call in npu.toolkit.calls("aclrtSetDeviceSatMode")] == modes


def test_a_refused_overflow_mode_matters_only_if_it_was_asked_for(npu, bench):
    refusing = {"fault": "aclrtSetDeviceSatMode=207000"}
    npu.run(*bench.command(), **refusing).assert_clean()
    assert npu.run(*bench.command(), "--overflow-mode", "saturation", **refusing).kinds() == ["setup-error"]


def test_atc_gets_the_log_level_the_precision_mode_and_the_settings_of_msopst(npu, tmp_path):
    settings = tmp_path / "msopst.ini"
    settings.write_text(
        'atc_singleop_advance_option = "--log=info --op_debug_level 1"\nascend_global_log_level = 1\n'
    )
    flags = ["--atc-log", "DEBUG", "--precision-mode", "force_fp16", "-conf", settings]
    outcome = npu.run("run", "-i", example("dsl_add", tmp_path), *flags)
    assert (outcome.status, outcome.json["problems"]) == (0, []), outcome.log
    assert npu.toolkit.commands("atc")[0]["arguments"][1:] == [
        "--soc_version=Ascend910B3",
        "--output=op_models",
        "--precision_mode=force_fp16",
        "--log=debug",
        "--op_debug_level=1",
    ]
    assert npu.toolkit.calls("aclInit")[-1]["log_level"] == "1"


def test_a_precision_mode_casts_around_aclnn(npu, bench):
    outcome = npu.run(*bench.command(), "--precision-mode", "force_fp16")
    assert outcome.statuses == ["passed"], outcome.log
    assert npu.toolkit.launches()[0]["inputs"][0]["dtype"] == 1


@pytest.mark.parametrize("name", ["add", "dsl_add"])
def test_a_profile_is_measured_and_opens(npu, tmp_path, name):
    outcome = npu.run("run", "-i", example(name, tmp_path), "--aic-metrics", "MemoryUB")
    result = outcome.cases[0]
    assert (outcome.status, result["time_us"], result["time_source"], result["cycles"]) == (
        0,
        12.5,
        "measured",
        None,
    )
    assert "--aic-metrics=MemoryUB" in npu.toolkit.commands("msprof")[0]["arguments"]
    assert "modelled" not in outcome.log
    assert next(s for s in stages_of(outcome) if s["stage_name"] == "profiling_analysis")["result"] == "12.5us"
    assert oplab_json("trace", result["trace_path"]).json["slices"] > 0


@pytest.mark.parametrize(
    ("fault", "status", "kind"),
    [
        ("msprof", "failed", "setup-error"),
        ("no_profile", "passed", "not-timed"),
        ("crash", "failed", "crash"),
    ],
)
def test_trouble_under_the_profiler(npu, bench, fault, status, kind):
    outcome = npu.run(*bench.command(), "--target", "performance", fault=fault)
    assert (outcome.statuses, [finding["kind"] for finding in outcome.findings]) == ([status], [kind]), outcome.log


@pytest.mark.parametrize("choice", [["--device", "npu:1-3"], ["--device", "npu", "-d", "3, 1,2"]])
def test_several_devices_share_a_run(npu, bench, choice):
    command = [*bench.command(*numbered_cases(9)), *choice]
    outcome = oplab_json(*command, env=npu.environment(devices=4, fault="slow", seconds=0.3))
    outcome.assert_clean()
    assert outcome.json["device"] == "npu:1,2,3"
    assert {result["device"] for result in outcome.cases} == {"npu:1", "npu:2", "npu:3"}
    assert len(npu.toolkit.commands("build.sh")) == 1


def test_two_devices_are_compared(npu, bench):
    unchecked = case("Unchecked")
    del unchecked["calc_expect_func_file"]
    command = [*bench.command(case(), unchecked), "--against", "sim"]
    agreeing = npu.run(*command)
    assert (agreeing.statuses, agreeing.findings) == (["passed", "unchecked"], []), agreeing.log

    differing = npu.run(*command, fault="wrong")
    assert (differing.statuses, differing.kinds()) == (["failed"] * 2, ["device-mismatch"] * 2)
    result = differing.cases[1]
    against = result["outputs"][0]["against"]
    assert (result["against_device"], against["agrees"]) == ("sim", False)
    assert against["error_count"] == np.sum(
        np.fromfile(against["path"], np.float32) != differing.output(np.float32, 1)
    )
    assert "cannot be shrunk" in oplab("shrink", differing.json["run_dir"], "-c", result["name"]).stderr


def test_the_checker_finds_what_passes_on_hardware_by_luck(npu, bench):
    bench.kernel(COPY + "\nys.SetValue(n + 100, 0); // HERE")
    npu.run(*bench.command(), "--against", "sim").assert_error("out-of-bounds", "On sim: ")


def test_a_sweep_has_the_same_sub_cases_as_on_the_simulator(npu, tmp_path):
    command = ["run", "-i", example("tail_bug", tmp_path), "--sweep"]
    names = [[result["name"] for result in outcome.cases] for outcome in (npu.run(*command), oplab_json(*command))]
    assert names[0] == names[1]


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_stopping_ends_the_process_that_holds_the_device(npu, bench, how):
    command = [*bench.command(*numbered_cases(3)), "--device", "npu"]
    process = start(*command, env=npu.environment(fault="hang_hard", at=2))
    wait_until(lambda: npu.toolkit.records("fault"), "The second launch")
    process.send_signal(how)
    if how == signal.SIGKILL:
        process.communicate()
        return
    stopped = finish(process)
    assert (stopped.statuses, stopped.kinds(), stopped.json["not_run"]) == (["passed", "failed"], ["cancelled"], 1)
    resumed = Outcome(oplab("run", "--resume", stopped.json["run_dir"], "--json", env=npu.environment()))
    assert resumed.statuses == ["passed"] * 3, resumed.log


@pytest.mark.parametrize(
    ("flags", "text"),
    [
        (["--coverage"], "need this machine's simulator"),
        (["--check-overflow"], "Only the simulator can"),
        (["--aic-metrics", "all"], "one group of metrics"),
        (["--against", "npu:0"], "cannot be compared with that"),
    ],
)
def test_what_an_npu_cannot_do_is_refused(npu, bench, flags, text):
    outcome = npu.run(*bench.command(), *flags)
    assert outcome.status == 2
    assert text in outcome.json["error"]
