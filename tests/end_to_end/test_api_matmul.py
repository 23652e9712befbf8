"""The Matmul library with the host's tiling classes, against NumPy."""

import numpy as np
import pytest
from api_calls import BARRIER, Call, bfloat16_bits, check, host_with_libraries, in_strips, whole

INCLUDE = '#include "lib/matmul_intf.h"\n'
HOST_TYPES = {"half": "FLOAT16", "float": "FLOAT", "bfloat16_t": "BF16", "int8_t": "INT8", "int32_t": "INT32"}
# Neither the result nor the depth is a whole number of tiles or fractals.
M, N, K = 70, 88, 100
BASE = 32


class Product:
    """A Matmul object and its tiling. An operand is "position format type", then "T" if it may be transposed."""

    def __init__(self, name, a="GM ND half", b="GM ND half", c="GM ND float", bias="", shape=(M, N, K), **options):
        self.name, self.shape, self.has_bias = name, shape, bool(bias)
        self.operands = {"A": a.split(), "B": b.split(), "C": c.split(), "Bias": (bias or c).split()}
        self.tiler = options.get("tiler", "MatmulApiTiling")
        self.settings = options.get("settings", f"t.SetFixSplit({BASE}, {BASE}, -1);")
        self.config = options.get("config", "CFG_NORM")

    def host_code(self):
        types = "".join(
            f"t.Set{role}Type(TPosition::{position}, matmul_tiling::CubeFormat::{layout}, "
            f"matmul_tiling::DataType::DT_{HOST_TYPES[element]}{', true' * len(transposed)});"
            for role, (position, layout, element, *transposed) in self.operands.items()
            if role != "Bias" or self.has_bias
        )
        return f"""{{
            using namespace matmul_tiling;
            {self.tiler} t(platform); {types}
            t.SetShape{self.shape}; t.SetOrgShape{self.shape}; t.EnableBias({int(self.has_bias)});
            t.SetBufferSpace(-1, -1, -1); {self.settings}
            if (t.GetTiling(tiling.{self.name}) == -1) return ge::GRAPH_FAILED;
        }}"""

    def declaration(self):
        types = [
            f"MatmulType<TPosition::{position}, CubeFormat::{layout}, {element}{', true' * len(transposed)}>"
            for position, layout, element, *transposed in self.operands.values()
        ]
        return f"matmul::Matmul<{', '.join(types)}, {self.config}> {self.name};"


def check_products(bench, products, calls, setup="", before=INCLUDE, **options):
    fields = "".join(f"TILING_DATA_FIELD_DEF_STRUCT(TCubeTiling, {product.name});" for product in products)
    host_with_libraries(bench, fields, "".join(product.host_code() for product in products))
    objects = ", ".join(f"{product.name}, &data.{product.name}" for product in products)
    declarations = "\n".join(product.declaration() for product in products)
    registration = f"TPipe pipe; {declarations} REGIST_MATMUL_OBJ(&pipe, GetSysWorkSpacePtr(), {objects});"
    check(bench, calls, registration + setup, before, **options)


def factors(dtype=np.float16, shape=(M, N, K)):
    m, n, k = shape
    a, b = whole(dtype, (m, k)), whole(dtype, (k, n), seed=1)
    wide = np.int32 if dtype == np.int8 else np.float32
    return a, b, a.astype(wide) @ b.astype(wide)


def operands(name, transposes=("false", "false")):
    return f"{name}.SetTensorA(gmA, {transposes[0]}); {name}.SetTensorB(gmB, {transposes[1]});"


def all_at_once(name, settings="", transposes=("false", "false")):
    return f"{operands(name, transposes)} {settings} {name}.IterateAll(gm); {name}.End(); {BARRIER}"


def tiles(matrix, rows_first=True):
    corners = [(row, column) for column in range(0, matrix.shape[1], BASE) for row in range(0, len(matrix), BASE)]
    return [
        matrix[row : row + BASE, column : column + BASE]
        for row, column in (corners if rows_first else sorted(corners))
    ]


ONE_VECTOR_CORE = "if (GetBlockIdx() != 0) return;"


def shape_calls():
    a, b, c = factors()
    given, bias = {"gmA": a, "gmB": b}, whole(np.float32, N, -99, 99)
    yield Call(all_at_once("plain"), given, gm=c)
    yield Call(f"{operands('plain')} while (plain.Iterate()) plain.GetTensorC(gm); plain.End()", given, gm=c)
    yield Call(all_at_once("biased", "biased.SetBias(gmBias);"), {**given, "gmBias": bias}, gm=c + bias)
    for name in ("DisableBias", "ClearBias"):
        yield Call(
            all_at_once("biased", f"biased.SetBias(gmBias); biased.{name}();"), {**given, "gmBias": bias}, gm=c
        )
    for flags in [("true", "false"), ("false", "true"), ("true", "true")]:
        stored = {name: given[name].T if flag == "true" else given[name] for name, flag in zip(given, flags)}
        yield Call(all_at_once("turned", transposes=flags), stored, gm=c)

    corner = np.zeros_like(c)
    corner[:33, :17] = a[:33, :45].astype(np.float32) @ b[:45, :17]
    yield Call(all_at_once("plain", "plain.SetTail(33, 17, 45);"), given, gm=corner)
    yield Call(all_at_once("plain", f"plain.SetSingleShape({M}, {N}, {K}); plain.SetTail(5);"), given, gm=c[:5])
    # The same corner, from matrices with other pitches.
    pitches = f"plain.SetOrgShape({M}, 24, 50, 45, 40); plain.SetSingleShape(33, 17, 45);"
    restore = f"plain.SetOrgShape({M}, {N}, {K}); plain.SetSingleShape({M}, {N}, {K})"
    yield Call(pitches + all_at_once("plain") + restore, {"gmA": a[:, :50], "gmB": b[:, :24]}, gm=corner[:, :40])


