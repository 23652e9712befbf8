"""Faults that give the right output on a simulator, and correct kernels that look like them."""

import json
from pathlib import Path

import pytest
from workbench import COPY, case, oplab_json

WORKSPACE = "context->GetWorkspaceSizes(1)[0] = (16 << 20) + 4096;"
SHARED = "GlobalTensor<float> shared; shared.SetGlobalBuffer((float *)GetUserWorkspace(workspace));"
ALL = "PipeBarrier<PIPE_ALL>();"
LOAD = f"DataCopy(in, xs, n); {ALL}"
STORE = f"{ALL} DataCopy(ys, out, n);"


def flag(event):
    return f"SetFlag<HardEvent::{event}>(0); WaitFlag<HardEvent::{event}>(0);"


def run(bench, *lines, flags=(), **keys):
    bench.kernel("\n".join(lines), ordered=False)
    return bench.run(case(**keys), flags=flags)


def line_at(place):
    return Path(place["file"]).read_text().splitlines()[place["line"] - 1]


def assert_race(outcome, kind, text):
    outcome.assert_error(kind, text)
    assert "OTHER" in line_at(outcome.findings[0]["other"])


# The first access, the second, what follows, and the flag that orders the two.
PIPE_RACES = {
    "read after load": ("DataCopy(in, xs, n);", "Abs(out, in, n);", STORE, "MTE2_V"),
    "store after write": (LOAD + "Abs(out, in, n);", "DataCopy(ys, out, n);", "", "V_MTE3"),
    "store after load": ("DataCopy(in, xs, n);", "DataCopy(ys, in, n);", "", "MTE2_MTE3"),
    "load after read": (LOAD + "Abs(out, in, n);", "DataCopy(in, xs[8], 8);", STORE, "V_MTE2"),
    "write after store": (LOAD + "DataCopy(ys, in, n);", "Duplicate(in, 0, n);", "", "MTE3_V"),
    "through global memory": (LOAD + "DataCopy(ys, in, n);", "DataCopy(other, ys, n);", "", "MTE3_MTE2"),
    "plain pointer": (LOAD + "Abs(out, in, n);", "out.GetPhyAddr()[0] = xs.GetValue(0) + 1e-5;", STORE, "V_S"),
}


@pytest.mark.parametrize("name", PIPE_RACES)
def test_a_race_between_pipes_names_both_lines_and_the_flag_that_ends_it(bench, name):
    first, second, rest, event = PIPE_RACES[name]
    outcome = run(bench, first + " // OTHER", second + " // HERE", rest)
    assert_race(outcome, "pipe-race", f"HardEvent::{event}")
    assert outcome.cases[0]["outputs"][0]["passed"]
    run(bench, first, flag(event), second, rest).assert_clean()


def test_a_finding_has_its_buffer_bytes_and_core_and_repeats_are_folded(bench):
    outcome = run(
        bench,
        "TBuf<> staging; pipe.InitBuffer(staging, 256);",
        "auto tile = staging.Get<float>(); uint32_t at = GetBlockIdx() * 32;",
        "for (int i = 0; i < 32; i += 8)",
        f"{{ DataCopy(tile[8], xs[at + i], 8); DataCopy(ys[at + i], tile[8], 8); {ALL} }}",
        cores=2,
    )
    (finding,) = outcome.findings
    assert [finding[key] for key in ("buffer", "bytes", "core", "count")] == ["staging", [32, 63], 0, 8]


def test_order_passes_through_a_third_pipe(bench):
    run(bench, "DataCopy(in, xs, n);", flag("MTE2_V"), flag("V_MTE3"), "DataCopy(ys, in, n);").assert_clean()


def test_a_flag_that_is_set_too_early_orders_nothing(bench):
    lines = ["SetFlag<HardEvent::MTE2_V>(0);", "DataCopy(in, xs, n); // OTHER", "WaitFlag<HardEvent::MTE2_V>(0);"]
    assert_race(run(bench, *lines, "Abs(out, in, n); // HERE", STORE), "pipe-race", "reads bytes 0 to 255")


