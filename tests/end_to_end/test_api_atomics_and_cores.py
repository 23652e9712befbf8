"""Atomic stores, and what cores use to find and wait for each other."""

import numpy as np
import pytest
from api_calls import BARRIER, Call, bfloat16_bits, c_type, check, whole

CORES = 4
ATOMICS = {"Add": np.add, "Max": np.maximum, "Min": np.minimum}

ONE_BUFFER = """
    TPipe pipe; TBuf<> buffer, flagBuffer;
    pipe.InitBuffer(buffer, 1024); pipe.InitBuffer(flagBuffer, 1024);
    auto local = buffer.Get<int32_t>(), localFlags = flagBuffer.Get<int32_t>();
    const int32_t core = GetBlockIdx();
"""


def atomic_calls():
    first = f"DataCopy(gm, a, 64); {BARRIER}"
    for dtype in (np.float32, np.float16, np.int32, np.int16, np.int8):
        a, b = whole(dtype, 64, -50, 50, 1), whole(dtype, 64, -50, 50, 2)
        for name, function in ATOMICS.items():
            code = f"{first} SetAtomic{name}<{c_type(dtype)}>(); DataCopy(gm, b, 64); SetAtomicNone(); {BARRIER}"
            yield Call(code, {"a": a, "b": b}, gm=function(a, b))

    a, b = whole(np.float32, 64, -50, 50, 1), whole(np.float32, 64, -50, 50, 2)
    given, add = {"a": a, "b": b}, "SetAtomicAdd<float>();"
    yield Call(
        f"""{first} SetAtomicAdd<bfloat16_t>();
        DataCopy(gm.ReinterpretCast<bfloat16_t>(), b.ReinterpretCast<bfloat16_t>(), 64);
        SetAtomicNone(); {BARRIER}""",
        {"a": bfloat16_bits(a), "b": bfloat16_bits(b)},
        gm=bfloat16_bits(a + b),
    )
    code = f"{first} SetAtomicAdd<half>(); SetAtomicType<float>(); DataCopy(gm, b, 64); SetAtomicNone(); {BARRIER}"
    yield Call(code, given, gm=a + b)
    code = f"{first} {add} DataCopyPad(gm[3], b, DataCopyExtParams{{1, 20, 0, 0, 0}}); SetAtomicNone(); {BARRIER}"
    yield Call(code, given, gm=a + np.pad(b[:5], (3, 56)))
    for switch_off in ("SetAtomicNone", "DisableDmaAtomic", "set_atomic_none", "InitSocState"):
        yield Call(f"{first} {add} {switch_off}(); DataCopy(gm, b, 64); {BARRIER}", given, gm=b)
    # Only stores to global memory are atomic.
    yield Call(f"{add} DataCopy(out, gm, 64); SetAtomicNone()", {"gm": a}, out=a)


def test_atomic_stores(bench):
    check(bench, atomic_calls())


def passing_on(meet):
    """Each core publishes a row, and copies that of the next, which has not run yet unless the cores wait."""
    code = f"""Duplicate(local, core + 1, 16); {BARRIER} DataCopy(gmRows[core * 16], local, 16); {BARRIER}
        {meet}; DataCopy(local, gmRows[(core + 1) % {CORES} * 16], 16); {BARRIER}
        DataCopy(gmSeen[core * 16], local, 16); {BARRIER}"""
    rows = np.repeat(np.arange(1, CORES + 1, dtype=np.int32), 16)
    flags = {"gmFlags": np.ma.masked_all(256, np.int32)} if "gmFlags" in meet else {}
    return Call(code, {}, gmRows=rows, gmSeen=np.roll(rows, -16), **flags)


