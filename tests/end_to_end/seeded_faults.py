"""Correct kernels, and faults to seed into them, each with the cause that its author meant. Model-labelled."""

from dataclasses import dataclass, field

from workbench import case, tensor


@dataclass
class Kernel:
    """The body sees n, core, cores, xs, ws, ys, and the 4096-byte buffers a, b, c and d."""

    body: str
    reference: str
    shape: list
    cores: int
    dtype: str = "float16"
    value_range: list = field(default_factory=lambda: [-8, 8])
    second_shape: list = None
    output_shape: list = None
    output_dtype: str = None
    standard: str = "ascend"


@dataclass
class Fault:
    name: str
    kernel: str
    cause: str
    edits: dict
    case: dict = field(default_factory=dict)


SETUP = """\
    using T = DTYPE_X; using Y = DTYPE_Y;
    const uint32_t core = GetBlockIdx(), cores = GetBlockNum();
    GlobalTensor<T> xs, ws; xs.SetGlobalBuffer((T *)x); ws.SetGlobalBuffer((T *)w);
    GlobalTensor<Y> ys; ys.SetGlobalBuffer((Y *)y);
    TPipe pipe; TBuf<> a, b, c, d;
    pipe.InitBuffer(a, 4096); pipe.InitBuffer(b, 4096); pipe.InitBuffer(c, 4096); pipe.InitBuffer(d, 4096);
    auto bytes = [](uint32_t size) { return DataCopyExtParams{1, size, 0, 0, 0}; };
"""

