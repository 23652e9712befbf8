"""Reductions of pairs, blocks, repeats and whole tensors, against NumPy."""

import numpy as np
import pytest
from api_calls import (
    BARRIER,
    FLOATS,
    Call,
    c_type,
    check,
    masks,
    per_block,
    per_repeat,
    placed,
    places,
    reals,
    whole,
)

REPEATS = 3
# dstRepStride, srcBlkStride and srcRepStride, one set for each form of mask.
STRIDES = [(1, 1, 8), (3, 2, 17), (2, 3, 1)]
NEUTRAL = {"Sum": 0, "Max": -np.inf, "Min": np.inf}
REDUCE = {"Sum": np.sum, "Max": np.max, "Min": np.min}
FIRST_EXTREME = {"Max": np.argmax, "Min": np.argmin}


def index_type(dtype):
    return np.uint16 if dtype == np.float16 else np.uint32


def with_index(values, indexes):
    """Pairs of a value and its index, which is stored as an integer's bits."""
    return np.stack([values, np.asarray(indexes, index_type(values.dtype)).view(values.dtype)], -1)


def forms():
    for dtype in FLOATS:
        # Few different values, so that the extremes are tied.
        source = whole(dtype, 1024)
        for (mask, active), (step, *strides) in zip(masks(per_repeat(dtype)), STRIDES):
            lanes = source[places(dtype, REPEATS, *strides)]
            yield source, mask, active, step, f"{step}, {strides[0]}, {strides[1]}", lanes


def by_group(kind, lanes, active, group, step):
    """A group without a selected lane leaves its result alone."""
    values = REDUCE[kind](np.where(active, lanes, NEUTRAL[kind]).reshape(REPEATS, -1, group), axis=2)
    written = active.reshape(-1, group).any(1)
    where = np.arange(REPEATS)[:, None] * step * written.size + np.arange(written.size)
    return placed(lanes.dtype, where[:, written], values[:, written])


def group_calls():
    for source, mask, active, step, strides, lanes in forms():
        older, newer = f"(out, in, {REPEATS}, {mask}, {strides})", f"(out, in, {mask}, {REPEATS}, {strides})"
        pairs = by_group("Sum", lanes, active, 2, step)
        yield Call("PairReduceSum" + older, {"in": source}, out=pairs)
        yield Call("ReducePairElem<ReduceType::SUM>" + newer, {"in": source}, out=pairs)
        for kind in REDUCE:
            blocks = by_group(kind, lanes, active, per_block(source.dtype), step)
            yield Call(f"BlockReduce{kind}" + older, {"in": source}, out=blocks)
            yield Call(f"ReduceDataBlock<ReduceType::{kind.upper()}>" + newer, {"in": source}, out=blocks)


def repeat_calls():
    for source, mask, active, step, strides, lanes in forms():
        dtype, given, arguments = source.dtype, {"in": source}, f"out, in, {mask}, {REPEATS}, {strides}"
        sums = by_group("Sum", lanes, active, active.size, step)
        yield Call(f"WholeReduceSum({arguments})", given, out=sums)
        yield Call(f"ReduceRepeat<ReduceType::SUM>({arguments})", given, out=sums)
        if mask.isdigit():
            _, block, repeat = strides.split(",")
            yield Call(
                f"RepeatReduceSum(out, in, {REPEATS}, {mask}, 0, {block}, {step}, {repeat})", given, out=sums
            )
        singles = np.arange(REPEATS) * step
        pairs = singles[:, None] * 2 + [0, 1]
        for kind, first in FIRST_EXTREME.items():
            indexes = first(np.where(active, lanes, NEUTRAL[kind]), axis=1)
            values = lanes[np.arange(REPEATS), indexes]
            both = with_index(values, indexes)
            older, newer = f"WholeReduce{kind}", f"ReduceRepeat<ReduceType::{kind.upper()}>"
            yield Call(f"{older}({arguments})", given, out=placed(dtype, pairs, both))
            yield Call(
                f"{newer}({arguments}, ReduceOrder::ORDER_INDEX_VALUE)",
                given,
                out=placed(dtype, pairs, both[:, ::-1]),
            )
            yield Call(
                f"{older}({arguments}, ReduceOrder::ORDER_ONLY_VALUE)", given, out=placed(dtype, singles, values)
            )
            yield Call(
                f"{older}(out.ReinterpretCast<{c_type(dtype)}>(), {arguments[5:]}, ReduceOrder::ORDER_ONLY_INDEX)",
                given,
                out=placed(np.uint32, singles, indexes),
            )