def test_vector_cores_work_together(bench):
    parts = whole(np.int32, (CORES, 64))
    scalars = np.zeros((CORES, 16), np.int32)
    scalars[:, 0] = np.arange(CORES) + 5
    flushes = [
        f"DataCacheCleanAndInvalid<int32_t, CacheLine::{extent}>(gm[core * 16])"
        for extent in ("SINGLE_CACHE_LINE, DcciDst::CACHELINE_OUT", "ENTIRE_DATA_CACHE")
    ]
    calls = [
        passing_on("SyncAll()"),
        passing_on("SyncAll(gmFlags, localFlags)"),
        passing_on(f"SyncAll(gmFlags, localFlags, {CORES})"),
        passing_on(f"IBSet(gmFlags, localFlags, core, 0); IBWait(gmFlags, localFlags, (core + 1) % {CORES}, 0)"),
        passing_on("CrossCoreSetFlag<0, PIPE_MTE3>(3); CrossCoreWaitFlag(3)"),
        passing_on("CrossCoreSetFlag<0, PIPE_MTE3>(4); wait_flag_dev(4)"),
        *(
            Call(
                f"""DataCopy(local, gmParts[core * 64], 64); {BARRIER}
                SetAtomic{name}<int32_t>(); DataCopy(gm, local, 64); SetAtomicNone(); {BARRIER}""",
                {"gmParts": parts},
                gm=function.reduce(parts, dtype=np.int32, initial=0),
            )
            for name, function in ATOMICS.items()
        ),
        *(
            Call(
                f"""gm.SetValue(core * 16, core + 5); {flush}; SyncAll();
                DataCopy(local, gm[(core + 1) % {CORES} * 16], 8); {BARRIER}
                DataCopy(gmSeen[core * 16], local, 8); {BARRIER}""",
                {},
                gm=scalars,
                gmSeen=np.roll(scalars, -1, 0),
            )
            for flush in flushes
        ),
        Call(
            f"""const int64_t start = GetSystemCycle(); ICachePreLoad(2);
            DataCachePreload(gmHint, int64_t(0)); Duplicate(local, 0, 8); {BARRIER}
            Duplicate(local, GetSystemCycle() > start, 8); {BARRIER} DataCopy(gm[core * 8], local, 8); {BARRIER}""",
            {"gmHint": np.zeros(8, np.uint64)},
            gm=np.ones(CORES * 8, np.int32),
        ),
    ]
    check(bench, calls, "KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_MIX_AIV_1_0);" + ONE_BUFFER, cores=CORES)


def test_global_memory_is_filled(bench):
    calls = [
        Call(f"{name}(gm, 1003, {c_type(dtype)}(-6)); {BARRIER}", {}, gm=np.full(1003, -6, dtype))
        for name, dtype in [("Fill", np.float32), ("InitGlobalMemory", np.float16), ("InitOutput", np.int32)]
    ]
    check(bench, calls, "TPipe pipe;")


@pytest.mark.parametrize(
    "task_type, cubes, vectors",
    [("AIV_ONLY", 0, 1), ("AIC_ONLY", 1, 0), ("MIX_AIC_1_1", 1, 1), ("MIX_AIC_1_2", 1, 2)],
)
def test_the_task_type_chooses_the_cores(bench, task_type, cubes, vectors):
    blocks = 3
    code = """const int64_t facts[8] = {GetBlockNum(), GetSubBlockIdx(), GetSubBlockNum(), GetTaskRatio(),
            GetTaskRation(), get_block_idx(), get_block_num(), get_subblockid() * 10 + get_subblockdim()};
        auto own = (ASCEND_IS_AIC ? gmCubes : gmVectors)[GetBlockIdx() * 8];
        for (int i = 0; i < 8; ++i) own.SetValue(i, facts[i]);
        DataCacheCleanAndInvalid<int64_t, CacheLine::ENTIRE_DATA_CACHE>(own)"""

    def facts(ratio):
        rows = np.zeros((2 * blocks, 8), np.int64)
        for core in range(blocks * ratio):
            block, within = divmod(core, ratio)
            rows[core] = blocks, within, ratio, ratio, ratio, block, blocks, within * 10 + ratio
        return rows

    call = Call(code, {}, gmCubes=facts(cubes), gmVectors=facts(vectors))
    check(bench, [call], f"KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_{task_type});", cores=blocks)
