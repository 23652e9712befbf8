"""Correct kernels and faults that were written without sight of the diagnosis. Model-labelled."""

from seeded_faults import Fault, Kernel

KERNELS = {
    # The first `extra` cores take one block more than the others.
    "tanh": Kernel(
        """
        const uint32_t blocks = n / 8, extra = blocks % cores, tile = 384;
        const uint32_t own = (blocks / cores + (core < extra)) * 8;
        const uint32_t start = (blocks / cores * core + min(core, extra)) * 8;
        TQue<QuePosition::VECIN, 2> loaded; pipe.InitBuffer(loaded, 2, tile * sizeof(T));
        TQue<QuePosition::VECOUT, 2> finished; pipe.InitBuffer(finished, 2, tile * sizeof(T));
        auto below = a.Get<T>();
        for (uint32_t offset = 0; offset < own; offset += tile) {
            const uint32_t count = min(tile, own - offset);
            auto in = loaded.AllocTensor<T>();
            DataCopy(in, xs[start + offset], count);
            loaded.EnQue(in);
            in = loaded.DeQue<T>();
            auto out = finished.AllocTensor<T>();
            Mins(in, in, T(20), count);
            Add(in, in, in, count);
            Exp(in, in, count);
            Adds(below, in, T(1), count);
            Adds(out, in, T(-1), count);
            Div(out, out, below, count);
            loaded.FreeTensor(in);
            finished.EnQue(out);
            out = finished.DeQue<T>();
            DataCopy(ys[start + offset], out, count);
            finished.FreeTensor(out);
        }""",
        "np.tanh(x)",
        [5, 37, 40],
        7,
        "float",
        value_range=[-3, 3],
    ),
    # From [token, head, padded width] to [head, token, width].
    "split heads": Kernel(
        """
        const uint32_t tokens = 21, heads = 5, width = 36, stored = 40;
        const uint16_t rows = tokens;
        const uint32_t size = width * sizeof(T), gap = (heads * stored - width) * sizeof(T);
        auto staged = a.Get<T>();
        for (uint32_t head = core; head < heads; head += cores) {
            DataCopyPad(staged, xs[head * stored], DataCopyExtParams{rows, size, gap, 0, 0},
                        DataCopyPadExtParams<T>());
            DataCopyPad(ys[head * tokens * width], staged, DataCopyExtParams{rows, size, 0, 0, 0});
        }""",
        "x[:, :, :36].transpose(1, 0, 2)",
        [21, 5, 40],
        2,
        "float",
        value_range=[-2, 2],
        output_shape=[5, 21, 36],
        standard="exact",
    ),
    # w holds a zero point for each column.
    "dequantise": Kernel(
        """
        const uint32_t columns = 173, rows = n / columns, share = (rows + cores - 1) / cores;
        auto codes = a.Get<T>();
        auto values = b.Get<half>(), zeros = b.Get<half>()[1024];
        auto wide = c.Get<float>();
        auto result = d.Get<Y>();
        DataCopyPad(codes, ws, bytes(columns), DataCopyPadExtParams<T>());
        Cast(zeros, codes, RoundMode::CAST_NONE, columns);
        for (uint32_t row = core * share; row < min(rows, (core + 1) * share); ++row) {
            DataCopyPad(codes, xs[row * columns], bytes(columns), DataCopyPadExtParams<T>());
            Cast(values, codes, RoundMode::CAST_NONE, columns);
            Sub(values, values, zeros, columns);
            Cast(wide, values, RoundMode::CAST_NONE, columns);
            Muls(wide, wide, 0.0371f, columns);
            Cast(result, wide, RoundMode::CAST_RINT, columns);
            DataCopyPad(ys[row * columns], result, bytes(columns * sizeof(Y)));
        }""",
        "(x.astype('f') - w.astype('f')) * np.float32(0.0371)",
        [19, 173],
        5,
        "int8",
        value_range=[-128, 127],
        second_shape=[173],
        output_dtype="float16",
        standard="exact",
    ),
    "mean over frames": Kernel(
        """
        const uint32_t frames = 150, channels = 208, group = 8, batches = n / channels;
        const uint32_t groups = (frames + group - 1) / group;
        auto chunk = a.Get<T>(), mean = d.Get<T>();
        auto wide = b.Get<float>(), sum = c.Get<float>();
        for (uint32_t batch = core; batch < batches; batch += cores) {
            Duplicate(sum, 0.0f, channels);
            for (uint32_t g = 0; g < groups; ++g) {
                const uint32_t count = min(group, frames - g * group);
                DataCopy(chunk, xs[(batch * frames + g * group) * channels], count * channels);
                for (uint32_t f = 0; f < count; ++f) {
                    Cast(wide, chunk[f * channels], RoundMode::CAST_NONE, channels);
                    Add(sum, sum, wide, channels);
                }
            }
            Muls(sum, sum, 1.0f / frames, channels);
            Cast(mean, sum, RoundMode::CAST_RINT, channels);
            DataCopy(ys[batch * channels], mean, channels);
        }""",
        "x.astype('d').mean(axis=1)",
        [6, 150, 208],
        3,
        value_range=[0, 6],
        second_shape=[16],
        output_shape=[6, 208],
    ),
    # Cores share the whole tiles. The last core also takes what is left: whole blocks first, then single elements.
    "maximum": Kernel(
        """
        const uint32_t tile = 640, tiles = n / tile, left = n % tile, aligned = left / 8 * 8;
        auto first = a.Get<T>(), second = b.Get<T>(), larger = c.Get<T>();
        auto process = [&](uint32_t offset, uint32_t count) {
            DataCopy(first, xs[offset], count);
            DataCopy(second, ws[offset], count);
            Max(larger, first, second, uint64_t(64), uint8_t((count + 63) / 64), {1, 1, 1, 8, 8, 8});
            DataCopy(ys[offset], larger, count);
        };
        const uint32_t from = tiles * core / cores, to = tiles * (core + 1) / cores;
        for (uint32_t t = from; t < to; ++t) process(t * tile, tile);
        if (core == cores - 1) {
            if (aligned > 0) process(tiles * tile, aligned);
            for (uint32_t i = tiles * tile + aligned; i < n; ++i)
                ys.SetValue(i, max(xs.GetValue(i), ws.GetValue(i)));
        }""",
        "np.maximum(x, w)",
        [7, 13, 103],
        6,
        "int32",
        value_range=[-50000, 50000],
        standard="exact",
    ),
}

