"""Pools, bound queues and other ways to get on-chip memory. Where a queue orders the work, nothing else does."""

import numpy as np
from api_calls import BARRIER, Call, check, whole

SOURCE = whole(np.float32, 256)
GIVEN = {"gmIn": SOURCE}

DOUBLE = """
using In = TQue<TPosition::VECIN, 1>;
using Out = TQue<TPosition::VECOUT, 1>;
APART void twice(In &input, Out &output, GlobalTensor<float> to, GlobalTensor<float> from) {
    for (int offset = 0; offset < 256; offset += 64) {
        auto a = input.AllocTensor<float>(); DataCopy(a, from[offset], 64); input.EnQue(a);
        a = input.DeQue<float>();
        auto b = output.AllocTensor<float>(); Add(b, a, a, 64); output.EnQue(b); input.FreeTensor(a);
        b = output.DeQue<float>(); DataCopy(to[offset], b, 64); output.FreeTensor(b);
    }
}
APART void report(GlobalTensor<int32_t> to, int32_t first, int32_t second) {
    to.SetValue(0, first); to.SetValue(1, second);
    DataCacheCleanAndInvalid<int32_t, CacheLine::ENTIRE_DATA_CACHE>(to);
}
"""


def with_pipe(code, **results):
    return Call(f"TPipe pipe; {code}; pipe.Destroy()", GIVEN, **results)


def queues_in(owner, suffix=""):
    return f"""In input{suffix}; Out output{suffix};
        {owner}.InitBuffer(input{suffix}, 2, 256); {owner}.InitBuffer(output{suffix}, 2, 256);"""


SHARING = """TBufPool<TPosition::VECCALC> first, second;
    pipe.InitBufPool(first, 131072); pipe.InitBufPool(second, 131072, first);"""


def pool_calls():
    # Two such pools only fit in the unified buffer if they do share it.
    yield with_pipe(
        f"""{SHARING} {queues_in("first")} twice(input, output, gm, gmIn); first.Reset();
        {queues_in("second", "2")} twice(input2, output2, gmAgain, gmIn); second.Reset()""",
        gm=SOURCE * 2,
        gmAgain=SOURCE * 2,
    )
    yield with_pipe(
        f"""TBufPool<TPosition::VECCALC> outer, inner, twin; TBuf<> parts[3], inTwin;
        pipe.InitBufPool(outer, 4096); pipe.InitBuffer(parts[0], 256); outer.InitBuffer(parts[1], 256);
        outer.InitBufPool(inner, 1024); outer.InitBufPool(twin, 1024, inner); inner.InitBuffer(parts[2], 256);
        for (int i = 0; i < 3; ++i) DataCopy(parts[i].Get<float>(), gmIn[i * 64], 64);
        {BARRIER} DataCopy(gm[128], parts[2].Get<float>(), 64); {BARRIER} inner.Reset();
        twin.InitBuffer(inTwin, 1024); Duplicate(inTwin.Get<float>(), 0, 256); {BARRIER}
        for (int i = 0; i < 2; ++i) DataCopy(gm[i * 64], parts[i].Get<float>(), 64)""",
        gm=SOURCE[:192],
    )
    yield with_pipe(
        f"""TBuf<> large, again; pipe.InitBuffer(large, 131072); pipe.Reset(); pipe.InitBuffer(again, 131072);
        {queues_in("pipe")} twice(input, output, gm, gmIn)""",
        gm=SOURCE * 2,
    )


