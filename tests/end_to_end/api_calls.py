"""Runs many API calls in one kernel, since compiling is what takes the time, and names those that differ."""

import zlib
from pathlib import Path

import numpy as np
from workbench import case, tensor

FLOATS = (np.float32, np.float16)
# What a result in the unified buffer holds before the call. One in global memory starts as zeros.
UNTOUCHED = 77
BARRIER = "PipeBarrier<PIPE_ALL>();"

# Each leaves out a whole block, whole pairs and halves of pairs.
BITS = {64: 0xF0F1_0C00_69A5_8003, 128: 0x8421_FFFF_0180_7E35_F0F1_0000_69A5_8003}

HELPERS = """
#define APART __attribute__((noinline))
template <typename T> GlobalTensor<T> global(GM_ADDR bytes) {
    GlobalTensor<T> tensor; tensor.SetGlobalBuffer((T *)bytes); return tensor;
}
APART void fetch(TBuf<> &buffer, GM_ADDR bytes, uint32_t size) {
    PipeBarrier<PIPE_ALL>(); DataCopy(buffer.Get<uint8_t>(), global<uint8_t>(bytes), size); PipeBarrier<PIPE_ALL>();
}
APART void store(TBuf<> &buffer, GM_ADDR bytes, uint32_t size) {
    PipeBarrier<PIPE_ALL>(); DataCopy(global<uint8_t>(bytes), buffer.Get<uint8_t>(), size); PipeBarrier<PIPE_ALL>();
}
"""

VECTOR_SETUP = f"""
    TPipe pipe; TBuf<> buffers[9];
    for (auto &buffer : buffers) pipe.InitBuffer(buffer, 16384);
    auto scratch = buffers[8].Get<uint8_t>();
    uint64_t bits64[2] = {{{BITS[64]}u, 0}}, bits128[2] = {{{BITS[128] % 2**64}u, {BITS[128] >> 64}u}};
"""


def c_type(dtype):
    name = np.dtype(dtype).name
    return {"float16": "half", "float32": "float"}.get(name, name + "_t")


def per_block(dtype):
    return 32 // np.dtype(dtype).itemsize


def per_repeat(dtype):
    return 8 * per_block(dtype)


def reals(dtype, shape, low, high, seed=0):
    """The same for the same arguments, whichever tests run."""
    generator = np.random.default_rng(zlib.crc32(repr((shape, low, high, seed)).encode()))
    return generator.uniform(low, high, shape).astype(dtype)


def whole(dtype, shape, low=-9, high=9, seed=0):
    """Small whole numbers, whose sums and products are exact in any order."""
    return np.floor(reals(np.float64, shape, low, high + 1, seed)).astype(dtype)


def distinct(dtype, *shape):
    """Tells every element from its neighbours, for calls that only move data."""
    modulus = 127 if np.dtype(dtype).itemsize == 1 else 2039
    return (np.arange(np.prod(shape)) * 37 % modulus).astype(dtype).reshape(shape)


def bfloat16_bits(values):
    bits = np.asarray(values, np.float32).view(np.uint32)
    return ((bits + 0x7FFF + (bits >> 16 & 1)) >> 16).astype(np.uint16)


def masks(width):
    """Every lane, the leading ones and one bit each: the argument's text, and which lanes it selects."""
    lane = np.arange(width)
    by_bit = np.array([BITS[width] >> index & 1 for index in range(width)], bool)
    return [(str(width), lane < width), (str(width - 27), lane < width - 27), (f"bits{width}", by_bit)]


def places(dtype, repeats, block_stride=1, repeat_stride=8, width=None):
    """The element that each lane of each repeat reaches."""
    block, within = np.divmod(np.arange(width or per_repeat(dtype)), per_block(dtype))
    return (np.arange(repeats)[:, None] * repeat_stride + block * block_stride) * per_block(dtype) + within


def placed(dtype, where, values, rest=UNTOUCHED):
    result = np.full(np.max(where) + 1, rest, dtype)
    result[where] = values
    return result


def in_strips(matrix, width):
    """The NZ format, padded with zeros: strips of `width` columns, each of whole fractals of 16 rows."""
    padded = np.pad(matrix, [(0, -len(matrix) % 16), (0, -matrix.shape[1] % width)])
    return padded.reshape(len(padded), -1, width).transpose(1, 0, 2)