def test_pipes_may_share_a_buffer_but_not_its_bytes(bench):
    run(bench, LOAD, "DataCopy(in[64], xs, n); Abs(out, in, n);", STORE).assert_clean()


def test_what_the_compiler_orders_is_a_race_only_with_that_turned_off(bench):
    lines = [LOAD, "Abs(other, in, n); // OTHER", "Abs(out, other, n); // HERE", STORE]
    run(bench, *lines).assert_clean()
    bench.write("op_kernel/CMakeLists.txt", "add_ops_compile_options(ALL OPTIONS --cce-auto-sync=off)")
    assert_race(run(bench, *lines), "pipe-race", "PipeBarrier<PIPE_V>")


def test_the_compiler_orders_get_value(bench):
    run(
        bench, "DataCopy(in, xs, n); for (uint32_t i = 0; i < n; ++i) ys.SetValue(i, in.GetValue(i));"
    ).assert_clean()


def test_cores_that_write_the_same_bytes_race(bench):
    lines = [LOAD, f"if (block_idx == 0) {{ Duplicate(in, 0, n); {ALL} DataCopy(ys, in, 8); }} // OTHER"]
    outcome = run(bench, *lines, "else DataCopy(ys, in, n); // HERE", cores=2)
    assert_race(outcome, "core-race", "bytes 0 to 31 of output y")
    assert outcome.cases[0]["outputs"][0]["passed"]


def test_cores_that_write_the_same_values_only_get_a_warning(bench):
    outcome = run(bench, LOAD, "DataCopy(ys, in, n);", cores=2)
    assert (outcome.statuses, outcome.kinds("warning")) == (["passed"], ["core-race"])


@pytest.mark.parametrize("barrier", ["", "SyncAll();"])
def test_a_core_reads_what_another_wrote_only_after_a_barrier(bench, barrier):
    bench.host(tiling=WORKSPACE)
    outcome = run(
        bench,
        f"{SHARED} if (block_idx == 0) {{ {LOAD} DataCopy(shared, in, n); }} // OTHER",
        barrier,
        f"if (block_idx == 1) {{ DataCopy(out, shared, n); {STORE} }} // HERE",
        cores=2,
    )
    outcome.assert_clean() if barrier else assert_race(outcome, "core-race", "of workspace")


@pytest.mark.parametrize("length", [16, 64])
def test_scalar_stores_race_within_a_cache_line(bench, length):
    loop = "for (uint32_t i = block_idx * n / 2; i < (block_idx + 1) * n / 2; ++i) ys.SetValue(i, xs.GetValue(i));"
    outcome = run(bench, loop + " // HERE", cores=2, shape=[length])
    outcome.assert_clean() if length == 64 else outcome.assert_error("core-race", "one cache line")


FLUSH = "DataCacheCleanAndInvalid<float, CacheLine::ENTIRE_DATA_CACHE>(shared);"


@pytest.mark.parametrize("flush", ["", FLUSH])
def test_a_scalar_store_reaches_another_core_only_after_a_flush(bench, flush):
    bench.host(tiling=WORKSPACE)
    outcome = run(
        bench,
        f"{SHARED} if (block_idx == 0) for (int i = 0; i < 64; ++i) shared.SetValue(i, xs.GetValue(i)); // OTHER",
        f"{flush} SyncAll();",
        f"if (block_idx == 1) {{ DataCopy(out, shared, n); {STORE} }} // HERE",
        cores=2,
    )
    outcome.assert_clean() if flush else assert_race(outcome, "core-race", "still be in that core's cache")


