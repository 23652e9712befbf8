#include "register/op_def_registry.h"
#include "register/tilingdata_base.h"

namespace optiling {

// clang-format off
BEGIN_TILING_DATA_DEF(SumOfSquaresTilingData)
    TILING_DATA_FIELD_DEF(uint32_t, rows);
    TILING_DATA_FIELD_DEF(uint32_t, columns);
END_TILING_DATA_DEF;
// clang-format on

REGISTER_TILING_DATA_CLASS(SumOfSquares, SumOfSquaresTilingData)

// One core takes a whole row at a time, so a row must be whole blocks, and fit.
static ge::graphStatus tileByRows(gert::TilingContext *context)
{
    constexpr int64_t halvesPerBlock = 16;
    constexpr int64_t mostColumns = 8192;
    const gert::Shape &shape = context->GetInputShape(0)->GetStorageShape();
    if (shape.GetDimNum() != 2 || shape.GetDim(1) % halvesPerBlock != 0 || shape.GetDim(1) > mostColumns)
        return ge::GRAPH_FAILED;

    SumOfSquaresTilingData tiling;
    tiling.set_rows(shape.GetDim(0));
    tiling.set_columns(shape.GetDim(1));
    tiling.SaveToBuffer(context->GetRawTilingData()->GetData(), context->GetRawTilingData()->GetCapacity());
    context->GetRawTilingData()->SetDataSize(tiling.GetDataSize());
    return context->SetBlockDim(1);
}

} // namespace optiling

namespace ops {

class SumOfSquares : public OpDef
{
public:
    explicit SumOfSquares(const char *name) : OpDef(name)
    {
        Input("x").ParamType(REQUIRED).DataType({ge::DT_FLOAT16}).Format({ge::FORMAT_ND});
        Output("y").ParamType(REQUIRED).DataType({ge::DT_FLOAT}).Format({ge::FORMAT_ND});
        AICore().SetTiling(optiling::tileByRows).AddConfig("ascend910b").AddConfig("ascend910");
    }
};

OP_ADD(SumOfSquares);

} // namespace ops