KERNELS = {
    "add": Kernel(
        """
        const uint32_t slice = AlignUp((n + cores - 1) / cores, 16), begin = core * slice;
        const uint32_t own = begin < n ? min(slice, n - begin) : 0;
        auto p = a.Get<T>(), q = b.Get<T>();
        for (uint32_t done = 0; done < own; done += 256) {
            const uint32_t length = min(256u, own - done), padded = AlignUp(length, 16);
            DataCopy(p, xs[begin + done], padded);
            DataCopy(q, ws[begin + done], padded);
            Add(p, p, q, length);
            DataCopy(ys[begin + done], p, padded);
        }""",
        "x + w",
        [8203],
        8,
    ),
    "leaky": Kernel(
        """
        auto p = a.Get<T>(), q = b.Get<T>();
        for (uint32_t tile = core; tile < (n + 499) / 500; tile += cores) {
            const uint32_t at = tile * 500, length = min(500u, n - at);
            DataCopyPad(p, xs[at], bytes(length * sizeof(T)), DataCopyPadExtParams<T>());
            LeakyRelu(q, p, T(0.125), length);
            DataCopyPad(ys[at], q, bytes(length * sizeof(T)));
        }""",
        "np.where(x < 0, x * 0.125, x)",
        [6300],
        4,
        "float",
    ),
    "bias": Kernel(
        """
        const uint32_t columns = 100, pitch = 112, rows = n / columns / cores, first = core * rows;
        auto p = a.Get<T>(), q = b.Get<T>();
        DataCopyPad(q, ws, bytes(columns * 2), DataCopyPadExtParams<T>());
        for (uint32_t row = 0; row < rows; ++row)
            DataCopyPad(p[row * pitch], xs[(first + row) * columns], bytes(columns * 2), DataCopyPadExtParams<T>());
        for (uint32_t row = 0; row < rows; ++row)
            Add(p[row * pitch], p[row * pitch], q, columns);
        DataCopyPad(ys[first * columns], p, DataCopyExtParams{uint16_t(rows), columns * 2, 0, 0, 0});""",
        "x + w",
        [24, 100],
        3,
        second_shape=[100],
    ),
    "permute": Kernel(
        """
        for (uint32_t i = core; i < 6; i += cores)
            for (uint32_t j = 0; j < 32; ++j)
                for (uint32_t k = 0; k < 48; ++k)
                    ys.SetValue((i * 48 + k) * 32 + j, xs.GetValue((i * 32 + j) * 48 + k));""",
        "x.transpose(0, 2, 1)",
        [6, 32, 48],
        2,
        output_shape=[6, 48, 32],
    ),
    "columns": Kernel(
        """
        const uint32_t rows = data.inputLength / 128;
        auto row = a.Get<T>(), sum = b.Get<T>();
        for (uint32_t group = 0; group < 4; ++group) {
            Duplicate(sum, 0, 32);
            for (uint32_t at = 0; at < rows; ++at) {
                DataCopy(row, xs[(group * rows + at) * 32], 32);
                Add(sum, sum, row, 32);
            }
            DataCopy(ys[group * 32], sum, 32);
        }""",
        "x.sum(1, dtype=float)",
        [4, 300, 32],
        1,
        "float",
        [1, 2],
        second_shape=[8],
        output_shape=[4, 32],
    ),
    "quantise": Kernel(
        """
        const uint32_t slice = n / cores;
        auto p = a.Get<T>(); auto q = b.Get<Y>();
        DataCopy(p, xs[core * slice], slice);
        Muls(p, p, T(4), slice);
        Cast(q, p, RoundMode::CAST_RINT, slice);
        DataCopy(ys[core * slice], q, slice);""",
        "np.rint(x * 4)",
        [4, 512],
        4,
        value_range=[-200, 200],
        output_dtype="int32",
    ),
    "hypot": Kernel(
        """
        const uint32_t slice = n / cores;
        auto p = a.Get<T>(), q = b.Get<T>(); auto u = c.Get<float>(), v = d.Get<float>();
        DataCopy(p, xs[core * slice], slice);
        DataCopy(q, ws[core * slice], slice);
        Cast(u, p, RoundMode::CAST_NONE, slice); Mul(u, u, u, slice);
        Cast(v, q, RoundMode::CAST_NONE, slice); Mul(v, v, v, slice);
        Add(u, u, v, slice);
        Sqrt(u, u, slice);
        Cast(p, u, RoundMode::CAST_RINT, slice);
        DataCopy(ys[core * slice], p, slice);""",
        "np.sqrt(x.astype('f') ** 2 + w.astype('f') ** 2)",
        [2048],
        2,
        value_range=[-300, 300],
        standard="exact",
    ),
    "product": Kernel(
        """
        const uint32_t slice = n / cores;
        auto p = a.Get<T>(), q = b.Get<T>();
        DataCopy(p, xs[core * slice], slice);
        DataCopy(q, ws[core * slice], slice);
        Mul(p, p, q, slice);
        DataCopy(ys[core * slice], p, slice);""",
        "x * w",
        [3072],
        3,
        "float",
        value_range=[-400, 400],
        standard="exact",
    ),
}

HALF_SQUARES = (
    "Mul(p, p, p, slice); Mul(q, q, q, slice); Add(p, p, q, slice); Cast(u, p, RoundMode::CAST_NONE, slice);"
)
WIDE_SQUARES = KERNELS["hypot"].body.split("DataCopy(q, ws[core * slice], slice);")[1].split("Sqrt")[0]
PRODUCT = "Mul(p, p, q, slice);"
ROW_STORE = "DataCopyPad(ys[first * columns], p, DataCopyExtParams{uint16_t(rows), columns * 2, 0, 0, 0});"
ROW_LOAD = "xs[(first + row) * columns]"
PERMUTED = "(i * 48 + k) * 32 + j"


def through(narrow, mode):
    there = f"auto t = c.Get<{narrow}>(); Cast(t, p, RoundMode::{mode}, slice);"
    return there + "Cast(p, t, RoundMode::CAST_NONE, slice);"


