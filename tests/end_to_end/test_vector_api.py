"""Each tier 1 instruction, from a real kernel, against NumPy."""

import numpy as np
import pytest
from workbench import case, tensor


def compute(bench, statements, values, dtype="float", out_dtype=None, out_length=None):
    """Runs statements that turn `in` into `out`, which starts as zeros. `other` is `in` reversed."""
    values = np.asarray(values)
    out_dtype = out_dtype or dtype
    bench.kernel(f"""
        for (uint32_t i = 0; i < {values.size}; ++i) {{
            in.SetValue(i, xs.GetValue(i));
            other.SetValue({values.size - 1} - i, xs.GetValue(i));
        }}
        Duplicate(out.ReinterpretCast<int16_t>(), 0, 512);
        {statements};
        for (uint32_t i = 0; i < n; ++i) ys.SetValue(i, out.GetValue(i));""")
    inputs = [tensor("x", dtype, [values.size], value=values.tolist())]
    outputs = [tensor("y", out_dtype, [out_length or values.size])]
    outcome = bench.run(case(input_desc=inputs, output_desc=outputs, calc_expect_func_file=""))
    assert outcome.statuses == ["unchecked"], outcome.log
    return outcome.output("float32" if out_dtype == "float" else out_dtype)


FLOAT_CALLS = {
    "Add(out, in, other, n)": lambda a, b: a + b,
    "Sub(out, in, other, n)": lambda a, b: a - b,
    "Mul(out, in, other, n)": lambda a, b: a * b,
    "Div(out, in, other, n)": lambda a, b: a / b,
    "Max(out, in, other, n); Maxs(out, out, 9, n)": lambda a, b: np.maximum(np.maximum(a, b), 9),
    "Min(out, in, other, n); Mins(out, out, -9, n)": lambda a, b: np.minimum(np.minimum(a, b), -9),
    "Adds(out, in, 2, n); Muls(out, out, 3, n)": lambda a, b: (a + 2) * 3,
    "Duplicate(out, 5, n); Axpy(out, in, 2, n)": lambda a, b: 5 + 2 * a,
    "Relu(out, in, n)": lambda a, b: np.maximum(a, 0),
    "LeakyRelu(out, in, 0.25, n)": lambda a, b: np.where(a < 0, a / 4, a),
    "Abs(out, in, n); Sqrt(out, out, n)": lambda a, b: np.sqrt(abs(a)),
    "Abs(out, in, n); Rsqrt(out, out, n)": lambda a, b: 1 / np.sqrt(abs(a)),
    "Abs(out, in, n); Ln(out, out, n)": lambda a, b: np.log(abs(a)),
    "Reciprocal(out, in, n); Exp(out, out, n)": lambda a, b: np.exp(1 / a),
}


@pytest.mark.parametrize("statements", FLOAT_CALLS)
@pytest.mark.parametrize("dtype, tolerance", [("float", 1e-6), ("float16", 2e-3)])
def test_float_arithmetic(bench, statements, dtype, tolerance):
    values = np.arange(-60, 90) / 4 + 0.125
    expected = FLOAT_CALLS[statements](values, values[::-1])
    np.testing.assert_allclose(compute(bench, statements, values, dtype), expected, rtol=tolerance, atol=tolerance)


INTEGER_CALLS = {
    "Mul(out, in, other, n); Sub(out, out, in, n); Adds(out, out, 30000, n)": lambda a, b: (
        a * b - a + np.int16(30000)
    ),
    "And(out, in, other, n); Not(out, out, n); Or(out, out, in, n)": lambda a, b: ~(a & b) | a,
    "ShiftLeft(out, in, 5, n); ShiftRight(out, out, 3, n)": lambda a, b: a << 5 >> 3,
    "ShiftRight(out, in, 2, 100, 1, {}, true)": lambda a, b: (a + 2) >> 2,
}


@pytest.mark.parametrize("statements", INTEGER_CALLS)
def test_integer_arithmetic_wraps(bench, statements):
    values = (np.arange(-40, 60) * 311).astype(np.int16)
    assert (
        compute(bench, statements, values, "int16").tolist()
        == INTEGER_CALLS[statements](values, values[::-1]).tolist()
    )


def test_a_maximum_passes_a_nan_on(bench):
    assert np.isnan(compute(bench, "Max(out, in, other, n)", [np.nan, 1])).all()


@pytest.mark.parametrize(
    "mode, expected",
    [
        ("RINT", [2, 4, -2, 0, 127, -128, 0]),
        ("ROUND", [3, 4, -3, 0, 127, -128, 0]),
        ("FLOOR", [2, 3, -3, 0, 127, -128, 0]),
        ("CEIL", [3, 4, -2, 1, 127, -128, 0]),
        ("TRUNC", [2, 3, -2, 0, 127, -128, 0]),
    ],
)
def test_cast_rounds_and_saturates(bench, mode, expected):
    values = [2.5, 3.5, -2.5, 0.25, 300, -np.inf, np.nan]
    assert (
        compute(bench, f"Cast(out, in, RoundMode::CAST_{mode}, n)", values, "float16", "int8").tolist() == expected
    )