def queue_calls():
    yield with_pipe(
        """TQueBind<TPosition::VECIN, TPosition::VECOUT, 2> queue; pipe.InitBuffer(queue, 2, 256);
        for (int offset = 0; offset < 256; offset += 64) {
            auto a = queue.AllocTensor<float>(); DataCopy(a, gmIn[offset], 64); queue.EnQue(a);
            a = queue.DeQue<float>(); DataCopy(gm[offset], a, 64); queue.FreeTensor(a);
        }
        queue.FreeAllEvent()""",
        gm=SOURCE,
    )
    yield with_pipe(
        """TQueBind<TPosition::VECIN, TPosition::VECOUT, 1> queue; pipe.InitBuffer(queue, 1, 256);
        for (int offset = 0; offset < 256; offset += 64) {
            auto a = queue.AllocTensor<float>(); DataCopy(a, gmIn[offset], 64);
            queue.EnQue<TPosition::GM, TPosition::VECIN>(a);
            a = queue.DeQue<TPosition::GM, TPosition::VECIN, float>();
            Muls(a, a, 3, 64);
            queue.EnQue<TPosition::VECOUT, TPosition::GM>(a);
            a = queue.DeQue<TPosition::VECOUT, TPosition::GM, float>();
            DataCopy(gm[offset], a, 64); queue.FreeTensor(a);
        }""",
        gm=SOURCE * 3,
    )
    yield with_pipe(
        """TQue<TPosition::VECIN, 0> input; TQue<TPosition::VECOUT, 0> output; LocalTensor<float> a, b;
        pipe.InitBuffer(input, 1, 1024); pipe.InitBuffer(output, 1, 1024);
        input.AllocTensor(a); DataCopy(a, gmIn, 256); input.EnQue(a); input.DeQue(a);
        output.AllocTensor(b); Abs(b, a, 256); output.EnQue(b); input.FreeTensor(a);
        output.DeQue(b); DataCopy(gm, b, 256); output.FreeTensor(b)""",
        gm=abs(SOURCE),
    )
    yield with_pipe(
        """TBuf<> buffer; pipe.InitBuffer(buffer, 1024); auto a = buffer.Get<float>();
        TQueSync<PIPE_MTE2, PIPE_MTE3> order;
        DataCopy(a, gmIn, 256); order.SetFlag(0); order.WaitFlag(0); DataCopy(gm, a, 256)""",
        gm=SOURCE,
    )


def placement_calls():
    yield with_pipe(
        f"""TBuf<> buffer; pipe.InitBuffer(buffer, 1024); auto a = buffer.Get<float>(); LocalTensor<float> rest;
        const bool popped = PopStackBuffer<float, TPosition::LCM>(rest);
        DataCopy(a, gmIn, 256); {BARRIER} Muls(rest, a, 5, 256); {BARRIER} Add(a, a, rest, 256); {BARRIER}
        DataCopy(gm, a, 256); report(gmPlace, popped, rest.GetSize() > 40000)""",
        gm=SOURCE * 6,
        gmPlace=np.int32([1, 1]),
    )
    yield Call(
        f"""LocalMemAllocator<Hardware::UB> allocator;
        auto a = allocator.Alloc<float, 256>(), b = allocator.Alloc<TPosition::VECOUT, float>(256);
        LocalTensor<float> tailOfB(TPosition::VECOUT, 1024 + 512, 128);
        gmIn.SetL2CacheHint(CacheMode::CACHE_MODE_DISABLE);
        DataCopy(a, gmIn, 256); {BARRIER} Adds(b, a, 1, 256); {BARRIER} DataCopy(gm, tailOfB, 128); {BARRIER}
        report(gmPlace, allocator.GetCurAddr(), b.GetSize())""",
        GIVEN,
        gm=SOURCE[128:] + 1,
        gmPlace=np.int32([2048, 256]),
    )


def test_pools_queues_and_placed_tensors(bench):
    check(bench, [*pool_calls(), *queue_calls(), *placement_calls()], "", DOUBLE)


def test_a_pool_keeps_its_buffers_over_a_reset(bench):
    code = f"""{SHARING} {queues_in("first")} {queues_in("second", "2")}
        twice(input, output, gm, gmIn); first.Reset();
        twice(input2, output2, gmSecond, gmIn); second.Reset();
        twice(input, output, gmAgain, gmIn); first.Reset()"""
    check(bench, [with_pipe(code, gm=SOURCE * 2, gmSecond=SOURCE * 2, gmAgain=SOURCE * 2)], "", DOUBLE)