@pytest.mark.parametrize("flush", ["", FLUSH])
def test_a_line_that_another_core_has_since_written_is_stale(bench, flush):
    bench.host(tiling=WORKSPACE)
    outcome = run(
        bench,
        f"{SHARED} {LOAD} if (block_idx == 0) DataCopy(shared, in, n); SyncAll();",
        "if (block_idx == 1) shared.GetValue(3); SyncAll();",
        f"if (block_idx == 0) DataCopy(shared, in, n); SyncAll(); {flush} // OTHER",
        "if (block_idx == 1) for (int i = 0; i < 64; ++i) ys.SetValue(i, shared.GetValue(i)); // HERE",
        cores=2,
    )
    outcome.assert_clean() if flush else assert_race(outcome, "core-race", "from before DataCopy on core 0")


@pytest.mark.parametrize(("first", "races"), [(64, False), (160, True)])
def test_a_gather_reads_only_the_blocks_that_its_offsets_name(bench, first, races):
    outcome = run(
        bench,
        f"DataCopy(in, xs, 32); DataCopy(in[160], xs[32], 32); {ALL}",
        "auto offsets = other.ReinterpretCast<uint32_t>();",
        "for (uint32_t i = 0; i < n; ++i) offsets.SetValue(i, 4 * (i < 32 ? i : i + 128));",
        f"DataCopy(in[{first}], xs[32], 32); // OTHER",
        "Gather(out, in, offsets, 0, n); // HERE",
        STORE,
    )
    assert_race(outcome, "pipe-race", "bytes 640 to 767") if races else outcome.assert_clean()


PING_PONG = f"""for (int i = 0; i < 64; i += 16) {{
    WaitFlag<HardEvent::MTE3_MTE2>(0); // HERE
    DataCopy(in, xs[i], 16); {flag("MTE2_MTE3")} DataCopy(ys[i], in, 16); SetFlag<HardEvent::MTE3_MTE2>(0);
}}"""
EARLY_WAIT = "WaitFlag<HardEvent::V_MTE2>(1); // HERE"
LATE_SET = "SetFlag<HardEvent::V_MTE2>(1);"


def test_a_loop_whose_flag_is_never_primed_hangs(bench):
    run(bench, PING_PONG).assert_error("deadlock", "flag 0 from MTE3 to MTE2")
    run(bench, "SetFlag<HardEvent::MTE3_MTE2>(0);", PING_PONG, "WaitFlag<HardEvent::MTE3_MTE2>(0);").assert_clean()


@pytest.mark.parametrize(
    ("between", "hangs"),
    [
        ("", False),
        (flag("MTE2_MTE3"), False),
        (flag("MTE2_MTE3") + flag("MTE3_V"), True),
        (flag("MTE2_S"), True),
        (ALL, True),
    ],
)
def test_a_flag_may_be_set_after_its_wait_by_a_pipe_that_is_free(bench, between, hangs):
    outcome = run(bench, EARLY_WAIT, between, LATE_SET, LOAD, "DataCopy(ys, in, n);")
    outcome.assert_error("deadlock", "held up by this wait") if hangs else outcome.assert_clean()


def test_a_barrier_after_a_flag_that_is_set_twice_hangs(bench):
    outcome = run(bench, LATE_SET, LATE_SET, LOAD + "// HERE", "DataCopy(ys, in, n);")
    assert outcome.kinds("error") == ["deadlock"]


TWO_QUEUES = "TQue<TPosition::VECIN, 1> q, r; pipe.InitBuffer(q, 1, 32); pipe.InitBuffer(r, 1, 32);"
MIX = "KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_MIX_AIC_1_1);"
SIGNALS = """if ASCEND_IS_AIC {{ for (int i = 0; i < {}; ++i) CrossCoreSetFlag<2, PIPE_FIX>(1); }}
    else for (int i = 0; i < {}; ++i) CrossCoreWaitFlag(1);"""