def atomic_calls():
    a, b, c = factors()
    other = whole(np.float16, (M, K), seed=5)
    for mode, function in enumerate([np.add, np.maximum, np.minimum], 1):
        code = f"""{all_at_once("plain")} plain.SetTensorA(gmOther); plain.SetTensorB(gmB);
            plain.IterateAll(gm, {mode}); plain.End(); {BARRIER}"""
        yield Call(code, {"gmA": a, "gmB": b, "gmOther": other}, gm=function(c, other.astype(np.float32) @ b))


@pytest.mark.parametrize("soc", ["Ascend910B3", "Ascend310P3"])
def test_transposes_bias_tails_and_atomics(bench, soc):
    products = [
        Product("plain"),
        Product("biased", bias="GM ND float", settings="", config="CFG_MDL"),
        Product("turned", "GM ND half T", "GM ND half T"),
    ]
    calls = [*shape_calls(), *(atomic_calls() if soc == "Ascend910B3" else [])]
    check_products(bench, products, calls, ONE_VECTOR_CORE, soc=soc)


def test_formats_and_types_on_the_cube_core_alone(bench):
    aligned = (48, 64, 96)
    products = [
        Product("strips", "GM NZ half T", "GM NZ half T", "GM NZ float", shape=aligned),
        Product("byteStrips", "GM NZ int8_t", "GM NZ int8_t", "GM ND int32_t", shape=aligned),
        Product("bytes", "GM ND int8_t", "GM ND int8_t", "GM ND int32_t", "GM ND int32_t"),
        Product(
            "scaled",
            "GM ND int8_t",
            "GM ND int8_t",
            "GM ND half",
            settings="t.SetDequantType(DequantType::SCALAR);",
        ),
        Product("narrow", c="GM ND half", bias="GM ND half", config="tuned"),
        Product("brain", "GM ND bfloat16_t", "GM ND bfloat16_t"),
        Product("single", "GM ND float", "GM ND float"),
        Product("partial", shape=(BASE, BASE, K)),
    ]
    a, b, c = factors(shape=aligned)
    calls = [
        Call(all_at_once("strips"), {"gmA": in_strips(a, 16), "gmB": in_strips(b, 16)}, gm=in_strips(c, 16)),
        Call(
            all_at_once("strips", transposes=("true", "true")),
            {"gmA": in_strips(a.T, 16), "gmB": in_strips(b.T, 16)},
            gm=in_strips(c, 16),
        ),
    ]
    a, b, c = factors(np.int8, aligned)
    calls.append(Call(all_at_once("byteStrips"), {"gmA": in_strips(a, 32), "gmB": in_strips(b, 32)}, gm=c))

    a, b, c = factors(np.int8)
    bias, scale = whole(np.int32, N, -999, 999), int(np.float32(0.375).view(np.uint32)) | 1 << 46
    calls += [
        Call(all_at_once("bytes", "bytes.SetBias(gmBias);"), {"gmA": a, "gmB": b, "gmBias": bias}, gm=c + bias),
        Call(
            all_at_once("scaled", f"scaled.SetQuantScalar({scale});"),
            {"gmA": a, "gmB": b},
            gm=np.float16(c * 0.375),
        ),
    ]

    # Partial sums that were rounded to half would lose these units.
    a, b, c = factors()
    bias = whole(np.float16, N)
    code = all_at_once("narrow", "narrow.SetBias(gmBias);")
    calls.append(Call(code, {"gmA": a * 11, "gmB": b, "gmBias": bias}, gm=np.float16(c * 11 + bias)))
    code = """brain.SetTensorA(gmA.ReinterpretCast<bfloat16_t>());
        brain.SetTensorB(gmB.ReinterpretCast<bfloat16_t>()); brain.IterateAll(gm); brain.End()"""
    calls.append(Call(code, {"gmA": bfloat16_bits(a), "gmB": bfloat16_bits(b)}, gm=c))

    # HF32 keeps 11 bits of the fraction, so this lies halfway between two of its numbers.
    tied = {"gmA": np.full((M, K), 1 + 2**-12, np.float32), "gmB": np.eye(K, N, dtype=np.float32)}
    for settings, value in [("true, 0", 1), ("true, 1", 1 + 2**-11), ("false", 1 + 2**-12)]:
        calls.append(
            Call(all_at_once("single", f"single.SetHF32({settings});"), tied, gm=np.full((M, N), value, np.float32))
        )

    a, b, c = factors(shape=(BASE, BASE, K))
    code = f"{operands('partial')} partial.Iterate(); {operands('partial')} partial.Iterate(true);"
    calls.append(Call(code + "partial.GetTensorC(gm); partial.End()", {"gmA": a, "gmB": b}, gm=c * 2))
    before = f"#define ASCENDC_CUBE_ONLY\n{INCLUDE}constexpr MatmulConfig tuned = GetMDLConfig(false, false);"
    check_products(bench, products, calls, before=before)


