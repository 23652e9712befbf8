#include "register/op_def_registry.h"
#include "register/tilingdata_base.h"

namespace optiling {

// clang-format off
BEGIN_TILING_DATA_DEF(NegateTilingData)
    TILING_DATA_FIELD_DEF(uint32_t, length);
END_TILING_DATA_DEF;
// clang-format on

REGISTER_TILING_DATA_CLASS(Negate, NegateTilingData)

static ge::graphStatus useOneCore(gert::TilingContext *context)
{
    NegateTilingData tiling;
    tiling.set_length(context->GetInputTensor(0)->GetShapeSize());
    gert::TilingData *raw = context->GetRawTilingData();
    tiling.SaveToBuffer(raw->GetData(), raw->GetCapacity());
    raw->SetDataSize(tiling.GetDataSize());
    return context->SetBlockDim(1);
}

} // namespace optiling

namespace ops {

class Negate : public OpDef
{
public:
    explicit Negate(const char *name) : OpDef(name)
    {
        Input("x").ParamType(REQUIRED).DataType({ge::DT_FLOAT16}).Format({ge::FORMAT_ND});
        Output("y").ParamType(REQUIRED).DataType({ge::DT_FLOAT16}).Format({ge::FORMAT_ND});
        AICore().SetTiling(optiling::useOneCore).AddConfig("ascend910b");
    }
};

OP_ADD(Negate);

} // namespace ops
