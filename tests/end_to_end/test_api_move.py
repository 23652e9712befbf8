"""Calls that rearrange elements or count up, against NumPy."""

import numpy as np
from api_calls import (
    BARRIER,
    FLOATS,
    UNTOUCHED,
    Call,
    c_type,
    check,
    distinct,
    in_strips,
    masks,
    per_block,
    per_repeat,
    placed,
    places,
    whole,
)


def copy_calls(dtype):
    source = distinct(dtype, 1024)
    yield Call("Copy(out, in, 150)", {"in": source}, out=source[:150])
    for (mask, active), strides in zip(masks(per_repeat(dtype)), [(1, 1, 8, 8), (2, 0, 17, 1), (1, 3, 9, 0)]):
        where, origin = (places(dtype, 3, *strides[side::2])[:, active] for side in (0, 1))
        code = f"Copy(out, in, {mask}, 3, CopyRepeatParams{strides})"
        yield Call(code, {"in": source}, out=placed(dtype, where, source[origin]))
    for strides in [(1, 8), (2, 17), (3, 1)]:
        spread = np.repeat(source[:24], per_block(dtype)).reshape(3, -1)
        code = f"Brcb(out, in, 3, BrcbRepeatParams{strides})"
        yield Call(code, {"in": source}, out=placed(dtype, places(dtype, 3, *strides), spread))


def gather_calls(dtype):
    source, size = distinct(dtype, 1024), np.dtype(dtype).itemsize
    indexes = whole(np.uint32, (3, per_repeat(dtype)), 0, 1000)
    given = {"in": source, "offsets": indexes * size}
    yield Call(f"Gather(out, in, offsets, {5 * size}, 150)", given, out=source[indexes.ravel()[:150] + 5])
    for mask, active in masks(per_repeat(dtype)):
        result = placed(dtype, places(dtype, 3, 1, 10)[:, active], source[indexes[:, active]])
        yield Call(f"Gather(out, in, offsets, 0, {mask}, 3, 10)", given, out=result)


def gather_block_calls(dtype):
    source, blocks = distinct(dtype, 40, per_block(dtype)), whole(np.uint32, 24, 0, 39)
    # A block stride of 0 stands for 1.
    for block, repeat in [(1, 8), (2, 17), (0, 9)]:
        result = placed(dtype, places(dtype, 3, block or 1, repeat), source[blocks].reshape(3, -1))
        code = f"Gatherb(out, in, offsets, 3, GatherRepeatParams({block}, {repeat}))"
        yield Call(code, {"in": source, "offsets": blocks * 32}, out=result)


def gather_mask_calls(dtype):
    source, width = distinct(dtype, 1024), per_repeat(dtype)
    pattern = whole(np.uint8, 128, 0, 255)
    bits = np.unpackbits(pattern, bitorder="little").astype(bool)
    given = {"in": source, "pattern": pattern.view(f"u{source.itemsize}")}

    def call(arguments, kept):
        code = f"uint64_t kept = 0; GatherMask(out, in, {arguments}, kept); {BARRIER} count.SetValue(0, kept)"
        return Call(code, given, out=kept, count=np.uint32([kept.size]))

    fixed = [(0, 2), (1, 2), (0, 4), (1, 4), (2, 4), (3, 4), (0, 1)]
    for number, (start, step) in enumerate(fixed, 1):
        yield call(f"uint8_t({number}), false, 0, {{2, 3, 17, 0}}", source[places(dtype, 3, 2, 17)][:, start::step])
    rows = source[places(dtype, 3)]
    yield call("pattern, false, 0, {1, 3, 8, 0}", rows[:, bits[:width]])
    yield call("pattern, false, 0, {1, 3, 8, 1}", rows[bits.reshape(-1, 256)[:3, :width]])
    # With reduceMode, the mask is the length of each repeat, which may exceed eight blocks.
    long_rows = source[places(dtype, 2, 1, 20, 150)]
    yield call("uint8_t(2), true, 150, {1, 2, 20, 0}", long_rows[:, 1::2])
    yield call("pattern, true, 150, {1, 2, 20, 1}", long_rows[bits.reshape(-1, 256)[:2, :150]])


def counting_calls(dtype):
    width = per_repeat(dtype)
    yield Call("CreateVecIndex(out, -7, 300)", {}, out=np.arange(-7, 293).astype(dtype))
    for (mask, active), strides in zip(masks(width), [(1, 8), (2, 17), (1, 9)]):
        values = np.arange(5, 5 + 3 * width).reshape(3, width)
        result = placed(dtype, places(dtype, 3, *strides)[:, active], values[:, active])
        yield Call(f"CreateVecIndex(out, 5, {mask}, 3, {strides[0]}, {strides[1]})", {}, out=result)
    step = 0.5 if dtype in FLOATS else 3
    for name in ("ArithProgression", "Arange"):
        yield Call(f"{name}(out, -20, {step}, 203)", {}, out=(np.arange(203) * step - 20).astype(dtype))


def test_copies_gathers_and_indexes(bench):
    calls = [
        call for dtype in FLOATS for kind in (copy_calls, gather_calls, gather_mask_calls) for call in kind(dtype)
    ]
    calls += [call for dtype in (np.uint16, np.uint32) for call in gather_block_calls(dtype)]
    calls += [call for dtype in (*FLOATS, np.int16, np.int32) for call in counting_calls(dtype)]
    check(bench, calls)