class Call:
    """Statements, the tensors that they are given, and what tensors hold afterwards.

    A tensor is in the unified buffer, or in global memory if its name starts with "gm". A result is followed by a
    block that must keep its contents. Masked elements of a result are those that the documentation leaves open.
    """

    def __init__(self, code, given, tolerance=0.0, **results):
        self.code = " ".join(code.split())
        self.given = {name: np.ravel(values) for name, values in given.items()}
        self.tolerance = tolerance
        self.results = {}
        for name, values in results.items():
            values = np.ma.ravel(values)
            rest = 0 if name.startswith("gm") else UNTOUCHED
            guard = np.full(-values.size % per_block(values.dtype) + per_block(values.dtype), rest, values.dtype)
            self.results[name] = np.ma.concatenate([values, guard])

    def differences(self, name, output):
        expected = self.results[name]
        actual = np.frombuffer(output, expected.dtype, expected.size)
        if self.tolerance:
            same = np.isclose(
                actual.astype(float), expected.data.astype(float), self.tolerance, self.tolerance / 16
            )
        else:
            same = (actual.view(np.uint8) == expected.data.view(np.uint8)).reshape(actual.size, -1).all(1)
            # The sign of a zero is not documented.
            same |= (actual == 0) & (expected.data == 0)
        wrong = np.flatnonzero(~same & ~np.ma.getmaskarray(expected))
        if wrong.size:
            yield (
                f"{self.code}\n    {wrong.size} of {name} ({expected.dtype}) differ, first at {wrong[:6]}: "
                f"expected {expected.data[wrong[:6]]}, got {actual[wrong[:6]]}"
            )


def host_with_libraries(bench, fields, tiling):
    """The tiling code has `platform`, and the workspace that the libraries ask for."""
    bench.host(
        fields=fields,
        tiling="platform_ascendc::PlatformAscendC platform(context->GetPlatformInfo());"
        "context->GetWorkspaceSizes(1)[0] = platform.GetLibApiWorkSpaceSize() + 65536;" + tiling,
    )
    bench.write(
        "op_host/probe.cpp", '#include "tiling/tiling_api.h"\n' + (bench.root / "op_host/probe.cpp").read_text()
    )


class Layout:
    """Packs every call's tensors into the operator's one input and one output."""

    def __init__(self):
        self.input = bytearray(32)
        self.output_size = 0
        self.results = []

    def add_input(self, values):
        offset = len(self.input)
        self.input += values.tobytes() + bytes(-values.nbytes % 32)
        return f"x + {offset}", len(self.input) - offset

    def add_output(self, call, name):
        offset = self.output_size
        self.results.append((call, name, offset))
        # Whole cache lines, so that results of different cores share none.
        self.output_size += -(-call.results[name].data.nbytes // 64) * 64
        return f"y + {offset}"

    def statement(self, call):
        """One line, so that a finding's line names the call."""
        before, after = [], []
        slots = iter(range(8))
        for name, values in {**call.given, **call.results}.items():
            element = c_type(values.dtype)
            is_result = name in call.results
            if name.startswith("gm"):
                address = self.add_output(call, name) if is_result else self.add_input(values)[0]
                before.append(f"auto {name} = global<{element}>({address});")
                continue
            start = np.full(values.size, UNTOUCHED, values.dtype)
            if name in call.given:
                start[: call.given[name].size] = call.given[name]
            buffer = f"buffers[{next(slots)}]"
            address, size = self.add_input(start)
            before.append(
                f"fetch({buffer}, {address}, {size}); auto {name} = {buffer}.Get<{element}>({start.size});"
            )
            if is_result:
                after.append(f"store({buffer}, {self.add_output(call, name)}, {size});")
        return f"[&]() APART {{ {' '.join(before)} {call.code}; {' '.join(after)} }}();"


def describe(finding):
    lines = Path(finding["file"]).read_text().splitlines() if finding.get("line") else []
    return f"{finding['kind']}: {finding['message']}\n    {lines[finding['line'] - 1] if lines else ''}"


def check(bench, calls, setup=VECTOR_SETUP, before="", cores=1, soc="Ascend910B3"):
    """Every call gives its results, is timed, and draws no remark from the checker."""
    layout = Layout()
    bench.kernel("\n".join(layout.statement(call) for call in calls), HELPERS + before, setup=setup, ordered=False)
    assert layout.results
    (bench.case_path.parent / "x.bin").write_bytes(layout.input)
    outcome = bench.run(
        case(
            cores=cores,
            input_desc=[tensor("x", "uint8", [len(layout.input)], value="x.bin")],
            output_desc=[tensor("y", "uint8", [layout.output_size])],
            calc_expect_func_file="",
            oplab={"zero_outputs": True},
        ),
        flags=["-soc", soc, "--target", "performance"],
    )
    problems = [describe(finding) for finding in outcome.findings]
    assert outcome.statuses == ["unchecked"], "\n".join(problems) or outcome.log
    assert outcome.cases[0]["cycles"] > 0
    output = outcome.output(np.uint8)
    for call, name, offset in layout.results:
        problems += call.differences(name, output[offset:])
    assert not problems, "\n".join(problems)