FAULTS = [
    Fault(
        "output offset assumes that all slices are equal",
        "tanh",
        "core-slice",
        {"ys[start + offset]": "ys[core * own + offset]"},
        {"shape": [5, 39, 40]},
    ),
    Fault(
        "exponent clamped from below instead of above",
        "tanh",
        "overflow",
        {"Mins(in, in, T(20), count);": "Maxs(in, in, T(-20), count);"},
        {"value_range": [-60, 60]},
    ),
    Fault(
        "gap between tokens leaves out the head's own padding",
        "split heads",
        "row-pitch",
        {"(heads * stored - width)": "(heads - 1) * stored"},
    ),
    Fault(
        "heads stored token by token",
        "split heads",
        "layout",
        {
            "ys[head * tokens * width]": "ys[head * width]",
            "{rows, size, 0, 0, 0}": "{rows, size, 0, (heads - 1) * size, 0}",
        },
    ),
    Fault(
        "signed codes read as unsigned",
        "dequantise",
        "dtype",
        {"Cast(values, codes,": "Cast(values, a.Get<uint8_t>(),"},
    ),
    Fault("narrowed with round to odd", "dequantise", "rounding", {"CAST_RINT": "CAST_ODD"}),
    Fault(
        "divided by the padded frame count",
        "mean over frames",
        "scale",
        {"1.0f / frames": "1.0f / (groups * group)"},
    ),
    Fault(
        "frames summed in half",
        "mean over frames",
        "accumulation",
        {
            "Duplicate(sum, 0.0f, channels);": "Duplicate(mean, T(0), channels);",
            "Cast(wide, chunk[f * channels], RoundMode::CAST_NONE, channels);": "",
            "Add(sum, sum, wide, channels);": "Add(mean, mean, chunk[f * channels], channels);",
            "Muls(sum,": "Cast(sum, mean, RoundMode::CAST_NONE, channels); Muls(sum,",
        },
    ),
    Fault("leftover given to a core that does not exist", "maximum", "remainder", {"== cores - 1": "== cores"}),
    Fault(
        "leftover copied as if it were whole blocks",
        "maximum",
        "tail",
        {"aligned = left / 8 * 8": "aligned = left"},
    ),
]
