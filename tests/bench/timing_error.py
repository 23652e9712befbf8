"""Sets the timing model against published timings from boards. docs/timing-model.md has the method and the error.

Each kernel is written from its author's description. The timings are task durations in microseconds, from:
V, shane-kshongmo/vTriton c54407b2; D, cannmirror/asc-devkit 0da921b9;
B, BobbyWeng/cannbot-ascendc-vs-pypto 2da58fc7.
"""

import re
import statistics
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1] / "end_to_end"))
from matmul_operator import write_matmul
from workbench import Workbench, case, tensor

TARGET = 0.2
BOARDS = {"V": ("Ascend910B3", "cold"), "D": ("Ascend910B1", "cold"), "B": ("Ascend910B4", "warm")}

SETUP = """
    GlobalTensor<half> xs[inputCount], ys;
    for (int i = 0; i < inputCount; ++i) xs[i].SetGlobalBuffer((half *)inputs[i]);
    ys.SetGlobalBuffer((half *)y);
    TPipe pipe;
"""

VECTOR_LOOP = """
    TBuf<> buffers[3];
    for (auto &buffer : buffers) { pipe.InitBuffer(buffer, 512); Duplicate(buffer.Get<half>(), half(1), 256); }
    for (int i = 0; i < 10000; ++i)
        OPERATION(buffers[2].Get<half>(), buffers[0].Get<half>(), buffers[1].Get<half>(), 256);
"""

# Neither pipe waits for the other.
IN_AND_OUT = """
    constexpr uint32_t piece = 32768;
    TBuf<> in, out;
    pipe.InitBuffer(in, piece * 2); pipe.InitBuffer(out, piece * 2);
    Duplicate(out.Get<half>(), half(1), piece);
    PipeBarrier<PIPE_ALL>();
    for (uint32_t at = 0; at < n; at += piece) {
        DataCopy(in.Get<half>(), xs[0][at], piece);
        DataCopy(ys[at], out.Get<half>(), piece);
    }
"""

# Each core takes an equal stretch, a tile at a time. One input gives its Relu, and more give their sum.
ELEMENTWISE = """
    if (bypassesL2) for (auto &x : xs) x.SetL2CacheHint(CacheMode::CACHE_MODE_DISABLE);
    TQue<TPosition::VECIN, 2> in[inputCount];
    TQue<TPosition::VECOUT, 2> out;
    for (auto &queue : in) pipe.InitBuffer(queue, buffers, tile * 2);
    pipe.InitBuffer(out, buffers, tile * 2);
    const uint32_t share = (n / GetBlockNum() + 15) / 16 * 16, first = GetBlockIdx() * share;
    const uint32_t end = first + share < n ? first + share : n;
    for (uint32_t at = first; at < end; at += tile) {
        const uint32_t count = end - at < tile ? end - at : tile;
        LocalTensor<half> terms[inputCount];
        for (int i = 0; i < inputCount; ++i) {
            terms[i] = in[i].AllocTensor<half>();
            DataCopy(terms[i], xs[i][at], count);
            in[i].EnQue(terms[i]);
        }
        for (int i = 0; i < inputCount; ++i) terms[i] = in[i].DeQue<half>();
        auto result = out.AllocTensor<half>();
        if (inputCount == 1) Relu(result, terms[0], count);
        for (int i = 1; i < inputCount; ++i) Add(result, i == 1 ? terms[0] : result, terms[i], count);
        out.EnQue(result);
        for (int i = 0; i < inputCount; ++i) in[i].FreeTensor(terms[i]);
        result = out.DeQue<half>();
        DataCopy(ys[at], result, count);
        out.FreeTensor(result);
    }
"""

# Each core loads an equal band of a square matrix, a tile at a time.
LOAD_TILES = """
    constexpr uint32_t side = 12288;
    TBuf<> buffer;
    pipe.InitBuffer(buffer, rows * columns * 2);
    const uint32_t band = side / GetBlockNum();
    for (uint32_t row = GetBlockIdx() * band; row < (GetBlockIdx() + 1) * band; row += rows)
        for (uint32_t column = 0; column < side; column += columns)
            DataCopy(buffer.Get<half>(), xs[0][row * side + column],
                     DataCopyParams{rows, columns / 16, (side - columns) / 16, 0});
"""


