"""The cube unit's instructions, against layouts and products made by NumPy."""

import numpy as np
from api_calls import BARRIER, Call, bfloat16_bits, c_type, check, distinct, in_strips, per_block, whole

BUFFERS = """
    TPipe pipe;
    TBuf<TPosition::A1> l1Buffer; TBuf<TPosition::A2> aBuffer;
    TBuf<TPosition::B2> bBuffer; TBuf<TPosition::CO1> cBuffer;
    pipe.InitBuffer(l1Buffer, 32768); pipe.InitBuffer(aBuffer, 32768);
    pipe.InitBuffer(bBuffer, 32768); pipe.InitBuffer(cBuffer, 32768);
"""
BIAS_BUFFER = "TBuf<TPosition::C2> biasBuffer; pipe.InitBuffer(biasBuffer, 512);"
M, K, N = 30, 70, 48


def accumulator(dtype):
    return np.int32 if dtype == np.int8 else np.float32


def left_fractals(matrix):
    """The ZZ format: fractals row by row."""
    width = per_block(matrix.dtype)
    strips = in_strips(matrix, width)
    return strips.reshape(len(strips), -1, 16, width).transpose(1, 0, 2, 3)


def right_fractals(matrix):
    """The ZN format."""
    return in_strips(matrix.T, per_block(matrix.dtype))


def views(element, result):
    return f"""auto l1 = l1Buffer.Get<{element}>(), a = aBuffer.Get<{element}>(), b = bBuffer.Get<{element}>();
        auto c = cBuffer.Get<{result}>();"""


def load(name, source, fractals):
    return f"LoadData({name}, {source}, LoadData2DParams(0, {fractals.nbytes // 512}, 1, 0, 0, false, 0));"


def multiply(m, n, k, flags="0, false, true", bias=""):
    return f"Mmad(c, a, b, {bias} MmadParams({m}, {n}, {k}, {flags})); {BARRIER}"


def to_rows(m, n):
    return f"Fixpipe(gm, c, FixpipeParamsV220({n}, {m}, {-(-m // 16) * 16}, {n}, false)); {BARRIER}"


def with_operands(left, right, code, given=None, arrange=left_fractals, **results):
    """Runs the code with `left` in L0A as `a`, and `right` in L0B as `b`. Their bits stand for bfloat16."""
    operands = {"gmA": arrange(left), "gmB": right_fractals(right)}
    element = "bfloat16_t" if left.dtype == np.uint16 else c_type(left.dtype)
    loads = [load(name[2].lower(), f"{name}.ReinterpretCast<{element}>()", operands[name]) for name in operands]
    code = f"{views(element, c_type(accumulator(left.dtype)))} {' '.join(loads)} {BARRIER} {code}"
    return Call(code, {**operands, **(given or {})}, **results)


def factors(dtype, m=M, k=K, n=N):
    left, right = whole(dtype, (m, k)), whole(dtype, (k, n), seed=1)
    return left, right, left.astype(accumulator(dtype)) @ right.astype(accumulator(dtype))


