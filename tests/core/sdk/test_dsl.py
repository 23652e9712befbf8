"""The DSL's values and refusals, against NumPy formulas."""

import numpy as np
import pytest
from oplab_classic import session
from tbe import dsl, tvm
from tbe.common.platform import api_check_support
from tbe.dsl import auto_cast

SOC_910B = session.Soc()
SOC_910 = session.Soc("Ascend910A", "ascend910", saturation="all")
SOC_310 = session.Soc("Ascend310", "ascend310", saturation="all")

X, Y, Z = np.random.default_rng(1).uniform(-4, 4, (3, 3, 16)).astype(np.float32)
POSITIVE = np.abs(X)
BITS, OTHER_BITS = (X * 999).astype(np.int16), (Y * 999).astype(np.int16)


def halves(*values):
    return np.array(values, np.float16)


def built(formula, *arrays, soc=SOC_910B):
    with session.opened(soc) as opened:
        inputs = [tvm.placeholder(array.shape, str(array.dtype)) for array in arrays]
        result = formula(*inputs)
        dsl.build(dsl.auto_schedule(result), {"name": "probe", "tensor_list": [*inputs, result]})
    return opened.kernels[0], result


def run(formula, *arrays, soc=SOC_910B):
    kernel, result = built(formula, *arrays, soc=soc)
    return kernel.evaluate([array.ravel() for array in arrays])[0].reshape(result.extents)


def assert_same(actual, expected):
    assert (actual.dtype, actual.shape) == (expected.dtype, expected.shape)
    np.testing.assert_array_equal(actual, expected)


def wide(function, array):
    return function(array.astype(np.float64)).astype(array.dtype)


def updated(array, rows, values):
    result = array.copy()
    result[rows] = values
    return result


ROWS = np.array([[2, 0], [1, 1], [0, 2]], np.int32)
F = np.float32

