"""The library's functions of two-dimensional tensors, against NumPy."""

import numpy as np
from api_calls import (
    FLOATS,
    UNTOUCHED,
    Call,
    bfloat16_bits,
    c_type,
    check,
    distinct,
    host_with_libraries,
    per_block,
    reals,
    whole,
)

ROWS, COLUMNS, PITCH = 8, 50, 64
TOLERANCES = {np.float32: 1e-5, np.float16: 3e-3}

FIELDS = "TILING_DATA_FIELD_DEF_STRUCT(SoftMaxTiling, softmax); TILING_DATA_FIELD_DEF_STRUCT(UnPadTiling, unpad);"
TILING = f"""
    const ge::Shape shape({{{ROWS}, {PITCH}}});
    AscendC::SoftMaxTilingFunc(shape, 4, AscendC::GetSoftMaxMinTmpSize(shape, 4, false), tiling.softmax);
    uint32_t most = 0, least = 1;
    AscendC::GetSinMaxMinTmpSize(shape, 4, false, most, least);
    if (least > most) return ge::GRAPH_FAILED;
    AscendC::GetUnPadMaxMinTmpSize(platform, shape, 4, most, least);
    AscendC::UnPadTilingFunc(shape, most, 4, tiling.unpad);
"""


def broadcast_calls():
    for dtype, name in [(np.float32, "Broadcast"), (np.float16, "BroadCast"), (np.int8, "Broadcast")]:
        for shape, target, axis in [((1,), (70,), 0), ((1, 32), (5, 32), 0), ((32, 1), (32, 7), 1)]:
            source = distinct(dtype, *shape) + 1
            sizes = [", ".join(map(str, sizes)) for sizes in (target, shape)]
            code = f"""const uint32_t to[] = {{{sizes[0]}}}, from[] = {{{sizes[1]}}};
                {name}<{c_type(dtype)}, {len(shape)}, {axis}>(out, in, to, from{", scratch" * axis})"""
            yield Call(code, {"in": source}, out=np.broadcast_to(source, target))


def sum_calls(dtype):
    source = whole(dtype, (5, 160))
    sums = source[:, :150].sum(1, dtype=float)
    for scratch in ("", "scratch,"):
        yield Call(f"Sum(out, in, {scratch} SumParams{{5, 160, 150}})", {"in": source}, out=sums.astype(dtype))
        code = f"Mean<{c_type(dtype)}, float>(out, in, {scratch} MeanParams{{5, 160, 150}})"
        yield Call(code, {"in": source}, TOLERANCES[dtype], out=(sums / 150).astype(dtype))


def softmax_calls(dtype, statistic_type):
    def blocks(column, element=statistic_type):
        return np.repeat(column, per_block(element), 1).astype(element)

    def rows(values):
        padded = np.ma.masked_all((ROWS, PITCH), dtype)
        padded[:, :COLUMNS] = values
        return padded

    # The padding would win every maximum.
    source = reals(dtype, (ROWS, PITCH), -4, 4)
    source[:, COLUMNS:] = 30
    x = source[:, :COLUMNS].astype(float)
    largest = x.max(1, keepdims=True)
    powers = np.exp(x - largest)
    total = powers.sum(1, keepdims=True)
    old_max, old_sum = (whole(float, (ROWS, 1), 1, 7, seed) for seed in (1, 2))
    given = {"in": source, "oldSum": blocks(old_sum), "oldMax": blocks(old_max)}
    tolerance, element = TOLERANCES[dtype], c_type(dtype)
    shape = f"SoftMaxShapeInfo{{{ROWS}, {PITCH}, {ROWS}, {COLUMNS}}}"
    statistics = {"sums": blocks(total), "maxima": blocks(largest)}

    for rest in (f"data.softmax, {shape}", f"scratch, data.softmax, {shape}"):
        yield Call(
            f"SoftMax(out, sums, maxima, in, {rest})", given, tolerance, out=rows(powers / total), **statistics
        )
        yield Call(f"SoftMax(out, in, {rest})", given, tolerance, out=rows(powers / total))
        simple = rows(np.exp(x - old_max) / old_sum)
        yield Call(f"SimpleSoftMax(out, oldSum, oldMax, in, {rest})", given, tolerance, out=simple)

    def flash(updates, sums, maxima):
        sizes = f"sizeof({element}), sizeof({c_type(statistic_type)})"
        return f"""SoftmaxFlashV2<{element}, {updates}>(out, {sums}, {maxima}, in, factors, oldSum, oldMax,
            SoftMaxFlashV2TilingFunc({shape}, {sizes}, 16384, {updates}), {shape})"""

    unused = np.ma.masked_all((ROWS, per_block(dtype)), dtype)
    yield Call(flash("false", "sums", "maxima"), given, tolerance, out=rows(powers), factors=unused, **statistics)
    new_max = np.maximum(largest, old_max)
    powers, factors = np.exp(x - new_max), np.exp(old_max - new_max)
    new_sum = factors * old_sum + powers.sum(1, keepdims=True)
    for sums, maxima in [("sums", "maxima"), ("oldSum", "oldMax")]:
        results = {sums: blocks(new_sum), maxima: blocks(new_max), "factors": blocks(factors, dtype)}
        yield Call(flash("true", sums, maxima), given, tolerance, out=rows(powers), **results)