def mmad_calls():
    once, out = multiply(M, N, K), to_rows(M, N)
    for dtype in (np.float16, np.float32, np.int8):
        left, right, product = factors(dtype)
        yield with_operands(left, right, once + out, gm=product)
        yield with_operands(left, right, once + multiply(M, N, K, "0, false, false") + out, gm=product * 2)

    # The bias table is filled in units of 64 bytes.
    for dtype, bias_type in [(np.float16, np.float32), (np.float16, np.float16), (np.int8, np.int32)]:
        left, right, product = factors(dtype, n=64)
        bias = whole(bias_type, 64, -99, 99)
        code = f"""auto staged = l1Buffer.Get<{c_type(bias_type)}>();
            auto bias = biasBuffer.Get<{c_type(product.dtype)}>();
            DataCopy(staged, gmBias, 64); {BARRIER}
            DataCopy(bias, staged, DataCopyParams(1, {bias.nbytes // 64}, 0, 0)); {BARRIER}
            {multiply(M, 64, K, "0, false, false", "bias,")} {to_rows(M, 64)}"""
        yield with_operands(left, right, code, {"gmBias": bias}, gm=product + bias)

    left, right, product = factors(np.float32)
    yield with_operands(bfloat16_bits(left), bfloat16_bits(right), once + out, gm=product)
    aligned = (
        f"MmadParams shape({M}, {N}, {K}, 0, false, true); shape.kDirectionAlign = true; Mmad(c, a, b, shape);"
    )
    yield with_operands(
        np.pad(left, [(0, 0), (0, 10)], constant_values=5), right, aligned + BARRIER + out, gm=product
    )

    left, right, product = factors(np.float16)
    older = f"Mmad(c, a, b, MmadParams({M}, {N}, {K}, true, 0, false, false, false)); {BARRIER}"
    yield with_operands(left, right, once + older + out, gm=product * 2)
    # Nothing but the unit flag orders these two.
    flagged = f"""Mmad(c, a, b, MmadParams({M}, {N}, {K}, 3, false, true));
        FixpipeParamsV220 shape({N}, {M}, 32, {N}, false); shape.unitFlag = 3; Fixpipe(gm, c, shape); {BARRIER}"""
    yield with_operands(left, right, flagged, gm=product)

    # A single row is read as a plain vector.
    left, right, product = factors(np.float16, 1, 256, 32)
    yield with_operands(left, right, multiply(1, 32, 256) + to_rows(1, 32), arrange=np.ravel, gm=product)


def hf32_calls():
    near = 1 + whole(np.float32, (16, 16), 1, 1000) / 1024
    left, identity = near + whole(np.float32, (16, 16), -1, 1) / 2**14, np.eye(16, dtype=np.float32)
    product = multiply(16, 16, 16) + to_rows(16, 16)
    for mode in ("NEAREST_EVEN", "NEAREST_ZERO"):
        code = f"SetHF32Mode(HF32Mode::ENABLE); SetHF32TransMode(HF32TransMode::{mode}); {product}"
        yield with_operands(left, identity, code + "SetHF32TransMode(false); SetHF32Mode(false)", gm=near)
    yield with_operands(left, identity, product, gm=left)


def fixpipe_calls():
    def call(dtype, statements, result_of):
        left, right, product = factors(dtype, 32, 64, 48)
        code = f"{multiply(32, 48, 64)} FixpipeParamsV220 p(48, 32, 32, 48, false); {statements}; {BARRIER}"
        # Large enough that narrowing has to round.
        return with_operands(left * 11, right, code, gm=result_of(product * 11))

    plain, strips = "Fixpipe(gm, c, p)", "Fixpipe<float, float, CFG_NZ>(gm, c, p)"
    yield call(np.float16, f"p.reluEn = true; {plain}", lambda c: np.maximum(c, 0))
    yield call(
        np.float16,
        f"p.mSize = 19; p.nSize = 32; p.dstStride = 40; {plain}",
        lambda c: np.pad(c[:19, :32], [(0, 0), (0, 8)]),
    )
    yield call(np.float16, f"p.quantPre = F322F16; {plain}", lambda c: c.astype(np.float16))
    yield call(np.float16, "p.quantPre = F322BF16; Fixpipe(gm.ReinterpretCast<bfloat16_t>(), c, p)", bfloat16_bits)
    yield call(np.float16, f"p.dstStride = 64; {strips}", lambda c: in_strips(c, 16))
    yield call(np.float16, f"p.dstStride = 32; p.isChannelSplit = true; {strips}", lambda c: in_strips(c, 8))
    yield call(
        np.float16,
        f"p.nSize = p.dstStride = 16; p.ndNum = 2; p.srcNdStride = 4; p.dstNdStride = 512; {plain}",
        lambda c: np.stack([c[:, :16], c[:, 32:]]),
    )
    yield call(np.float16, f"{plain}; {BARRIER} SetAtomicAdd<float>(); {plain}; SetAtomicNone()", lambda c: c * 2)
    yield call(
        np.float16,
        f"""p.quantPre = F322F16; p.dstStride = 32; Fixpipe<half, float, CFG_NZ>(l1, c, p); {BARRIER}
        DataCopy(gm, l1, 1536)""",
        lambda c: in_strips(c.astype(np.float16), 16),
    )
    # The scale loses its lower 13 bits.
    scale = int(np.float32(0.375).view(np.uint32)) | 0x1FFF
    yield call(
        np.int8, f"p.quantPre = DEQF16; p.deqScalar = {scale}; {plain}", lambda c: (c * 0.375).astype(np.float16)
    )