FAULTS = [
    Fault("store count not padded", "add", "tail", {"p, padded);": "p, length);"}),
    Fault("load count not padded", "add", "tail", {"xs[begin + done], padded": "xs[begin + done], length"}),
    Fault("add count rounded down", "add", "tail", {"q, length);": "q, length / 16 * 16);"}),
    Fault("only whole tiles", "add", "remainder", {"done < own": "done + 256 <= own"}, {"shape": [9000]}),
    Fault(
        "slices rounded down",
        "add",
        "remainder",
        {"AlignUp((n + cores - 1) / cores, 16)": "n / cores / 16 * 16"},
        {"shape": [8300]},
    ),
    Fault("input offset forgets the core", "add", "core-slice", {"ws[begin + done]": "ws[done]"}),
    Fault("output offset forgets the core", "add", "core-slice", {"ys[begin + done]": "ys[done]"}),
    Fault("last core sits out", "add", "core-slice", {"begin < n ?": "core + 1 < cores ?"}),
    Fault(
        "half read as bfloat16",
        "add",
        "dtype",
        {
            "Add(p, p, q, length);": "auto u = c.Get<float>(), v = d.Get<float>(); "
            "Cast(u, a.Get<bfloat16_t>(), RoundMode::CAST_NONE, length); "
            "Cast(v, q, RoundMode::CAST_NONE, length); Add(u, u, v, length); "
            "Cast(p, u, RoundMode::CAST_RINT, length);"
        },
    ),
    Fault("mean instead of sum", "add", "scale", {"q, length);": "q, length); Muls(p, p, T(0.5), length);"}),
    Fault("last partial tile skipped", "leaky", "remainder", {"(n + 499) / 500": "n / 500"}),
    Fault(
        "last tile computed in whole repeats",
        "leaky",
        "remainder",
        {"T(0.125), length": "T(0.125), length == 500 ? length : length / 64 * 64"},
    ),
    Fault(
        "tiles stored in whole blocks",
        "leaky",
        "tail",
        {"DataCopyPad(ys[at], q, bytes(length * sizeof(T)))": "DataCopy(ys[at], q, length)"},
    ),
    Fault("core step too long", "leaky", "core-slice", {"tile += cores": "tile += cores + 1"}),
    Fault("every core starts at tile 0", "leaky", "core-slice", {"tile = core;": "tile = 0;"}),
    Fault("wrong slope", "leaky", "scale", {"T(0.125)": "T(0.01)"}),
    Fault("stray offset", "leaky", "scale", {"T(0.125), length);": "T(0.125), length); Adds(q, q, T(1), length);"}),
    Fault(
        "padded rows stored as they lie",
        "bias",
        "row-pitch",
        {ROW_STORE: "DataCopyPad(ys[first * columns], p, bytes(rows * columns * 2));"},
    ),
    Fault("rows read 96 apart", "bias", "row-pitch", {ROW_LOAD: "xs[(first + row) * 96]"}),
    Fault(
        "rows stored 96 apart",
        "bias",
        "row-pitch",
        {
            ROW_STORE: "for (uint32_t row = 0; row < rows; ++row) "
            "DataCopyPad(ys[(first + row) * 96], p[row * pitch], bytes(columns * 2));"
        },
    ),
    Fault("row tails not added", "bias", "tail", {"q, columns);": "q, columns / 16 * 16);"}),
    Fault("rows read from the first core's", "bias", "core-slice", {ROW_LOAD: "xs[row * columns]"}),
    Fault("leftover rows lost", "bias", "remainder", {}, {"shape": [26, 100]}),
    Fault("not transposed", "permute", "layout", {PERMUTED: "(i * 32 + j) * 48 + k"}),
    Fault("batch axis moved too", "permute", "layout", {PERMUTED: "(k * 6 + i) * 32 + j"}),
    Fault("stored as NZ", "permute", "layout", {PERMUTED: "((i * 2 + j / 16) * 48 + k) * 16 + j % 16"}),
    Fault("rows mirrored", "permute", "layout", {PERMUTED: "(i * 48 + k) * 32 + 31 - j"}),
    Fault("truncated", "quantise", "rounding", {"CAST_RINT": "CAST_TRUNC"}),
    Fault("floored", "quantise", "rounding", {"CAST_RINT": "CAST_FLOOR"}),
    Fault("ties away", "quantise", "rounding", {"CAST_RINT": "CAST_ROUND"}),
    Fault(
        "float bits stored as integers",
        "quantise",
        "dtype",
        {"Cast(q, p, RoundMode::CAST_RINT": "Cast(b.Get<float>(), p, RoundMode::CAST_NONE"},
    ),
    Fault(
        "saturated at 8 bits",
        "quantise",
        "overflow",
        {
            "Cast(q, p,": "auto t = c.Get<int8_t>(); Cast(t, p, RoundMode::CAST_RINT, slice); "
            "Cast(p, t, RoundMode::CAST_NONE, slice); Cast(q, p,"
        },
    ),
    Fault("scaled twice", "quantise", "scale", {"T(4)": "T(16)"}),
    Fault("squares in half", "hypot", "overflow", {WIDE_SQUARES: HALF_SQUARES}),
    Fault("small squares in half", "hypot", "noise", {WIDE_SQUARES: HALF_SQUARES}, {"value_range": [1, 8]}),
    Fault("result truncated", "hypot", "rounding", {"CAST_RINT": "CAST_TRUNC"}),
    Fault("result stored as bfloat16", "hypot", "dtype", {"Cast(p, u,": "Cast(a.Get<bfloat16_t>(), u,"}),
    Fault(
        "product through half",
        "product",
        "overflow",
        {PRODUCT: PRODUCT + through("half", "CAST_RINT")},
        {"standard": "st"},
    ),
    Fault("product through bfloat16", "product", "dtype", {PRODUCT: PRODUCT + through("bfloat16_t", "CAST_RINT")}),
    Fault(
        "divided by the reciprocal", "product", "noise", {PRODUCT: "Reciprocal(q, q, slice); Div(p, p, q, slice);"}
    ),
    Fault("slices in reverse", "product", "core-slice", {"ys[core * slice]": "ys[(cores - 1 - core) * slice]"}),
    Fault("subtracted instead", "product", "unknown", {PRODUCT: "Sub(p, p, q, slice);"}),
    Fault("second input loaded once", "add", "stale-buffer", {"DataCopy(q, ws": "if (done == 0) DataCopy(q, ws"}),
    Fault(
        "offset never advances",
        "add",
        "stale-buffer",
        {"xs[begin + done]": "xs[begin]", "ws[begin + done]": "ws[begin]"},
    ),
    Fault(
        "sum not cleared",
        "columns",
        "accumulation",
        {"Duplicate(sum, 0, 32);": "if (group == 0) Duplicate(sum, 0, 32);"},
    ),
    Fault("sum never cleared", "columns", "accumulation", {"Duplicate(sum, 0, 32);": ""}, {"shape": [4, 20, 32]}),
    Fault("sum in half", "columns", "accumulation", {}, {"dtype": "float16", "output_dtype": "float16"}),
    Fault(
        "sum that stalls",
        "columns",
        "accumulation",
        {},
        {"dtype": "float16", "output_dtype": "float16", "shape": [4, 6000, 32], "value_range": [0.5, 1]},
    ),
]