def test_scatter(bench):
    calls = []
    for dtype in FLOATS:
        source, size, width = distinct(dtype, 1024), np.dtype(dtype).itemsize, per_repeat(dtype)
        indexes = (np.arange(3 * width, dtype=np.uint32) * 101 % 509).reshape(3, width)
        given = {"in": source, "offsets": indexes * size}
        counted = placed(dtype, indexes.ravel()[:150] + 5, source[:150])
        calls.append(Call(f"Scatter(out, in, offsets, {5 * size}, 150)", given, out=counted))
        for mask, active in masks(width):
            result = placed(dtype, indexes[:, active], source[places(dtype, 3, 1, 10)[:, active]])
            calls.append(Call(f"Scatter(out, in, offsets, 0, {mask}, 3, 10)", given, out=result))
    check(bench, calls, soc="Ascend310P3")


def transpose_calls():
    square = distinct(np.uint16, 16, 16)
    yield Call("Transpose(out, in)", {"in": square}, out=square.T)
    yield Call("Transpose(in, in)", {"in": square}, **{"in": square.T})
    extended = "Transpose(out, in, scratch, {{{}, TransposeType::TRANSPOSE_{}}})".format
    yield Call(extended("0, 0, 16, 16", "ND2ND_B16"), {"in": square}, out=square.T)
    for dtype in (*FLOATS, np.int8):
        planes = distinct(dtype, 2, 3, 4, 8)
        pixels = planes.transpose(0, 2, 3, 1)
        yield Call(extended("2, 3, 4, 8", "NCHW2NHWC"), {"in": planes}, out=pixels)
        yield Call(extended("2, 3, 4, 8", "NHWC2NCHW"), {"in": pixels}, out=planes)


def block_list_calls():
    def with_addresses(dtype, destination, source, parameters):
        return f"""uint64_t to[16], from[16];
            for (int i = 0; i < 16; ++i) {{
                to[i] = (uint64_t)out[{destination}].GetPhyAddr(); from[i] = (uint64_t)in[{source}].GetPhyAddr();
            }}
            TransDataTo5HD<{c_type(dtype)}>(to, from, {{{parameters}}})"""

    for dtype in FLOATS:
        block = per_block(dtype)
        planes = distinct(dtype, 16, 3 * block)
        code = with_addresses(dtype, f"i * {block}", f"i * {3 * block}", "false, false, 3, 16, 1")
        yield Call(code, {"in": planes}, out=planes.T)

    square = distinct(np.float16, 17, 16)
    yield Call(
        """LocalTensor<half> to[16], from[16];
        for (int i = 0; i < 16; ++i) { to[i] = out[i * 16]; from[i] = in[(15 - i) * 16]; }
        TransDataTo5HD(to, from, {false, false, 1, 0, 0})""",
        {"in": square},
        out=square[15::-1].T,
    )
    yield Call(
        f"""auto to = scratch.ReinterpretCast<uint64_t>(), from = to[16];
        for (int i = 0; i < 16; ++i) {{
            to.SetValue(i, (uint64_t)out[i * 16].GetPhyAddr()); from.SetValue(i, (uint64_t)in[i * 16].GetPhyAddr());
        }}
        {BARRIER} TransDataTo5HD<half>(to, from, {{false, false, 1, 0, 0}})""",
        {"in": square},
        out=square[:16].T,
    )
    # A single repeat starts one stride in.
    shifted = placed(np.float16, np.arange(32, 288), square[1:].T.ravel())
    yield Call(with_addresses(np.float16, "i * 16", "i * 16", "false, false, 1, 2, 1"), {"in": square}, out=shifted)

    halves = distinct(np.int8, 16, 2, 16)
    for written, read in [(0, 0), (0, 1), (1, 0)]:
        result = np.full_like(halves, UNTOUCHED)
        result[:, written] = halves[:, read].T
        yield Call(
            with_addresses(np.int8, "i * 32", "i * 32", f"{written}, {read}, 1, 0, 0"), {"in": halves}, out=result
        )


def format_calls():
    for dtype in FLOATS:
        block, matrices = per_block(dtype), distinct(dtype, 2, 20, 48)
        yield Call(
            "DataCopy(out, gm, Nd2NzParams(2, 16, 32, 960, 48, 16, 1, 512))",
            {"gm": matrices},
            out=np.stack([in_strips(matrix[:16, :32], block) for matrix in matrices]),
        )
        wide = np.zeros((16, 96), dtype)
        wide[:, :32], wide[:, 48:80] = matrices[:, :16, :32]
        yield Call(
            "DataCopy(gm, in, Nz2NdParamsFull(2, 16, 32, 2, 16, 96, 48))",
            {"in": np.stack([in_strips(matrix[:16, :32], 16) for matrix in matrices])},
            gm=wide,
        )
    source = distinct(np.float32, 8) + 1
    yield Call(
        "SetPadValue(-3.0f); DataCopyPad(out, gm, DataCopyExtParams{1, 20, 0, 0, 0}, {false, 1, 2, 0.0f})",
        {"gm": source},
        out=np.float32([-3, *source[:5], -3, -3]),
    )


def test_transposes_and_formats(bench):
    check(bench, [*transpose_calls(), *block_list_calls(), *format_calls()])