DOUBTS = {
    "Adds(in[8], in, 0, 32);": "32 bytes apart",
    "Adds(in, in[8], 0, 32);": "32 bytes apart",
    "Adds(in[32], in, 0, 32); Adds(in, in, 0, 64); Adds(in, in[64], 0, 128);": None,
    "DataCopyPad(other, xs, {1, 32, 0, 0, 0}, DataCopyPadExtParams<float>{true, 0, 20, 0});": "80 bytes",
    "SetAtomicAdd<float>();": "atomic stores still on",
    TWO_QUEUES + "r.EnQue(q.AllocTensor<float>()); auto t = r.DeQue<float>(); q.FreeTensor(t);": "EnQue",
    MIX + SIGNALS.format(15, 15): None,
    MIX + SIGNALS.format(16, 16): "more than 15 times",
    MIX + SIGNALS.format(2, 1): "cross-core flag 1 still set",
}


@pytest.mark.parametrize("statement", DOUBTS)
def test_what_the_vendor_rules_out_gets_a_warning(bench, statement):
    outcome = run(bench, LOAD, f"DataCopy(ys, in, n); {ALL}", statement)
    assert outcome.statuses == ["passed"]
    assert [DOUBTS[statement] in each["message"] for each in outcome.findings] == [True] * bool(DOUBTS[statement])


def test_atomic_stores_do_not_race_but_need_something_to_add_to(bench):
    lines = [LOAD, "SetAtomicAdd<float>();", "DataCopy(ys, in, n); // HERE", "SetAtomicNone();"]
    bench.reference("3 * x['value']")
    run(bench, *lines, cores=3, oplab={"zero_outputs": True}).assert_clean()
    assert "uninitialized-read" in run(bench, *lines, cores=3).kinds()


def test_unwritten_memory_that_reaches_an_output_is_found_whatever_its_values(bench):
    bench.reference("np.zeros(64)")
    lines = [LOAD, "CompareScalar(in.ReinterpretCast<uint8_t>(), other, 0, CMPMODE::GT, n); // HERE"]
    lines += ["Duplicate(in[64], 1, n); Duplicate(in[128], 0, n);"]
    lines += ["Select(out, in.ReinterpretCast<uint8_t>(), in[64], in[128], SELMODE::VSEL_TENSOR_TENSOR_MODE, n);"]
    outcome = run(bench, *lines, STORE)
    outcome.assert_error("uninitialized-read", "That reaches output y at byte 0")
    assert outcome.cases[0]["outputs"][0]["passed"]


def test_unwritten_memory_that_reaches_nothing_is_no_fault(bench):
    run(bench, LOAD, "Abs(out, in, 256); float unused = other.GetValue(0); (void)unused;", STORE).assert_clean()


@pytest.mark.parametrize(
    ("statement", "text"),
    [
        ("if (other.GetValue(3) > 0) Abs(out, in, 8);", "branches on that value"),
        ("if (other.GetValue(3) > 0) ys.SetValue(0, 0);", "change the kernel's result"),
    ],
)
def test_a_branch_on_unwritten_memory(bench, statement, text):
    run(bench, LOAD, COPY, statement + " // HERE").assert_error("uninitialized-read", text)


def test_only_active_lanes_count(bench):
    last_block = "uint64_t bits[2] = {BITS, 0}; Duplicate(out[248], 0, bits, 1, 1, 8); // HERE"
    run(bench, COPY, last_block.replace("BITS", "0xFF")).assert_clean()
    run(bench, COPY, last_block.replace("BITS", "0x1FF")).assert_error("out-of-bounds", "992 to 1027")


def test_a_write_to_an_input(bench):
    run(bench, COPY, "xs.SetValue(1, 0); // HERE").assert_error("input-written", "bytes 4 to 7 of input x")


def test_a_tiling_key_with_no_branch(bench):
    bench.host(tiling="context->SetTilingKey(3);")
    run(bench, COPY, "if (TILING_KEY_IS(1)) {} else if (TILING_KEY_IS(2)) {} // HERE").assert_error(
        "tiling-key", "key 3"
    )


QUEUE = "TQue<TPosition::VECIN, 1> q; pipe.InitBuffer(q, 2, 256); auto t = q.AllocTensor<float>();"


