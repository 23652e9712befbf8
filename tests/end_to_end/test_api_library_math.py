"""The library's element-wise functions and the scalar helpers, against NumPy and Python's math."""

import math

import numpy as np
from api_calls import FLOATS, Call, c_type, check, reals, whole

COUNT = 150
TOLERANCES = {np.float32: 2e-6, np.float16: 1e-3}


def sigmoid(x):
    return 1 / (1 + np.exp(-x))


# The function, and the range of its inputs.
UNARY = {
    "Sin": (np.sin, -50, 50),
    "Cos": (np.cos, -50, 50),
    "Tan": (np.tan, -1.5, 1.5),
    "Asin": (np.arcsin, -1, 1),
    "Acos": (np.arccos, -1, 1),
    "Atan": (np.arctan, -20, 20),
    "Sinh": (np.sinh, -8, 8),
    "Cosh": (np.cosh, -8, 8),
    "Tanh": (np.tanh, -5, 5),
    "Asinh": (np.arcsinh, -50, 50),
    "Acosh": (np.arccosh, 1, 50),
    "Atanh": (np.arctanh, -0.99, 0.99),
    "Erf": (np.vectorize(math.erf), -3, 3),
    "Erfc": (np.vectorize(math.erfc), -3, 3),
    "Lgamma": (np.vectorize(math.lgamma), -0.9, 20),
    "Log": (np.log, 0.01, 100),
    "Log2": (np.log2, 0.01, 100),
    "Log10": (np.log10, 0.01, 100),
    "Sigmoid": (sigmoid, -8, 8),
    "Silu": (lambda x: x * sigmoid(x), -8, 8),
    "Gelu": (lambda x: x / 2 * (1 + np.tanh(math.sqrt(2 / math.pi) * (x + 0.044715 * x**3))), -5, 5),
    "FasterGelu": (lambda x: x * sigmoid(1.702 * x), -5, 5),
}
EXACT = {
    "Floor": np.floor,
    "Ceil": np.ceil,
    "Round": np.rint,
    "Trunc": np.trunc,
    "Frac": lambda x: x - np.trunc(x),
    "Sign": np.sign,
}


def unary_calls(dtype):
    for name, (function, low, high) in UNARY.items():
        source = reals(dtype, 192, low, high)
        result = function(source.astype(float)).astype(dtype)
        yield Call(f"{name}(out, in, {COUNT})", {"in": source}, TOLERANCES[dtype], out=result[:COUNT])
        if name == "Tanh":
            yield Call(f"Tanh(out, in, scratch, {COUNT})", {"in": source}, TOLERANCES[dtype], out=result[:COUNT])
            for code in ("Tanh(out, in)", "Tanh(out, in, scratch)"):
                yield Call(code, {"in": source}, TOLERANCES[dtype], out=result)
    quarters = (np.arange(-80, 80) / 4).astype(dtype)
    for name, function in EXACT.items():
        yield Call(f"{name}(out, in, scratch, {COUNT})", {"in": quarters}, out=function(quarters[:COUNT]))


def binary_calls(dtype):
    given = {"a": reals(dtype, 192, 0.2, 6), "b": reals(dtype, 192, -3, 3)}
    a, b = (values.astype(float) for values in given.values())
    scalar = f"{c_type(dtype)}(1.5)"
    results = {
        f"Power(out, a, b, {COUNT})": (a**b)[:COUNT],
        f"Power(out, a, b, scratch, {COUNT})": (a**b)[:COUNT],
        "Power(out, a, b)": a**b,
        f"Power(out, a, {scalar}, {COUNT})": a[:COUNT] ** 1.5,
        f"Power(out, a, {scalar}, scratch)": a**1.5,
        f"Power(out, {scalar}, b, {COUNT})": 1.5 ** b[:COUNT],
        f"Power(out, {scalar}, b)": 1.5**b,
        f"Fmod(out, b, a, {COUNT})": np.fmod(b, a)[:COUNT],
        "Fmod(out, a, b, scratch)": np.fmod(a, b),
        f"ClampMax(out, b, {scalar}, {COUNT})": np.minimum(b[:COUNT], 1.5),
        f"ClampMin(out, b, scratch, {scalar}, {COUNT})": np.maximum(b[:COUNT], 1.5),
        f"Swish(out, b, {COUNT}, {scalar})": (b * sigmoid(1.5 * b))[:COUNT],
        f"Exp<{c_type(dtype)}, 10>(out, b, scratch, {COUNT})": np.exp(b[:COUNT]),
    }
    for code, result in results.items():
        yield Call(code, given, TOLERANCES[dtype], out=result.astype(dtype))


def integer_calls():
    bases, exponents = whole(np.int32, 64), whole(np.int32, 64, 0, 9)
    yield Call("Power(out, a, b, 64)", {"a": bases, "b": exponents}, out=bases**exponents)
    for dtype in (np.int16, np.uint16):
        a, b = (whole(np.uint16, 192, 0, 65535, seed).view(dtype) for seed in (1, 2))
        yield Call(f"Xor(out, a, b, {COUNT})", {"a": a, "b": b}, out=(a ^ b)[:COUNT])
        yield Call("Xor(out, a, b, scratch)", {"a": a, "b": b}, out=a ^ b)


def scalar_calls():
    word = 0x0000_0F00_0000_0137
    ones, digits = bin(word).count("1"), word.bit_length()
    results = {
        f"ScalarGetCountOfValue<1>({word})": ones,
        f"GetBitCount<0>({word})": 64 - ones,
        f"ScalarGetSFFValue<0>({word})": 3,
        f"GetSFFValue<1>({word << 9})": 9,
        "GetSFFValue<1>(0)": -1,
        f"ScalarCountLeadingZero({word})": 64 - digits,
        "CountLeadingZero(0)": 64,
        f"CountBitsCntSameAsSignBit({word})": 63 - digits,
        f"CountBitsCntSameAsSignBit({~word})": 63 - digits,
        "CountBitsCntSameAsSignBit(-1)": -1,
        "ScalarCast<float, int32_t, RoundMode::CAST_ROUND>(-2.5f)": -3,
        "ScalarCast<float, int32_t, RoundMode::CAST_RINT>(2.5f)": 2,
        "Cast<float, int32_t, RoundMode::CAST_FLOOR>(-2.25f)": -3,
        "Cast<float, int32_t, RoundMode::CAST_CEIL>(2.25f)": 3,
        # Halves are 2 apart here, and 2050 is the neighbour whose last bit is set.
        "float(ScalarCast<float, half, RoundMode::CAST_ODD>(2048.5f))": 2050,
        "Std::min(3, -4) * 10 + Std::max(3, -4)": -37,
        "sizeof(Conditional<false, int8_t, PrimT<int32_t>>::type)": 4,
        "SupportType<half, float, half>() * 2 + SupportType<int, float, half>()": 2,
    }
    for expression, result in results.items():
        yield Call(f"out.SetValue(0, {expression})", {}, out=np.int64([result]))


def test_library_functions(bench):
    calls = [call for dtype in FLOATS for kind in (unary_calls, binary_calls) for call in kind(dtype)]
    check(bench, [*calls, *integer_calls(), *scalar_calls()])