CUBE_SETUP = """
    KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIC_ONLY);
    constexpr uint32_t side = 128, square = side * side, large = 131072;
    TBuf<TPosition::A1> l1Buffer; TBuf<TPosition::A2> aBuffer;
    TBuf<TPosition::B2> bBuffer; TBuf<TPosition::CO1> cBuffer;
    pipe.InitBuffer(l1Buffer, large * 2); pipe.InitBuffer(aBuffer, square * 2);
    pipe.InitBuffer(bBuffer, square * 2); pipe.InitBuffer(cBuffer, square * 4);
    auto l1 = l1Buffer.Get<half>(), a = aBuffer.Get<half>(), b = bBuffer.Get<half>();
    auto c = cBuffer.Get<float>();
    auto results = ys.ReinterpretCast<float>();
    auto multiply = [&] { Mmad(c, a, b, MmadParams(side, side, side, 0, false, true)); };
    auto store = [&] { Fixpipe(results, c, FixpipeParamsV220(side, side, side, side, false)); };
"""

TO_L1 = "for (uint32_t i = 0; i < 1280; ++i) DataCopy(l1, xs[0][i * large], large);"
# On the board each core has 320 MiB of its own. One tensor that the cache does not keep stands for those.
ALL_TO_L1 = "xs[0].SetL2CacheHint(CacheMode::CACHE_MODE_DISABLE);" + TO_L1
TO_L0A = "for (uint32_t i = 0; i < 1280 * 16; ++i) LoadData(a, l1, LoadData2DParams(0, 32, 1, 0, 0, false, 0));"
FROM_L0C = "for (uint32_t i = 0; i < 1280; ++i) store();"

# Each stage waits for the one before it, and for the one after it to give its buffer back.
CUBE_LOOP = """
    auto order = [](pipe_t first, pipe_t second) { set_flag(first, second, 0); wait_flag(first, second, 0); };
    for (uint32_t i = 0; i < 960; ++i) {
        DataCopy(l1, xs[0], Nd2NzParams(1, side, side, 0, side, side, 1, 0));
        DataCopy(l1[square], xs[0][square], Nd2NzParams(1, side, side, 0, side, side, 1, 0));
        order(PIPE_MTE2, PIPE_MTE1);
        LoadData(a, l1, LoadData2DParams(0, 64, 1, 0, 0, false, 0));
        LoadData(b, l1[square], LoadData2DParams(0, 64, 1, 0, 0, false, 0));
        order(PIPE_MTE1, PIPE_MTE2); order(PIPE_MTE1, PIPE_M);
        multiply();
        order(PIPE_M, PIPE_MTE1); order(PIPE_M, PIPE_FIX);
        store();
        order(PIPE_FIX, PIPE_M);
    }
"""


def modelled_time(bench, described, board):
    soc, l2 = BOARDS[board]
    # Several of these kernels only move data, in no order.
    outcome = bench.run(described, flags=["--target", "tmmodel", "--no-checks", "-soc", soc, "--l2", l2])
    assert outcome.status == 0, outcome.log
    return outcome.cases[0]["time_us"]


@dataclass
class MatmulPair:
    name: str
    published: float
    split: tuple[int, int]
    board: str = "D"

    def modelled(self, folder):
        bench = Workbench(folder)
        return modelled_time(bench, write_matmul(bench, 8192, self.split, loads_ahead=False), self.board)


@dataclass
class Pair:
    board: str
    name: str
    published: float
    body: str
    elements: int = 256
    cores: int = 1
    inputs: int = 1
    writes_all: bool = True

    def modelled(self, folder):
        names = [f"x{number}" for number in range(self.inputs)]
        bench = Workbench(folder)
        bench.host("".join(f'Input("{name}");' for name in names) + 'Output("y");')
        inputs = f"constexpr int inputCount = {self.inputs}; GM_ADDR inputs[] = {{{', '.join(names)}}};"
        bench.kernel(self.body, parameters=" ".join([*names, "y"]), setup=inputs + SETUP, ordered=False)
        described = case(dtype="float16", shape=[self.elements if self.writes_all else 16], cores=self.cores)
        described["oplab"] = {"zero_outputs": True}
        described["input_desc"] = [tensor(name, "float16", [self.elements]) for name in names]
        return modelled_time(bench, described, self.board)