@pytest.mark.parametrize(
    ("code", "severity", "text"),
    [
        ("q.FreeTensor(t); q.FreeTensor(t);", "error", "free already"),
        ("q.EnQue(t); q.EnQue(q.AllocTensor<float>());", "error", "full at its depth of 1"),
        ("", "warning", "never gives it back"),
        ("q.FreeTensor(t); Duplicate(t, 0, 8);", "warning", "after FreeTensor"),
        ("q.FreeTensor(t); SetFlag<HardEvent::V_S>(1);", "warning", "still set"),
    ],
)
def test_queue_misuse(bench, code, severity, text):
    finding = run(bench, COPY, QUEUE + code).findings[0]
    assert (finding["kind"], finding["severity"], text in finding["message"]) == ("queue-misuse", severity, True)


def test_a_type_that_the_soc_lacks(bench):
    lines = [LOAD, "Adds(out, in, 0, n);", STORE]
    run(bench, *lines, dtype="int32").assert_clean()
    (finding,) = run(bench, *lines, dtype="int32", flags=["-soc", "Ascend910A"]).findings
    assert (finding["kind"], "not for int32" in finding["message"]) == ("unsupported-api", True)


def test_a_deadlock_says_who_waits_for_what_and_keeps_the_timeline(bench):
    lines = [LOAD, "if (block_idx == 1) CrossCoreWaitFlag(5);", "if (block_idx > 1) SyncAll();"]
    outcome = run(bench, *lines, cores=4, flags=["--target", "performance"])
    flag_wait, barrier = (finding["message"] for finding in outcome.findings if finding["kind"] == "deadlock")
    assert "cross-core flag 5" in flag_wait and "waiting here: 1. Cores that have ended: 0." in flag_wait
    assert "SyncAll waits for 4 cores" in barrier and "waiting here: 2-3." in barrier
    assert outcome.cases[0]["time_us"] is None
    summary = oplab_json("trace", outcome.cases[0]["trace_path"]).json
    assert [each["count"] for each in summary["instructions"] if each["pipe"] == "MTE2" and each["line"]] == [4]


def test_a_race_is_on_the_timeline_at_both_accesses(bench):
    outcome = run(bench, "DataCopy(in, xs, n);", "DataCopy(ys, in, n);", flags=["--target", "performance"])
    trace = json.loads(Path(outcome.cases[0]["trace_path"]).read_text())
    assert [each["kind"] for each in trace["otherData"]["oplab"]["findings"]] == ["pipe-race"] * 2


RACE = ["DataCopy(in, xs, n);", "DataCopy(ys, in, n); // HERE"]


def test_no_checks_leaves_only_what_stops_a_kernel(bench):
    run(bench, *RACE, flags=["--no-checks"]).assert_clean()
    run(bench, "ys.SetValue(n, 1); // HERE", flags=["--no-checks"]).assert_error("out-of-bounds")


def test_a_suppressed_finding_stays_as_a_warning_with_its_reason(bench):
    line = run(bench, *RACE).findings[0]["line"]
    entry = {"kind": "pipe-race", "file": "probe.cpp", "line": line, "reason": "Seen to be safe."}
    outcome = run(bench, *RACE, oplab={"suppress": [entry]})
    assert (outcome.statuses, outcome.kinds("warning")) == (["passed"], ["pipe-race"])
    assert outcome.findings[0]["suppressed"] == "Seen to be safe." and "Seen to be safe." in outcome.log
    for other in ({"line": line + 1}, {"kind": "core-race"}, {"file": "robe.cpp"}):
        run(bench, *RACE, oplab={"suppress": [{**entry, **other}]}).assert_error("pipe-race")


def test_a_suppression_needs_a_reason_and_cannot_pass_a_kernel_that_stopped(bench):
    entry = {"kind": "out-of-bounds", "file": "probe.cpp", "reason": " "}
    assert run(bench, COPY, oplab={"suppress": [entry]}).status == 2
    outcome = run(bench, COPY, "ys.SetValue(n, 1);", oplab={"suppress": [{**entry, "reason": "None."}]})
    assert (outcome.statuses, outcome.kinds()) == (["failed"], ["out-of-bounds"])
