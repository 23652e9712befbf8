#include "add_custom_tiling.h"

#include "register/op_def_registry.h"
#include "tiling/platform/platform_ascendc.h"

namespace optiling {

constexpr uint64_t blockBytes = 32;
constexpr uint64_t tileBytes = 16384;

static uint64_t divideUp(uint64_t value, uint64_t divisor)
{
    return (value + divisor - 1) / divisor;
}

// Every core gets the same whole number of 32-byte blocks, except the last, which gets what is left.
static ge::graphStatus splitOverCores(gert::TilingContext *context)
{
    const gert::Shape &shape = context->GetInputShape(0)->GetStorageShape();
    if (shape != context->GetInputShape(1)->GetStorageShape())
        return ge::GRAPH_FAILED;

    const platform_ascendc::PlatformAscendC platform(context->GetPlatformInfo());
    const uint64_t elementBytes = ge::GetSizeByDataType(context->GetInputDesc(0)->GetDataType());
    const uint64_t totalLength = shape.GetShapeSize();
    const uint64_t blocks = divideUp(totalLength * elementBytes, blockBytes);
    const uint64_t coreLength = divideUp(blocks, platform.GetCoreNumAiv()) * blockBytes / elementBytes;

    AddCustomTilingData tiling;
    tiling.set_totalLength(totalLength);
    tiling.set_coreLength(coreLength);
    tiling.set_tileLength(tileBytes / elementBytes);
    tiling.SaveToBuffer(context->GetRawTilingData()->GetData(), context->GetRawTilingData()->GetCapacity());
    context->GetRawTilingData()->SetDataSize(tiling.GetDataSize());
    return context->SetBlockDim(divideUp(totalLength, coreLength));
}

} // namespace optiling

namespace ops {

static ge::graphStatus inferShape(gert::InferShapeContext *context)
{
    *context->GetOutputShape(0) = *context->GetInputShape(0);
    return ge::GRAPH_SUCCESS;
}

class AddCustom : public OpDef
{
public:
    explicit AddCustom(const char *name) : OpDef(name)
    {
        const std::vector<ge::DataType> types = {ge::DT_FLOAT16, ge::DT_FLOAT};
        const std::vector<ge::Format> formats = {ge::FORMAT_ND, ge::FORMAT_ND};
        Input("x").ParamType(REQUIRED).DataType(types).Format(formats);
        Input("y").ParamType(REQUIRED).DataType(types).Format(formats);
        Output("z").ParamType(REQUIRED).DataType(types).Format(formats);
        SetInferShape(inferShape);
        AICore().SetTiling(optiling::splitOverCores).AddConfig("ascend910b");
    }
};

OP_ADD(AddCustom);

} // namespace ops