VALUES = {
    "vadd": (dsl.vadd, [X, Y], X + Y),
    "vsub": (dsl.vsub, [X, Y], X - Y),
    "vmul": (dsl.vmul, [X, Y], X * Y),
    "vdiv": (dsl.vdiv, [X, Y], X / Y),
    "vmax": (dsl.vmax, [X, Y], np.where(X > Y, X, Y)),
    "vmin": (dsl.vmin, [X, Y], np.where(X < Y, X, Y)),
    "vmod": (dsl.vmod, [halves(7, -7, 7, -7), halves(2, 2, -2, -2)], halves(1, 1, -1, -1)),
    "vadds": (lambda x: dsl.vadds(x, 0.1), [X], X + F(0.1)),
    "vmuls": (lambda x: dsl.vmuls(x, tvm.const(0.1, "float32")), [X], X * F(0.1)),
    "vmuls of integers": (lambda x: dsl.vmuls(x, 2.9), [ROWS], ROWS * 2),
    "vmaxs": (lambda x: dsl.vmaxs(x, 1), [X], X.clip(1, None)),
    "vmins": (lambda x: dsl.vmins(x, np.float32(1)), [X], X.clip(None, 1)),
    "vexp": (dsl.vexp, [X], wide(np.exp, X)),
    "vlog": (lambda x: dsl.vlog(x, "high_precision"), [POSITIVE], wide(np.log, POSITIVE)),
    "vsqrt": (dsl.vsqrt, [POSITIVE], np.sqrt(POSITIVE)),
    "vrsqrt": (dsl.vrsqrt, [POSITIVE], wide(lambda x: x**-0.5, POSITIVE)),
    "vrec": (dsl.vrec, [X], F(1) / X),
    "vabs": (dsl.vabs, [X], POSITIVE),
    "vrelu": (dsl.vrelu, [halves(-1, 2)], halves(0, 2)),
    "vlrelu": (lambda x: dsl.vlrelu(x, 0.25), [X], np.where(X < 0, X / 4, X)),
    "vaddrelu": (dsl.vaddrelu, [halves(-3, 2), halves(1, 1)], halves(0, 3)),
    "vsubrelu": (dsl.vsubrelu, [halves(-3, 2), halves(1, 1)], halves(0, 1)),
    "vand": (dsl.vand, [BITS, OTHER_BITS], BITS & OTHER_BITS),
    "vor": (dsl.vor, [BITS, OTHER_BITS], BITS | OTHER_BITS),
    "vnot": (dsl.vnot, [BITS], ~BITS),
    "logic_and": (dsl.vlogic, [X > 0, Y > 0], (X > 0) & (Y > 0)),
    "logic_not": (lambda x: dsl.vlogic(x, operation="logic_not"), [X > 0], X <= 0),
    "vaxpy": (lambda x, y: dsl.vaxpy(x, y, 3), [X, Y], 3 * X + Y),
    "vmla": (dsl.vmla, [X, Y, Z], X * Y + Z),
    "vmadd": (dsl.vmadd, [X, Y, Z], X * Z + Y),
    "vmaddrelu": (dsl.vmaddrelu, [X, Y, Z], (X * Z + Y).clip(0, None)),
    "clip": (lambda x: dsl.clip(x, 2, -1), [X], X.clip(-1, 2)),
    "vcmp": (lambda x, y: dsl.vcmp(x, y, "ge"), [X, Y], X >= Y),
    "vcmp bits": (lambda x: dsl.vcmp(x, 0, "gt", "bit"), [X], np.packbits(X > 0, axis=1, bitorder="little")),
    "vsel": (dsl.vsel, [Z > 0, X, Y], np.where(Z > 0, X, Y)),
    "vsel bits": (lambda x: dsl.vsel(x, 1, 2), [np.array([0b101], np.uint8)], halves(1, 2, 1, 2, 2, 2, 2, 2)),
    "vcmpsel defaults": (dsl.vcmpsel, [X], np.where(X < 2, X, F(0))),
    "vcmpsel of two": (lambda x, y: dsl.vcmpsel(x, y, "gt"), [X, Y], np.maximum(X, Y)),
    "vcmpsel": (lambda x, y, z: dsl.vcmpsel(x, y, "le", z, 7), [X, Y, Z], np.where(X <= Y, Z, F(7))),
    "broadcast": (lambda x: dsl.broadcast(x, (2, 3, 16)), [X[:, :1]], np.tile(X[:, :1], (2, 1, 16))),
    "broadcast float": (lambda: dsl.broadcast(0.1, [2]), [], halves(0.1, 0.1)),
    "broadcast typed": (lambda: dsl.broadcast(0.1, [1], "float32"), [], np.array([0.1], F)),
    "reduce_sum": (lambda x: dsl.reduce_sum(x, 0), [ROWS], np.array([3, 3], np.int32)),
    "sum of all": (lambda x: dsl.sum(x, [0, -1]), [ROWS], np.array([6], np.int32)),
    "reduce_max": (lambda x: dsl.reduce_max(x, -1, True), [X], X.max(1, keepdims=True)),
    "reduce_min": (lambda x: dsl.reduce_min(x, [0, 2]), [X.reshape(3, 4, 4)], X.reshape(3, 4, 4).min((0, 2))),
    "reduce_prod": (lambda x: dsl.reduce_prod(x, 0), [X], X[0] * X[1] * X[2]),
    "tuple_sum": (lambda x, y: dsl.tuple_sum([x, y], 0)[1], [X, Y], Y[0] + Y[1] + Y[2]),
    "transpose": (
        lambda x: dsl.transpose(x, (2, 0, 1)),
        [X.reshape(3, 2, 8)],
        X.reshape(3, 2, 8).transpose(2, 0, 1),
    ),
    "slice": (lambda x: dsl.slice(x, [1, 2], [3, 7]), [X], X[1:3, 2:7]),
    "split": (lambda x: dsl.split(x, 1, [5, 11])[1][1], [X], X[:, 5:]),
    "concat": (lambda *x: dsl.concat(x, -1), [X, Y[:, :3], Z], np.hstack([X, Y[:, :3], Z])),
    "gather": (lambda x, i: dsl.gather(x, i, 1), [X, ROWS], X[:, ROWS]),
    "gather by batch": (lambda x, i: dsl.gather(x, i, 1, 1), [X, ROWS], np.take_along_axis(X, ROWS, 1)),
    "gather_nd": (dsl.gather_nd, [X, ROWS], X[ROWS[:, 0], ROWS[:, 1]]),
    "set_value": (lambda x: dsl.set_value(x, lambda i, j: i > 1, 5), [X], updated(X, 2, 5)),
    "inplace_add": (lambda x, y: dsl.inplace_add(x, [1, 1], y), [X, Y[:2]], updated(X, 1, X[1] + Y[0] + Y[1])),
    "inplace_sub": (lambda x, y: dsl.inplace_sub(x, [2], y), [X, Y[:1]], updated(X, 2, X[2] - Y[0])),
    "inplace_update": (lambda x, y: dsl.inplace_update(x, [2, 0], y), [X, Y[:2]], updated(X, [2, 0], Y[:2])),
    "compute": (lambda x, y: tvm.compute(x.shape, lambda *i: 1 - x(*i) * y[0][3]), [X, Y], 1 - X * Y[0, 3]),
    "compute of indices": (lambda x: tvm.compute([48], lambda i: x[i // 16, i % 16]), [X], X.ravel()),
    "guarded read": (
        lambda x: tvm.compute([4], lambda i: tvm.select(tvm.all(i > 0, i < 3), x[i - 1], 9)),
        [halves(1, 2)],
        halves(9, 1, 2, 9),
    ),
}


@pytest.mark.parametrize("name", VALUES)
def test_values(name):
    formula, arrays, expected = VALUES[name]
    assert_same(run(formula, *arrays), expected)


def test_a_reduction_written_by_hand():
    def product(left, right):
        k = tvm.reduce_axis((0, 2))
        return tvm.compute((3, 3), lambda i, j: tvm.sum(left[i, k] * right[j, k], axis=k))

    assert_same(run(product, ROWS, ROWS), ROWS @ ROWS.T)


@pytest.mark.parametrize(
    "call, expected",
    [
        (dsl.floor, [-3, -1, 0, 1, 2]),
        (dsl.ceil, [-2, 0, 1, 2, 3]),
        (dsl.round, [-2, -1, 0, 2, 2]),
        (dsl.trunc, [-2, 0, 0, 1, 2]),
        (dsl.round_half_up, [-3, -1, 1, 2, 3]),
        (lambda x: dsl.cast_to(x, "int32"), [-2, 0, 0, 1, 2]),
    ],
)
def test_roundings_give_int32(call, expected):
    assert_same(run(call, halves(-2.5, -0.75, 0.5, 1.5, 2.5)), np.array(expected, np.int32))


def test_casts_to_integers_stay_in_range():
    assert run(lambda x: dsl.cast_to(x, "int8"), halves(300, -300, np.nan)).tolist() == [127, -128, 0]
    assert run(lambda x: dsl.cast_to(x, "uint8"), np.array([-1, 5], np.int8)).tolist() == [0, 5]
    assert run(dsl.floor, np.array([3e9, -3e9], F)).tolist() == [2**31 - 1, -(2**31)]
    assert run(lambda x: dsl.cast_to(x, "int8", False), halves(2, 2.75)).tolist() == [1, 2]


def test_a_cast_rounds_to_each_type_on_its_way():
    def to_float(x):
        return dsl.cast_to(x, "float32")

    assert run(to_float, np.array([2049], np.int32), soc=SOC_910) == 2049
    assert run(to_float, np.array([2049], np.int32), soc=SOC_310) == 2048
    assert run(lambda x: dsl.cast_to(x, "int8"), np.array([2.9999], F)) == 3


def test_every_step_is_rounded():
    assert run(lambda x: dsl.vadds(dsl.vadds(x, 2048), -2048), halves(0.5)) == 0
    assert run(lambda x: dsl.reduce_sum(x, 0), halves(2048, 1, -2048, 0)) == 0
    through_bfloat16 = run(lambda x: dsl.cast_to(dsl.cast_to(x, "bfloat16"), "float32"), np.array([257, 259], F))
    assert through_bfloat16.tolist() == [256, 260]


@pytest.mark.parametrize(
    "saturation, dtype, expected",
    [
        ("", np.float16, [np.inf, -np.inf, np.nan]),
        ("16-bit", np.float16, [65504, -65504, 0]),
        ("16-bit", F, [np.inf, -np.inf, np.nan]),
        ("all", F, [np.finfo(F).max, np.finfo(F).min, 0]),
    ],
)
def test_saturation(saturation, dtype, expected):
    actual = run(dsl.vdiv, np.array([1, -1, 0], dtype), np.zeros(3, dtype), soc=session.Soc(saturation=saturation))
    assert_same(actual, np.array(expected, dtype))


def test_bit_masks_compare_in_float16():
    close = np.full(8, 1.0001, F)
    assert run(lambda x: dsl.vcmp(x, 1, "gt", "bit"), close) == 0
    assert run(lambda x: dsl.vcmp(x, 1, "gt"), close).all()


def test_a_phony_sum_ignores_its_second_operand():
    def ones_like(x):
        ones = dsl.broadcast(1.0, x.shape)
        with tvm.tag_scope("elewise_binary_phony"):
            return tvm.compute(x.shape, lambda *i: ones[i] + x[i])

    assert_same(run(ones_like, halves(5, 6)), halves(1, 1))


@pytest.mark.parametrize(
    "formula, arrays, text",
    [
        (dsl.vadd, [X, X[:1]], "one shape"),
        (dsl.vadd, [X, X.ravel()], "one shape"),
        (dsl.vmul, [X, X.astype(np.float16)], "one type"),
        (dsl.vdiv, [ROWS, ROWS], "does not support int32"),
        (dsl.vabs, [X[:0]], "positive dimensions"),
        (lambda x: dsl.vadd(x, 1), [X], "takes a tensor"),
        (lambda x: dsl.vadds(x, x), [X], "takes a scalar"),
        (lambda x: dsl.broadcast(x, (6, 16)), [X], "cannot stretch"),
        (lambda x: dsl.broadcast(x, (16,)), [X], "cannot stretch"),
        (lambda x: dsl.reduce_sum(x, 2), [X], "axis from -2 to 1"),
        (lambda x: dsl.vcmp(x, x, "less"), [X], "one of lt"),
        (lambda x: dsl.vcmp(x, x, "lt", "bit"), [X[:, :7]], "8 divides"),
        (dsl.vsel, [X > 0, X[:1], X[:1]], "one shape"),
        (lambda x: dsl.cast_to(x, "float64"), [X], "cannot convert"),
        (lambda *x: dsl.concat(x, 0), [X, X[:, :3]], "cannot join"),
        (lambda x: dsl.vadd(x, tvm.placeholder(x.shape, name="stray")), [X], "placeholder stray"),
    ],
)
def test_refusals(formula, arrays, text):
    with pytest.raises(RuntimeError, match=text):
        built(formula, *arrays)


@pytest.mark.parametrize("soc, has_it", [(SOC_310, False), (SOC_910, True)])
def test_types_agree_with_api_check_support(soc, has_it):
    with session.opened(soc):
        assert api_check_support("te.lang.cce.vexp", "float32") == has_it
        try:
            dsl.vexp(tvm.placeholder([1], "float32"))
            took_it = True
        except RuntimeError:
            took_it = False
    assert took_it == has_it


def test_the_old_calls_convert_their_operands_and_the_result_is_converted_back():
    small = np.array([3, -4, 100], np.int8)
    assert_same(run(auto_cast.vmul, small, small), np.array([9, 16, 127], np.int8))
    assert_same(run(auto_cast.vmul, halves(0.5), np.array([3], np.int32)), halves(1.5))
    assert_same(run(auto_cast.vexp, POSITIVE, soc=SOC_310), wide(np.exp, POSITIVE.astype(np.float16)).astype(F))
    assert_same(run(auto_cast.floor, np.array([2.9999], F), soc=SOC_310), np.array([3], np.int32))


def test_an_operator_that_casts_is_left_to_convert_its_result():
    def doubled(x):
        return auto_cast.vadd(dsl.cast_to(x, "float16"), x)

    assert_same(run(doubled, np.array([100], np.int8)), halves(200))


def test_the_old_maximum_of_a_row_needs_its_flag_for_float32():
    rounded = X.astype(np.float16).astype(F)
    assert_same(run(lambda x: auto_cast.reduce_max(x, -1), X, soc=SOC_910), rounded.max(1))
    assert_same(run(lambda x: auto_cast.reduce_max(x, -1, priority_flag=True), X, soc=SOC_910), X.max(1))
    assert_same(run(lambda x: auto_cast.reduce_max(x, 0), X, soc=SOC_910), X.max(0))


def test_a_read_outside_a_tensor_names_its_line():
    with pytest.raises(IndexError, match=r"test_dsl\.py:\d+: shifted reads outside"):
        run(lambda x: tvm.compute([2], lambda i: x[i - 1], "shifted"), halves(1, 2))


def test_data_of_the_wrong_size_is_refused():
    with pytest.raises(RuntimeError, match="48 elements"):
        built(dsl.vabs, X)[0].evaluate([X[0]])


def test_what_is_missing_says_its_name():
    for use, name in [
        (lambda: dsl.conv(), "tbe.dsl.conv"),
        (lambda: tvm.placeholder([1]) + 1, "arithmetic on whole tvm tensors"),
        (lambda: tvm.create_schedule(), "tvm.create_schedule"),
    ]:
        with pytest.raises(session.UnsupportedApi) as raised:
            use()
        assert raised.value.name == name


def test_attributes_are_read_through_value():
    attrs = tvm.placeholder([1], attrs={"format": "ND", "kind": -1, "ori_shape": (2, 3)}).op.attrs
    assert (attrs["format"].value, attrs["kind"].value, attrs["ori_shape"][1].value) == ("ND", -1, 3)
    assert (attrs["format"], attrs["kind"], attrs["ori_shape"]) == ("ND", -1, [2, 3])


def test_dimensions_act_as_numbers():
    shape = tvm.placeholder((3, 16)).shape
    assert (shape[0].value, int(shape[1] * 2 // shape[0]), list(range(shape[0]))) == (3, 10, [0, 1, 2])
    assert shape == (3, 16) and shape[0] < shape[1]