def test_tiles_pass_through_the_unified_buffer(bench):
    shape = (96, 64, K)
    split = f"t.SetFixSplit({BASE}, {BASE}, -1); t.SetTraverse(MatrixTraverse::FIRST%s);"
    products = [
        Product("down", c="VECIN ND float", shape=shape, settings=split % "M"),
        Product("across", c="VECIN ND float", shape=shape, settings=split % "N"),
        Product("fromLocal", a="VECOUT ND half", shape=(BASE, N, 64)),
        Product("later", shape=shape),
    ]
    setup = f"""{ONE_VECTOR_CORE} TQue<TPosition::VECIN, 1> queue; TBuf<TPosition::VECOUT> buffer;
        pipe.InitBuffer(queue, 1, {96 * 64 * 4}); pipe.InitBuffer(buffer, 4096);"""

    def relu_to(offset, count, fetch):
        return f"""auto tile = queue.AllocTensor<float>(); {fetch}; queue.EnQue(tile); tile = queue.DeQue<float>();
            Relu(tile, tile, {count}); {BARRIER} DataCopy(gm[{offset}], tile, {count}); {BARRIER}
            queue.FreeTensor(tile);"""

    a, b, c = factors(shape=shape)
    given, positive, size = {"gmA": a, "gmB": b}, np.maximum(c, 0), BASE * BASE
    calls = []
    for name in ("down", "across"):
        body = relu_to(f"i * {size}", size, f"{name}.GetTensorC<true>(tile, false, true)")
        code = f"{operands(name)} for (int i = 0; {name}.Iterate<true>(); ++i) {{ {body} }} {name}.End()"
        calls.append(Call(code, given, gm=np.array(tiles(positive, name == "down"))))
    body = relu_to(f"i * {size}", size, "down.GetTensorC<false>(tile, false, true)")
    code = f"""down.SetWorkspace(global<float>(workspace)); {operands("down")} down.Iterate<false>();
        for (int i = 0; i < 6; ++i) {{ {body} }} down.End()"""
    calls.append(Call(code, given, gm=np.array(tiles(positive))))
    calls.append(
        Call(f"{operands('down')} {relu_to(0, c.size, 'down.IterateAll(tile)')} down.End()", given, gm=positive)
    )

    code = f"""{operands("later")} later.IterateAll<false>(gmC, 0, false, true); later.WaitIterateAll();
        {relu_to(0, c.size, f"DataCopy(tile, gmC, {c.size})")} later.End()"""
    calls.append(Call(code, given, gmC=c, gm=positive))

    a, b, c = factors(shape=(BASE, N, 64))
    code = f"""auto local = buffer.Get<half>(); DataCopy(local, gmA, {a.size}); {BARRIER}
        Abs(local, local, {a.size}); {BARRIER}
        fromLocal.SetTensorA(local); fromLocal.SetTensorB(gmB); fromLocal.IterateAll(gm); fromLocal.End()"""
    calls.append(Call(code, {"gmA": a, "gmB": b}, gm=abs(a).astype(np.float32) @ b))
    check_products(bench, products, calls, setup)


def test_a_multi_core_tiling_covers_the_product(bench):
    shape = m, n, k = 200, 150, 70
    product = Product(
        "shared", bias="GM ND float", shape=shape, tiler="MultiCoreMatmulTiling", settings="t.SetDim(6);"
    )
    code = f"""const TCubeTiling &t = data.shared;
        const int down = DivCeil(t.M, t.singleCoreM), across = DivCeil(t.N, t.singleCoreN);
        assert(t.usedCoreNum > 1 && t.usedCoreNum <= 6 && down * across == t.usedCoreNum && t.singleCoreK == {k});
        if (GetBlockIdx() >= t.usedCoreNum) return;
        const int row = GetBlockIdx() % down * t.singleCoreM, column = GetBlockIdx() / down * t.singleCoreN;
        shared.SetTensorA(gmA[row * {k}]); shared.SetTensorB(gmB[column]); shared.SetBias(gmBias[column]);
        shared.SetTail(min(t.singleCoreM, {m} - row), min(t.singleCoreN, {n} - column));
        shared.IterateAll(gm[row * {n} + column]); shared.End()"""
    a, b, c = factors(shape=shape)
    bias = whole(np.float32, n)
    check_products(bench, [product], [Call(code, {"gmA": a, "gmB": b, "gmBias": bias}, gm=c + bias)], cores=3)