def prepare(bench, kernel, edits=(), **changes):
    """Writes the operator, and gives its case and the flags to run it with."""
    body = kernel.body
    for before in edits:
        assert body.count(before) == 1, before
        body = body.replace(before, edits[before])
    bench.host(
        'Input("x"); Input("w"); Output("y");',
        "tiling.set_inputLength(context->GetInputShape(0)->GetStorageShape().GetShapeSize());",
        "TILING_DATA_FIELD_DEF(uint32_t, inputLength);",
    )
    bench.kernel(body, parameters="x w y", setup=SETUP)
    bench.reference(f"(lambda x, w: {kernel.reference})(x['value'], w['value'])", "x, w")
    own = Kernel(**{**vars(kernel), **changes})
    inputs = [
        tensor("x", own.dtype, own.shape, value_range=own.value_range),
        tensor("w", own.dtype, own.second_shape or own.shape, value_range=own.value_range),
    ]
    output = tensor("y", own.output_dtype or own.dtype, own.output_shape or own.shape)
    return case(cores=own.cores, input_desc=inputs, output_desc=[output]), ["--standard", own.standard]


def run(bench, kernel, edits=(), **changes):
    only_case, flags = prepare(bench, kernel, edits, **changes)
    return bench.run(only_case, flags=flags)