def test_products_and_their_way_out(bench):
    check(bench, [*mmad_calls(), *hf32_calls(), *fixpipe_calls()], BUFFERS + BIAS_BUFFER)


def seen_in_l0a(source, code, fractals):
    """Runs the code with `source` in L1 and L0A cleared, and reads L0A back as its product with the identity."""
    dtype, width = source.dtype, per_block(source.dtype)
    columns, rows = max(width, 16), 16 * len(fractals)
    identity = right_fractals(np.eye(width, columns, dtype=dtype))
    code = f"""{views(c_type(dtype), c_type(accumulator(dtype)))} DataCopy(l1, gmIn, {source.size});
        Fill(aBuffer.Get<half>(), {{1, {len(fractals)}, 0, half(0)}}); {load("b", "gmB", identity)} {BARRIER}
        {code}; {BARRIER} {multiply(rows, columns, width)} {to_rows(rows, columns)}"""
    result = np.pad(fractals.reshape(rows, width), [(0, 0), (0, columns - width)]).astype(accumulator(dtype))
    return Call(code, {"gmIn": source, "gmB": identity}, gm=result)


def spaced(fractals, positions):
    result = np.zeros((max(positions) + 1, *fractals.shape[1:]), fractals.dtype)
    result[positions] = fractals
    return result


def load_calls():
    for dtype in (np.float16, np.float32, np.int8):
        width = per_block(dtype)
        source = distinct(dtype, 12, 16, width)
        code = "LoadData(a, l1, LoadData2DParams(1, 3, 2, 0, 1, false, 0))"
        yield seen_in_l0a(source, code, spaced(source[1:6:2], [0, 2, 4]))

        # A square is one fractal of halves, two of floats side by side, or two of bytes stacked.
        count, axis = (1 if dtype == np.float16 else 2), (1 if dtype == np.float32 else 0)
        squares = [np.concatenate(group, axis) for group in source.reshape(-1, count, 16, width)]

        def turned(*numbers, squares=squares, count=count, axis=axis):
            return np.array([part for number in numbers for part in np.split(squares[number].T, count, axis)])

        code = f"LoadDataWithTranspose(a, l1, LoadData2dTransposeParams(1, 3, 2, {count - 1}, 0))"
        yield seen_in_l0a(source, code, turned(1, 3, 5))
        code = "LoadDataWithTranspose(a, l1, LoadData2dTransposeParams(4, 3, 1, 0, 2, 1))"
        yield seen_in_l0a(source, code, spaced(turned(4, 3, 2), [0, 1, 2] if count == 1 else [0, 3, 1, 4, 2, 5]))

    source = distinct(np.float16, 8, 16, 16)
    yield seen_in_l0a(
        source, "LoadData(a, l1, LoadData2DParams(2, 2, 3, 0, 0, true, 0))", source[2:6:3].transpose(0, 2, 1)
    )
    filled = spaced(np.full((4, 16, 16), 2.5, np.float16), [0, 1, 3, 4])
    yield seen_in_l0a(source, "InitConstValue(a, InitConstValueParams<half>(2, 2, 1, half(2.5)))", filled)


def seen_in_l1(source, code, result):
    element = c_type(source.dtype)
    code = f"""auto l1 = l1Buffer.Get<{element}>(); Fill(l1Buffer.Get<int16_t>(), {{1, 1024, 0, 0x0101}}); {BARRIER}
        {code}; {BARRIER} DataCopy(gm, l1, {result.size}); {BARRIER}"""
    return Call(code, {"gmIn": source}, gm=result)