def test_a_widening_cast_spans_repeats(bench):
    values = np.arange(200)
    assert (compute(bench, "Cast(out, in, RoundMode::CAST_NONE, n)", values, "float16", "float") == values).all()


def test_masks_keep_other_lanes_and_strides_move_blocks(bench):
    values = np.arange(1, 129)
    leading = compute(bench, "Adds(out, in, 0, 3, 2, {1, 1, 8, 1})", values)
    assert {int(index): leading[index] for index in leading.nonzero()[0]} == {
        0: 1,
        1: 2,
        2: 3,
        64: 9,
        65: 10,
        66: 11,
    }
    by_bit = compute(bench, "uint64_t mask[2] = {0x181, 0}; Add(out, in, in, mask, 1, {2, 1, 0, 8, 8, 8})", values)
    assert {int(index): by_bit[index] for index in by_bit.nonzero()[0]} == {0: 2, 7: 16, 16: 10}


def test_compare_writes_one_bit_per_element_and_select_reads_them(bench):
    values = np.arange(128) * 37 % 101
    bits = compute(bench, "Compare(out, in, other, CMPMODE::LT, 128)", values, "float", "uint8", 16)
    assert (bits == np.packbits(values < values[::-1], bitorder="little")).all()
    selected = compute(
        bench,
        """auto bits = other.ReinterpretCast<uint8_t>(); CompareScalar(bits, in, 50, CMPMODE::GE, n);
        Select(out, bits, in, -1.0f, SELMODE::VSEL_TENSOR_SCALAR_MODE, n)""",
        values,
    )
    assert (selected == np.where(values >= 50, values, -1)).all()


def test_data_copy_strides_are_gaps(bench):
    values = np.arange(1, 49)
    copied = compute(bench, "DataCopy(out, xs, DataCopyParams{2, 1, 2, 1})", values)
    assert copied.tolist() == [*range(1, 9), *[0] * 8, *range(25, 33), *[0] * 24]


def test_data_copy_pad_fills_rows_up_to_a_block(bench):
    values = np.arange(1, 17)
    padded = compute(bench, "DataCopyPad(out, xs, DataCopyExtParams{2, 12, 4, 0, 0}, {true, 1, 2, -1.0f})", values)
    assert padded.tolist() == [-1, 1, 2, 3, -1, -1, -1, -1, -1, 5, 6, 7, -1, -1, -1, -1]
    repeated = compute(bench, "DataCopyPad(out, xs[4], DataCopyParams{1, 8, 0, 0}, DataCopyPadParams{})", values)
    assert repeated.tolist() == [5, 6, *[5] * 6, *[0] * 8]


def test_an_api_can_be_a_template_argument(bench):
    before = """using Unary = void (*)(const LocalTensor<float> &, const LocalTensor<float> &, const int32_t &);
        template <Unary call> void apply(LocalTensor<float> &tensor, int count) { call(tensor, tensor, count); }"""
    bench.kernel("DataCopy(in, xs, n); apply<Sqrt<float>>(in, n); DataCopy(ys, in, n);", before)
    bench.reference("np.sqrt(x['value'])")
    bench.run().assert_clean()


def test_a_type_that_no_device_has_is_named(bench):
    bench.kernel("Add(out, in, other, n); // HERE")
    bench.run(case(dtype="bfloat16")).assert_error("unsupported-api", "No SoC has Add for bfloat16")


def test_data_copy_pad_takes_bare_braces(bench):
    bench.kernel("""DataCopyPad(in, xs, {1, n * 4, 0, 0, 0}, {false, 0, 0, 0});
        DataCopyPad(ys, in, {1, 32, 0, 0, 0});
        DataCopyPad(ys[8], in[8], {1, uint16_t(n * 4 - 32), 0, 0});""")
    bench.run(case(shape=[13])).assert_clean()


def test_not_equal_is_false_for_a_nan(bench):
    assert (
        compute(bench, "CompareScalar(out, in, 1, CMPMODE::NE, 64)", [np.nan, 2, *[1] * 62], "float", "uint8", 1)
        == 2
    )


@pytest.mark.parametrize("soc, status", [("Ascend910B3", "failed"), ("Ascend310B1", "passed")])
def test_only_310b_compares_a_partial_repeat(bench, soc, status):
    bench.kernel("""auto bits = other.ReinterpretCast<uint8_t>(); DataCopy(in, xs, n);
        CompareScalar(bits, in, 0, CMPMODE::GT, n);
        Select(out, bits, in, 0.0f, SELMODE::VSEL_TENSOR_SCALAR_MODE, n); DataCopy(ys, out, n);""")
    assert bench.run(case(shape=[80]), flags=["-soc", soc]).statuses == [status]
