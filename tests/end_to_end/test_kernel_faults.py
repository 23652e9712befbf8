"""Whatever a kernel does wrong is a result, with the user's own line."""

import numpy as np
import pytest
from workbench import COPY, case

FAULTS = {
    "ys.SetValue(n, 1);": ("out-of-bounds", "writes bytes 256 to 259 of output y, which has 256 bytes"),
    "DataCopy(in, xs[8], n);": ("out-of-bounds", "reads bytes 32 to 287 of input x"),
    "DataCopy(in, xs[uint32_t(-8)], 8);": ("out-of-bounds", "of input x"),
    "((float *)y)[-1] = 1;": ("out-of-bounds", "writes bytes -4 to -1 of output y"),
    "((float *)y)[0] = ((float *)x)[n];": ("out-of-bounds", "reads bytes 256 to 259 of input x"),
    "__builtin_memcpy(y, x, n * 4 + 1);": ("out-of-bounds", "0 to 256"),
    "float v[8]; __builtin_memcpy(v, x + 240, 32); ys.SetValue(0, v[n % 8]);": ("out-of-bounds", "240 to 271"),
    "workspace[0] = 1;": ("out-of-bounds", "of workspace, which has 0 bytes"),
    "Adds(out, in[8], 1, 256);": ("out-of-bounds", "32 to 1055 of buffer (UB buffer 0)"),
    "Duplicate(out, 1, 64, 2, 1, 25);": ("out-of-bounds", "800 to 1055"),
    "in.GetPhyAddr()[256] = 1;": ("out-of-bounds", "1024 to 1027 of buffer (UB buffer 0)"),
    "other(259) = 1;": ("out-of-bounds", "1036 to 1039 of buffer (UB buffer 1)"),
    "[&]() -> bool { ys.SetValue(0, 1); }();": ("crash", "must return a value"),
    "Cast(out.ReinterpretCast<bfloat16_t>(), in, RoundMode::CAST_NONE, n);": ("unsupported-api", "does nothing"),
    "DataCopy(in, GlobalTensor<float>(), 8);": ("out-of-bounds", "SetGlobalBuffer"),
    "Abs(out, LocalTensor<float>(), 8);": ("out-of-bounds", "AllocTensor"),
    "Abs(out[1], in, 8);": ("misaligned", "byte 4"),
    "TBuf<> big; pipe.InitBuffer(big, 1 << 20); Duplicate(big.Get<float>(), 0, 1 << 18);": (
        "buffer-exhausted",
        "196608",
    ),
    "TQue<TPosition::VECIN, 1> q; q.AllocTensor<float>();": ("queue-misuse", "InitBuffer"),
    "TQue<TPosition::VECIN, 1> q; pipe.InitBuffer(q, 1, 32); q.DeQue<float>();": ("queue-misuse", "EnQue"),
    "TQue<TPosition::VECIN, 1> q; pipe.InitBuffer(q, 1, 32); q.AllocTensor<float>(); q.AllocTensor<float>();": (
        "queue-misuse",
        "FreeTensor",
    ),
    "WaitFlag<HardEvent::MTE2_V>(EVENT_ID1);": ("deadlock", "flag 1 from MTE2 to V"),
    "Gather(out, in, other.ReinterpretCast<uint32_t>(), 0, 8);": ("uninitialized-read", "takes an offset"),
    "*(volatile int *)nullptr = 1;": ("crash", "null pointer"),
    "__builtin_trap();": ("crash", "core 0"),
    "for (volatile int spin = 0;; ++spin) {}": ("timeout", "still running"),
    "int broken = ;": ("build-error", "expected primary-expression"),
    "Add(out, in, undeclared, n);": ("build-error", "undeclared"),
    "TopK(out, in, other, n);": ("unsupported-api", "The simulator does not have TopK yet."),
    "AscendC::Imagined(out);": ("unsupported-api", "Imagined"),
}


@pytest.mark.parametrize("statement", FAULTS)
def test_a_fault_names_its_line(bench, statement):
    bench.kernel(f"{statement} // HERE\n{COPY}")
    bench.run(flags=["--timeout", 1] if "timeout" in FAULTS[statement] else []).assert_error(*FAULTS[statement])


def test_the_line_is_the_innermost_of_the_users_own(bench):
    bench.write(
        "op_kernel/helper.h",
        "inline void store(GlobalTensor<float> &to, int at) {\n to.SetValue(at, 1); // HERE\n}",
    )
    bench.kernel("store(ys, 0);\nstore(ys, 1000);", before='#include "helper.h"')
    bench.run().assert_error("out-of-bounds")


def test_a_missing_type_is_one_sentence(bench):
    bench.kernel(COPY, before="inline void fill(PadTiling *tiling) {} // HERE")
    bench.run().assert_error("unsupported-api", "The simulator does not have PadTiling yet.")


def test_a_stack_overflow_is_a_crash(bench):
    bench.kernel(
        "ys.SetValue(0, dive(1));",
        before="int dive(int d) { volatile int pad[99] = {d}; return d ? dive(d + 1) + pad[0] : 0; } // HERE",
    )
    bench.run().assert_error("crash", "stack")