def elementwise(tile, buffers, bypasses=False):
    return f"constexpr uint32_t tile = {tile}, buffers = {buffers}, bypassesL2 = {int(bypasses)};" + ELEMENTWISE


def pairs():
    for name, published in (("Add", 168.56), ("Mul", 174.18), ("Max", 157.52)):
        yield Pair("V", f"10,000 x {name} of 256", published, VECTOR_LOOP.replace("OPERATION", name))
    yield Pair("V", "320 MiB in and out", 3871.74, IN_AND_OUT, 1280 * 2**17)
    yield Pair("V", "320 MiB to L1", 2382.05, CUBE_SETUP + TO_L1, 1280 * 2**17, writes_all=False)
    yield Pair("V", "the same on 20 cores", 4355.87, CUBE_SETUP + ALL_TO_L1, 1280 * 2**17, 20, writes_all=False)
    yield Pair("V", "320 MiB from L1 to L0A", 742.48, CUBE_SETUP + TO_L0A)
    yield Pair("V", "1,280 tiles from L0C", 588.05, CUBE_SETUP + FROM_L0C, 2**15)
    yield Pair("V", "960 x load, Mmad and store", 775.76, CUBE_SETUP + CUBE_LOOP, 2**15)
    yield MatmulPair("Matmul of 8192, one core", 249467.08, (1, 1))
    yield MatmulPair("Matmul of 8192, 24 cores", 12283.84, (4, 6))
    for name, published, cores, body in (
        ("one core", 6909.6, 1, elementwise(4096, 1)),
        ("all cores", 306.58, 48, elementwise(4096, 1)),
        ("larger copies", 268.5, 48, elementwise(16384, 1)),
        ("double buffer", 264.02, 48, elementwise(16384, 2)),
        ("L2 bypass", 187.68, 48, elementwise(16384, 2, True)),
        ("no bank conflict", 184.52, 48, elementwise(16256, 2, True)),
    ):
        yield Pair("D", f"Add of 64M, {name}", published, body, 8192**2, cores, inputs=2)
    for rows, columns, published in ((1, 64, 564.84), (64, 64, 233.54), (64, 1024, 215.82)):
        body = f"constexpr uint16_t rows = {rows}, columns = {columns};" + LOAD_TILES
        yield Pair("D", f"load 144M in tiles of {rows}x{columns}", published, body, 12288**2, 48, writes_all=False)
    for name, inputs, times in (
        ("sum of four", 4, (2.58, 3.08, 3.68, 4.74, 7.18, 11.98, 21.49)),
        ("Relu", 1, (1.94, 2.16, 2.46, 2.96, 3.96, 5.86, 9.48)),
    ):
        for power, published in enumerate(times):
            yield Pair(
                "B", f"{name}, {2**power} x 98,304", published, elementwise(8192, 2), 98304 << power, 20, inputs
            )


def main():
    errors = {board: [] for board in BOARDS}
    for pair in pairs():
        if re.search("|".join(sys.argv[1:]), f"{pair.board} {pair.name}"):
            with tempfile.TemporaryDirectory() as folder:
                modelled = pair.modelled(Path(folder))
            error = modelled / pair.published - 1
            errors[pair.board].append(abs(error))
            print(
                f"{pair.board} {pair.name:36} {modelled:9.2f} / {pair.published:8.2f} us  {error:+6.1%}", flush=True
            )
    errors["all"] = [error for board in BOARDS for error in errors[board]]
    for name, values in errors.items():
        if values:
            print(f"{name}: {len(values)} pairs, median {statistics.median(values):.1%}, worst {max(values):.1%}")
    return statistics.median(errors["all"]) <= TARGET


if __name__ == "__main__":
    sys.exit(0 if main() else 1)