def host_tiled_calls():
    source = reals(np.float32, (ROWS, PITCH), -4, 4)
    powers = np.exp(source.astype(float))
    result = (powers / powers.sum(1, keepdims=True)).astype(np.float32)
    yield Call("SoftMax(in, in, data.softmax)", {"in": source}, 1e-5, **{"in": result})
    for scratch in ("", "scratch,"):
        code = f"UnPadParams pads{{0, 3}}; UnPad(out, in, pads, {scratch} data.unpad)"
        yield Call(code, {"in": source}, out=source[:, :-3])


def dequant_calls():
    source, scales = whole(np.int32, (4, 24), -500, 500), whole(np.float32, 24, 1, 30) / 8
    product = source * scales.astype(float)

    def rows(values, pitch):
        return np.pad(values[:, :20], [(0, 0), (0, pitch - 20)], constant_values=UNTOUCHED)

    def open_ended(values):
        return np.ma.masked_array(values, np.broadcast_to(np.arange(values.shape[1]) >= 20, values.shape))

    given, shape = {"in": source, "scales": scales}, "DequantParams{4, 24, 20}"
    as_floats = open_ended(rows(product, 24).astype(np.float32))
    as_bfloat16 = "ReinterpretCast<bfloat16_t>()"
    yield Call(f"AscendDequant(out, in, scales, {shape})", given, out=as_floats)
    yield Call(
        f"AscendDequant(out, in, scales.{as_bfloat16}, scratch, {shape})",
        {"in": source, "scales": bfloat16_bits(scales)},
        out=as_floats,
    )
    yield Call(
        f"AscendDequant(out.{as_bfloat16}, in, scales, {shape})",
        given,
        out=open_ended(bfloat16_bits(rows(product, 32))),
    )
    # A 64-bit scale is a float in its lower half.
    yield Call(
        f"AscendDequant(out, in, scales, {shape})",
        {"in": source, "scales": scales.view(np.uint32).astype(np.uint64) | np.uint64(1 << 46)},
        out=open_ended(rows(product, 32).astype(np.float16)),
    )
    yield Call(
        f"AscendDequant(out, in, 0.75f, {shape})", given, out=open_ended(np.float32(rows(source * 0.75, 24)))
    )
    folded = np.float32(source.reshape(-1, 8) * scales[:8])
    yield Call("AscendDequant(out, in, scales, DequantParams{1, 96, 8})", given, out=folded)
    yield Call(
        "AscendDequant<float, float, DeQuantMode::DEQUANT_WITH_MULTI_ROW>(out, in, scales, {1, 96, 8})",
        given,
        out=folded[0],
    )


def test_functions_of_rows(bench):
    host_with_libraries(bench, FIELDS, TILING)
    calls = [*broadcast_calls(), *host_tiled_calls(), *dequant_calls()]
    calls += [call for dtype in FLOATS for call in sum_calls(dtype)]
    for types in [(np.float32, np.float32), (np.float16, np.float16), (np.float16, np.float32)]:
        calls += softmax_calls(*types)
    check(bench, calls)