def test_a_kernel_that_exits_has_not_passed(bench):
    bench.kernel(COPY + "__builtin_exit(0);")
    assert bench.run().kinds() == ["crash"]


def test_other_cases_go_on(bench):
    bench.kernel("if (n == 1) __builtin_trap(); while (n == 2) {}" + COPY)
    outcome = bench.run(case(shape=[[1], [2], [3]]), flags=["--timeout", 1, "--jobs", 1])
    assert (outcome.statuses, outcome.kinds()) == (["failed", "failed", "passed"], ["crash", "timeout"])


def test_padding_up_to_a_block_is_legal_and_does_not_reach_the_file(bench):
    bench.kernel("DataCopy(in, xs, 8); DataCopy(ys, in, 8);")
    outcome = bench.run(case(shape=[5]))
    outcome.assert_clean()
    assert outcome.output(np.float32).size == 5


def test_memory_that_is_handed_out_but_never_touched_only_warns(bench):
    bench.kernel("TBuf<> big; pipe.InitBuffer(big, 1 << 20);" + COPY)
    outcome = bench.run()
    assert (outcome.statuses, outcome.kinds("warning")) == (["passed"], ["buffer-exhausted"])


@pytest.mark.parametrize("dtype", ["float16", "int8", "int64"])
@pytest.mark.parametrize("reference", ["reference.py:expected", ""])
def test_one_unwritten_element_fails_any_tolerance(bench, dtype, reference):
    bench.kernel("for (uint32_t i = 0; i < n; ++i) if (i != 700) ys.SetValue(i, xs.GetValue(i));")
    outcome = bench.run(case(dtype=dtype, shape=[1001], error_threshold=[1, 1], calc_expect_func_file=reference))
    assert (outcome.status, outcome.kinds()) == (1, ["unwritten-output"])
    assert outcome.cases[0]["outputs"][0]["error_count"] == 1
    assert "from index 700 to 700" in outcome.findings[0]["message"]


def test_a_half_written_element_is_unwritten(bench):
    bench.kernel("__builtin_memcpy(y, x, n * 4 - 1);")
    assert bench.run().kinds() == ["unwritten-output"]


def test_writes_through_a_pointer_count_even_when_they_equal_the_poison(bench):
    bench.kernel("for (uint32_t i = 0; i < n; ++i) ys.address_[i] = 0x7FF5;")
    bench.reference("np.full(64, 0x7FF5)")
    bench.run(case(dtype="int16")).assert_clean()


def test_on_chip_memory_starts_as_nan(bench):
    bench.kernel("DataCopy(ys, out, n);")
    assert bench.run().kinds() == ["uninitialized-read", "nan"]


def test_a_case_can_ask_for_zeroed_outputs(bench):
    bench.kernel("ys.SetValue(1, ys.GetValue(1) + 5);")
    bench.reference("np.array([0, 5, 0])")
    bench.run(case(shape=[3], oplab={"zero_outputs": True})).assert_clean()


def test_a_write_to_an_input_does_not_reach_the_reference(bench):
    bench.kernel("for (uint32_t i = 0; i < n; ++i) xs.SetValue(i, 0);" + COPY)
    assert bench.run().statuses == ["failed"]


def test_cores_can_wait_for_each_other(bench):
    bench.host(tiling="context->GetWorkspaceSizes(1)[0] = (16 << 20) + 32 * 8;")
    bench.kernel("""GlobalTensor<float> shared; shared.SetGlobalBuffer((float *)GetUserWorkspace(workspace));
        DataCopy(in, xs[block_idx * 8], 8); DataCopy(shared[block_idx * 8], in, 8);
        SyncAll();
        DataCopy(other, shared[(7 - block_idx) * 8], 8); Add(out, in, other, 8);
        DataCopy(ys[block_idx * 8], out, 8);""")
    bench.reference("x['value'][::-1] + x['value']")
    bench.run(case(shape=[8, 8], cores=8)).assert_clean()


def test_a_barrier_that_some_cores_miss_is_a_deadlock(bench):
    bench.kernel("if (GetBlockIdx() > 0) SyncAll(); // HERE")
    bench.run(case(cores=3)).assert_error("deadlock", "waiting here: 1-2")


def test_a_write_past_a_local_array_is_a_crash(bench):
    bench.kernel(
        "smash(n);" + COPY,
        before="""__attribute__((noinline)) void smash(int n) {
            volatile float a[4]; for (int i = 0; i < n; ++i) a[i] = 1; } // HERE""",
    )
    bench.run().assert_error("crash", "local array")


def test_a_kernel_killed_from_outside_is_not_an_expected_failure(bench):
    bench.kernel("raise(SIGKILL);", before="#include <csignal>")
    outcome = bench.run(case(expect="failed"))
    assert (outcome.statuses, outcome.kinds()) == (["failed"], ["setup-error"])
