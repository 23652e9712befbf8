"""A float16 Matmul of two squares, the second transposed, with base tiles of 128 x 256 x 64."""

from workbench import case, tensor

TILING = """
    using namespace matmul_tiling;
    platform_ascendc::PlatformAscendC platform(context->GetPlatformInfo());
    context->GetWorkspaceSizes(1)[0] = platform.GetLibApiWorkSpaceSize();
    MultiCoreMatmulTiling tiler(platform);
    tiler.SetAType(TPosition::GM, CubeFormat::ND, DataType::DT_FLOAT16);
    tiler.SetBType(TPosition::GM, CubeFormat::ND, DataType::DT_FLOAT16, true);
    tiler.SetCType(TPosition::GM, CubeFormat::ND, DataType::DT_FLOAT16);
    tiler.SetShape(side, side, side); tiler.SetOrgShape(side, side, side);
    tiler.SetDim(context->GetBlockDim()); tiler.SetSingleShape(rows, columns, side);
    tiler.SetFixSplit(128, 256, 64);
    if (tiler.GetTiling(tiling.cube) == -1) return ge::GRAPH_FAILED;
    if (!loadsAhead) {
        tiling.cube.set_stepKa(1); tiling.cube.set_stepKb(1);
        tiling.cube.set_depthA1(1); tiling.cube.set_depthB1(1);
    }
"""

KERNEL = """
    KERNEL_TASK_TYPE_DEFAULT(KERNEL_TYPE_AIC_ONLY);
    GlobalTensor<half> left, right, product;
    left.SetGlobalBuffer((half *)a); right.SetGlobalBuffer((half *)b); product.SetGlobalBuffer((half *)y);
    using Plain = MatmulType<TPosition::GM, CubeFormat::ND, half>;
    matmul::MatmulImpl<Plain, MatmulType<TPosition::GM, CubeFormat::ND, half, true>, Plain> matmul;
    TPipe pipe;
    matmul.Init(&data.cube, &pipe);
    const uint32_t down = side / rows, row = GetBlockIdx() % down * rows, column = GetBlockIdx() / down * columns;
    matmul.SetTail(rows, min(columns, side - column));
    matmul.SetTensorA(left[row * side]); matmul.SetTensorB(right[column * side], true);
    matmul.IterateAll(product[row * side + column]);
    matmul.End();
"""


def write_matmul(bench, side, split, loads_ahead=True):
    """Returns its case. `split` is how many cores share the rows, and the columns."""
    down, across = split
    sizes = f"constexpr uint32_t side = {side}, rows = {side // down}, columns = {-(-side // across // 16) * 16};"
    bench.host(
        'Input("a"); Input("b"); Output("y");',
        f"{sizes} constexpr bool loadsAhead = {int(loads_ahead)}; {TILING}",
        "TILING_DATA_FIELD_DEF_STRUCT(TCubeTiling, cube);",
    )
    bench.write(
        "op_host/probe.cpp", '#include "tiling/tiling_api.h"\n' + (bench.root / "op_host/probe.cpp").read_text()
    )
    bench.kernel(KERNEL, '#include "lib/matmul_intf.h"', parameters="a b y", setup=sizes)
    bench.reference("a['value'].astype(np.float32) @ b['value'].astype(np.float32).T", "a, b")
    inputs = [tensor(name, "float16", [side, side], value_range=[0, 1]) for name in "ab"]
    return case(dtype="float16", shape=[side, side], cores=down * across, input_desc=inputs)