def tensor_calls():
    for dtype in FLOATS:
        element, width = c_type(dtype), per_repeat(dtype)
        work = f"scratch.ReinterpretCast<{element}>()"
        small, spread = whole(dtype, 4000, -1, 1), whole(dtype, 4000, -300, 300)
        counted = [(str(count), np.arange(count)) for count in (1, width, 3001)]
        # These calls take more repeats than an instruction's eight bits can count.
        masked = [
            (f"{mask}, {repeats}, {stride}", places(dtype, repeats, 1, stride)[:, active].ravel())
            for (mask, active), (repeats, stride) in zip(masks(width), [(5, 8), (7, 11), (300, 0)])
        ]
        for extent, where in counted + masked:
            total = small[where].sum(dtype=float, keepdims=True).astype(dtype)
            # Beyond this, a sum of halves depends on the order.
            if abs(total) <= 2048:
                yield Call(f"ReduceSum(out, in, {work}, {extent})", {"in": small}, out=total)
            for kind, first in FIRST_EXTREME.items():
                index = where[[first(spread[where])]]
                code = f"Reduce{kind}(out, in, {work}, {extent}"
                yield Call(code + ", true)", {"in": spread}, out=with_index(spread[index], index))
                if kind == "Max":
                    yield Call(code + ")", {"in": spread}, out=spread[index])
        yield Call(f"ReduceSum(out, in, {work}, 0); ReduceMax(out, in, {work}, 0)", {"in": small}, out=small[:0])
        yield Call(
            f"WholeReduceSum(out[3], in, {width}, 1, 1, 1, 8)",
            {"in": small},
            out=placed(dtype, 3, small[:width].sum()),
        )


def register_calls():
    for dtype in FLOATS:
        element, width = c_type(dtype), per_repeat(dtype)
        work = f"scratch.ReinterpretCast<{element}>()"
        source = whole(dtype, 3 * width, seed=1)
        source[[width + 5, 2 * width + 9]] = 50, -50
        for name in ("GetAccVal", "GetReduceRepeatSumSpr"):
            code = f"ReduceSum({work}, in, {work}[64], 150); {BARRIER} out.SetValue(0, {name}<{element}>())"
            yield Call(code, {"in": source}, out=source[:150].sum(keepdims=True))
        for kind, name in (("Max", "GetReduceMaxMinCount"), ("Min", "GetReduceRepeatMaxMinSpr")):
            index = [FIRST_EXTREME[kind](source)]
            code = f"""WholeReduce{kind}({work}, in, {width}, 3, 1, 1, 8); {BARRIER}
                {element} value, index; {name}(value, index); out.SetValue(0, value); out.SetValue(1, index)"""
            yield Call(code, {"in": source}, out=with_index(source[index], index))


def test_pairs_blocks_and_repeats(bench):
    check(bench, [*group_calls(), *repeat_calls()])


def test_whole_tensors_and_the_result_registers(bench):
    check(bench, [*tensor_calls(), *register_calls()])


def tree(values):
    """Adds neighbours along the last axis until one is left, rounding each sum."""
    while values.shape[-1] > 1:
        if values.shape[-1] % 2:
            values = np.concatenate([values, np.zeros_like(values[..., :1])], -1)
        values = values[..., ::2] + values[..., 1::2]
    return values[..., 0]


def in_turn(values):
    return np.add.accumulate(values, -1)[..., -1]


def order_revealing(dtype, repeats):
    """Rows for which a tree, a running sum and a sum rounded once all disagree."""
    for seed in range(100):
        rows = reals(dtype, (repeats, per_repeat(dtype)), -30, 30, seed)
        exact = rows.sum(dtype=float).astype(dtype)
        if len(np.unique([tree(tree(rows)), in_turn(tree(rows)), in_turn(rows.ravel()), exact])) == 4:
            return rows
    raise AssertionError("no data tells the orders apart")


@pytest.mark.parametrize("soc, across_counted_repeats", [("Ascend910B3", in_turn), ("Ascend310P3", tree)])
def test_sums_are_added_in_the_documented_order(bench, soc, across_counted_repeats):
    calls = []
    for dtype in FLOATS:
        rows, width = order_revealing(dtype, 21), per_repeat(dtype)
        given, work = {"in": rows}, f"scratch.ReinterpretCast<{c_type(dtype)}>()"
        _, _, (bits, active) = masks(width)
        calls += [
            Call(f"BlockReduceSum(out, in, 21, {width}, 1, 1, 8)", given, out=tree(rows.reshape(-1, width // 8))),
            Call(f"WholeReduceSum(out, in, {width}, 21, 1, 1, 8)", given, out=tree(rows)),
            Call(f"WholeReduceSum(out, in, {bits}, 21, 1, 1, 8)", given, out=tree(rows * active)),
            Call(f"ReduceSum(out, in, {work}, {width}, 21, 8)", given, out=tree(tree(rows))),
            Call(f"ReduceSum(out, in, {work}, {rows.size})", given, out=across_counted_repeats(tree(rows))),
        ]
    check(bench, calls, soc=soc)