def l1_calls():
    for dtype in (np.float16, np.float32, np.int8):
        width, source = per_block(dtype), distinct(dtype, 2, 12, 48)
        background = np.full(32 // 2, 0x0101, np.int16).view(dtype)
        # 23 columns end within a block, whose rest is zeroed.
        strips = np.stack([in_strips(matrix[:8, :23], width)[:, :8] for matrix in source])
        result = np.tile(background, (strips.shape[1], 37, 1))
        result[:, 0:16:2], result[:, 20:36:2] = strips
        yield seen_in_l1(source, f"DataCopy(l1, gmIn, Nd2NzParams(2, 8, 23, 576, 48, 37, 2, {20 * width}))", result)

    source = distinct(np.int16, 8, 256)
    yield seen_in_l1(source, "LoadData(l1, gmIn, LoadData2DParams(6, 3, 2, 0, 0, false, 1))", source[6:1:-2])
    result = np.full((3, 5, 16), 0x0101, np.int16)
    result[:, :2] = -4
    yield seen_in_l1(source, "Fill(l1, InitConstValueParams<int16_t>(3, 2, 3, -4))", result)


def test_loads_and_fills(bench):
    check(bench, [*load_calls(), *l1_calls()], BUFFERS)


def test_a_product_goes_to_the_unified_buffer_on_310p(bench):
    left, right, product = factors(np.float16, 32, 64, 48)
    code = f"""{multiply(32, 48, 64)} auto local = localBuffer.Get<float>();
        DataCopyEnhancedParams matrixMode; matrixMode.blockMode = BlockMode::BLOCK_MODE_MATRIX;
        DataCopy(local, c, DataCopyParams(1, 6, 0, 0), matrixMode); {BARRIER} DataCopy(gm, local, 1536)"""
    setup = BUFFERS + "TBuf<TPosition::CO2> localBuffer; pipe.InitBuffer(localBuffer, 8192);"
    check(bench, [with_operands(left, right, code, gm=in_strips(product, 16))], setup, soc="Ascend310P3")


def test_cube_and_vector_cores_hand_work_to_each_other(bench):
    """Per block: the vector cores double half of A each, the cube core multiplies, and they swap their results."""
    blocks = 2
    left, right = whole(np.float16, (blocks, 32, 16)), whole(np.float16, (16, 16))
    product = 2 * left.astype(np.float32) @ right.astype(np.float32)
    code = f"""
        if ASCEND_IS_AIC {{
            {BUFFERS} {views("half", "float")} CrossCoreWaitFlag(1);
            auto doubled = gmDoubled[GetBlockIdx() * 512]; auto gm = gmProduct[GetBlockIdx() * 512];
            {load("a", "doubled", left[0])} {load("b", "gmB", right)} {BARRIER} {multiply(32, 16, 16)}
            Fixpipe(gm, c, FixpipeParamsV220(16, 32, 32, 16, false)); CrossCoreSetFlag<2, PIPE_FIX>(2);
        }}
        if ASCEND_IS_AIV {{
            TPipe pipe; TBuf<> buffer; pipe.InitBuffer(buffer, 2048);
            auto halves = buffer.Get<half>(); auto floats = buffer.Get<float>()[256];
            const int own = GetBlockIdx() * 256, other = (GetBlockIdx() ^ 1) * 256;
            DataCopy(halves, gmA[own], 256); {BARRIER} Add(halves, halves, halves, 256); {BARRIER}
            DataCopy(gmDoubled[own], halves, 256); CrossCoreSetFlag<2, PIPE_MTE3>(1); CrossCoreWaitFlag(2);
            DataCopy(floats, gmProduct[own], 256); {BARRIER} Relu(floats, floats, 256); {BARRIER}
            DataCopy(gmRelu[own], floats, 256); CrossCoreSetFlag<1, PIPE_MTE3>(3); CrossCoreWaitFlag(3);
            DataCopy(floats, gmRelu[other], 256); {BARRIER} DataCopy(gmSwapped[own], floats, 256);
        }}
        {BARRIER} SyncAll<false>()"""
    positive = np.maximum(product, 0).reshape(blocks, 2, 256)
    given = {"gmA": left, "gmB": right_fractals(right)}
    call = Call(code, given, gmDoubled=left * 2, gmProduct=product, gmRelu=positive, gmSwapped=positive[:, ::-1])
    check(bench, [call], "", cores=blocks)
