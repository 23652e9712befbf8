"""--device ssh://, against a real sshd on loopback."""

import os
import signal
import subprocess
from pathlib import Path

import pytest
from devices import PASSING_EXAMPLES, as_flags, assert_nothing_left, essence, example, finish, numbered_cases, start
from loopback import Sshd, free_port
from processes import wait_until
from stand_in import StandIn
from workbench import COPY, OPLAB, Workbench, case, oplab_json


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    server = Sshd(tmp_path_factory.mktemp("sshd"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", server.path)
        command = Workbench(tmp_path_factory.mktemp("first")).command()
        first = subprocess.run(
            [OPLAB, *command, "--device", server.address + "/sim"], capture_output=True, text=True, check=False
        )
        server.first_log = first.stdout + first.stderr
        yield server
    server.stop()


@pytest.fixture
def sshd(server):
    server.configure_client()
    yield server
    assert_nothing_left(server.scratch)


@pytest.fixture(scope="module")
def toolkit(tmp_path_factory):
    return StandIn(tmp_path_factory.mktemp("far") / "CANN 'toolkit' $HOME")


def on_simulator(sshd):
    return ["--device", sshd.address + "/sim"]


def test_the_host_builds_once_and_is_logged_into_once_a_run(sshd, bench):
    assert "Building Oplab's runner on 127.0.0.1" in sshd.first_log
    assert "Building the simulator on 127.0.0.1" in sshd.first_log
    logins = sshd.logins()
    outcome = bench.run(*numbered_cases(6), flags=[*on_simulator(sshd), "--jobs", 3])
    outcome.assert_clean()
    assert "Building" not in outcome.log
    assert sshd.logins() == logins + 1
    assert (outcome.json["device"], outcome.cases[0]["on_hardware"]) == (sshd.address + "/sim", False)


@pytest.mark.parametrize("name", [*PASSING_EXAMPLES, "tail_bug", "sum_of_squares"])
def test_the_examples_give_what_they_give_here(sshd, tmp_path, name):
    command = ["run", "-i", example(name, tmp_path)]
    there = oplab_json(*command, *on_simulator(sshd))
    assert there.status == (0 if name in PASSING_EXAMPLES else 1), there.log
    assert essence(there) == essence(oplab_json(*command))


@pytest.mark.parametrize("name", PASSING_EXAMPLES)
def test_the_examples_pass_on_an_npu_there(sshd, toolkit, tmp_path, name):
    toolkit.clear()
    flags = ["--device", sshd.address, "--target", "performance", *as_flags(toolkit.environment())]
    outcome = oplab_json("run", "-i", example(name, tmp_path), *flags)
    assert (outcome.status, set(outcome.statuses), toolkit.violations()) == (0, {"passed"}, []), outcome.log
    assert outcome.json["device"] == sshd.address + "/npu:0"
    assert Path(outcome.cases[0]["trace_path"]).is_file()


def test_more_devices_than_sshd_has_sessions(sshd, toolkit, bench):
    toolkit.clear()
    flags = ["--device", sshd.address + "/npu:0-23", *as_flags(toolkit.environment(devices=24))]
    bench.run(*numbered_cases(24), flags=flags).assert_clean()


def test_a_host_with_no_npu_simulates_and_says_so(sshd, bench):
    outcome = bench.run(flags=["--device", sshd.address])
    assert outcome.statuses == ["passed"]
    assert "has no CANN and no NPU, so the simulator runs there" in outcome.json["problems"][0]["message"]
    insisting = bench.run(flags=["--device", sshd.address + "/npu"])
    assert insisting.status == 2
    assert "No NPU can be used on 127.0.0.1. No CANN toolkit was found" in insisting.json["error"]


def test_only_what_changed_is_sent(sshd, bench):
    kept = sshd.home / ".cache/oplab/host/files"
    bench.run(flags=on_simulator(sshd)).assert_clean()
    before = set(os.listdir(kept))
    bench.kernel(COPY + "\nys.SetValue(0, 0);")
    assert bench.run(flags=on_simulator(sshd)).statuses == ["failed"]
    assert len(set(os.listdir(kept)) - before) == 1


def test_a_fault_there_has_its_line_its_log_its_timeline_and_its_history_here(sshd, bench):
    bench.kernel(COPY + '\nprintf("from afar\\n");\nys.SetValue(n + 100, 0); // HERE')
    outcome = bench.run(flags=on_simulator(sshd))
    outcome.assert_error("out-of-bounds")
    assert "from afar" in outcome.log

    bench.kernel(COPY)
    there, here = (bench.run(flags=[*flags, "--target", "performance"]) for flags in (on_simulator(sshd), []))
    assert there.cases[0]["cycles"] == here.cases[0]["cycles"] > 0
    history = oplab_json("explain", there.json["run_dir"], "--case", "C", "--index", 3)
    assert history.json["writes"][0]["file"] == str(bench.root / "op_kernel/probe.cpp")


def test_a_product_of_matrices_needs_no_library_there(sshd, tmp_path):
    (tmp_path / "product.cpp").write_text("""\
#include "kernel_operator.h"
#include "lib/matmul_intf.h"
using namespace AscendC;
using In = matmul::MatmulType<TPosition::GM, CubeFormat::ND, half>;
using Transposed = matmul::MatmulType<TPosition::GM, CubeFormat::ND, half, true>;
using Out = matmul::MatmulType<TPosition::GM, CubeFormat::ND, float>;
extern "C" __global__ __aicore__ void product(GM_ADDR a, GM_ADDR b, GM_ADDR c) {
    TCubeTiling t{};
    t.usedCoreNum = 1; t.M = t.singleCoreM = t.baseM = 16; t.N = t.singleCoreN = t.baseN = 48;
    t.Ka = t.Kb = t.singleCoreK = t.baseK = 32;
    GlobalTensor<half> left, right; GlobalTensor<float> result;
    left.SetGlobalBuffer((half *)a); right.SetGlobalBuffer((half *)b); result.SetGlobalBuffer((float *)c);
    TPipe pipe; matmul::Matmul<In, Transposed, Out> mm;
    REGIST_MATMUL_OBJ(&pipe, GetSysWorkSpacePtr(), mm, &t);
    mm.SetTensorA(left); mm.SetTensorB(right, true); mm.IterateAll(result); mm.End();
}
""")
    (tmp_path / "reference.py").write_text(
        "def expected(a, b): return a['value'].astype('f') @ b['value'].astype('f').T\n"
    )
    (
        tmp_path / "cases.json"
    ).write_text("""[{"case_name": "C", "op": "Product", "calc_expect_func_file": "reference.py:expected",
        "input_desc": [{"name": "a", "format": "ND", "type": "float16", "shape": [16, 32]},
                       {"name": "b", "format": "ND", "type": "float16", "shape": [48, 32]}],
        "output_desc": [{"name": "c", "format": "ND", "type": "float", "shape": [16, 48]}],
        "oplab": {"launch": {"block_dim": 1}}}]""")
    outcome = oplab_json("run", "-i", tmp_path / "cases.json", *on_simulator(sshd))
    assert outcome.statuses == ["passed"], outcome.log


def test_variables_stay_text_and_expand_as_the_host_has_them(sshd, toolkit, bench):
    toolkit.clear()
    text = """a b 'c' "d" $HOME `id` $(touch spoiled); \\n 算子"""
    script = (toolkit.folder / "templates/build.sh").read_text()
    bench.write("build.sh", 'printf "<%s>\\n" "$TEXT" "$EXPANDED"\n' + script)
    variables = {**toolkit.environment(), "TEXT": text, "EXPANDED": "${HOME}/x"}
    outcome = bench.run(flags=["--device", sshd.address, *as_flags(variables)])
    outcome.assert_clean()
    assert f"<{text}>\n<{sshd.home}/x>" in outcome.log


def test_a_large_tensor_travels_whole(sshd, bench):
    bench.kernel("for (uint32_t i = 0; i < n; i += 256) { DataCopy(in, xs[i], 256); DataCopy(ys[i], in, 256); }")
    bench.run(case(shape=[4096, 2048]), flags=on_simulator(sshd)).assert_clean()


def start_and_pause(sshd, bench, tmp_path):
    """Runs five sub-cases, of which the third goes on for as long as a file exists."""
    pause = tmp_path / "pause"
    pause.touch()
    waiting = f'if (n == 32) {{ printf("pausing\\n"); while (access("{pause}", 0) == 0) {{}} }}'
    bench.kernel(waiting + COPY, before='extern "C" int access(const char *, int);')
    cases = [case(f"C{number}", shape=[32 if number == 2 else 64]) for number in range(5)]
    process = start(*bench.command(*cases), *on_simulator(sshd), "--jobs", 1, "--quiet")
    assert any("pausing" in line for line in process.stderr), "The log is streamed while the kernel runs."
    return process, pause


def test_a_dropped_connection_keeps_what_was_finished_and_resumes(sshd, bench, tmp_path):
    process, pause = start_and_pause(sshd, bench, tmp_path)
    sshd.drop_connections()
    dropped = finish(process)
    assert (dropped.status, dropped.statuses) == (1, ["passed", "passed", "failed"])
    assert (dropped.kinds(), dropped.json["not_run"]) == (["device-lost"], 2)
    assert "The connection to 127.0.0.1 was lost" in dropped.findings[0]["message"]
    assert_nothing_left(sshd.scratch)

    pause.unlink()
    before = essence(dropped)
    resumed = oplab_json("run", "--resume", dropped.json["run_dir"])
    resumed.assert_clean()
    assert [result["wall_seconds"] for result in resumed.cases[:2]] == [
        r["wall_seconds"] for r in dropped.cases[:2]
    ]
    assert essence(resumed) == essence(oplab_json("run", "-i", bench.case_path))
    assert essence(dropped) == before


@pytest.mark.parametrize("how", [signal.SIGINT, signal.SIGKILL])
def test_stopping_ends_the_kernel_there(sshd, bench, tmp_path, how):
    process, _ = start_and_pause(sshd, bench, tmp_path)
    process.send_signal(how)
    wait_until(lambda: process.poll() is not None, "The end of the run", 10)
    process.communicate()
    assert_nothing_left(sshd.scratch)


def test_doctor_checks_the_far_side(sshd, toolkit):
    bare = oplab_json("doctor", "--device", sshd.address)
    assert (bare.status, bare.json["checks"][-1]["name"]) == (0, "simulator"), bare.log
    assert oplab_json("doctor", "--device", sshd.address + "/npu").status == 1
    equipped = oplab_json("doctor", "--device", sshd.address, *as_flags(toolkit.environment(soc="Ascend310P3")))
    checks = {check["name"]: check for check in equipped.json["checks"]}
    assert equipped.status == 0, equipped.log
    assert {"connection", "toolkit", "driver", "group", "environment"} <= set(checks)
    assert checks["soc"]["detail"] == "Ascend310P3. Devices: 2."


def test_the_users_own_aliases_and_jump_hosts_apply(sshd, bench):
    there = f"HostName 127.0.0.1\nPort {sshd.port}"
    sshd.configure_client(more=f"Host Behind\nProxyJump gate\nHost Behind gate\n{there}")
    logins = sshd.logins()
    bench.run(flags=["--device", "ssh://Behind/sim"]).assert_clean()
    assert sshd.logins() == logins + 2


@pytest.mark.parametrize(
    ("client", "text"),
    [
        ({"known_hosts": "none"}, "Its host key is unknown or has changed"),
        ({"key": "stranger_key"}, "ssh-copy-id -p"),
    ],
)
def test_a_refused_login_says_what_to_do(sshd, bench, client, text):
    sshd.configure_client(**client)
    outcome = bench.run(flags=on_simulator(sshd))
    assert outcome.status == 2
    assert text in outcome.json["error"]


def test_a_closed_port_and_a_missing_compiler(sshd, bench):
    assert "Connection refused" in bench.run(flags=["--device", f"ssh://127.0.0.1:{free_port()}"]).json["error"]
    assert "needs g++ 11 or later on" in bench.run(flags=[*on_simulator(sshd), "--env", "CXX=none"]).json["error"]
