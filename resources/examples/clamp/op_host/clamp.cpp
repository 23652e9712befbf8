#include "clamp_tiling.h"

#include "register/op_def_registry.h"
#include "register/op_impl_registry.h"
#include "tiling/platform/platform_ascendc.h"

#include <algorithm>

namespace optiling {

struct ClampCompileInfo
{
    uint64_t cores = 0;
    uint64_t unifiedBufferBytes = 0;
};

static ge::graphStatus readPlatform(gert::TilingParseContext *context)
{
    const platform_ascendc::PlatformAscendC platform(context->GetPlatformInfo());
    auto *info = context->GetCompiledInfo<ClampCompileInfo>();
    info->cores = platform.GetCoreNumAiv();
    platform.GetCoreMemSize(platform_ascendc::CoreMemType::UB, info->unifiedBufferBytes);
    return ge::GRAPH_SUCCESS;
}

// The cores take tiles in turn. Only the very last tile can be short.
static ge::graphStatus chooseTiles(gert::TilingContext *context)
{
    // Two input buffers, two output buffers and one for bfloat16's detour through float.
    constexpr uint64_t bufferBytesPerElement = 5 * sizeof(float);
    constexpr uint64_t tileUnit = 256;

    const auto *info = context->GetCompileInfo<ClampCompileInfo>();
    const uint64_t totalLength = context->GetInputShape(0)->GetStorageShape().GetShapeSize();
    const uint64_t tileLength = info->unifiedBufferBytes / bufferBytesPerElement / tileUnit * tileUnit;

    ClampTilingData tiling;
    tiling.set_totalLength(totalLength);
    tiling.set_tileLength(tileLength);
    tiling.set_lowest(*context->GetAttrs()->GetFloat(0));
    tiling.set_highest(*context->GetAttrs()->GetFloat(1));
    if (tiling.get_lowest() > tiling.get_highest())
        return ge::GRAPH_FAILED;
    tiling.SaveToBuffer(context->GetRawTilingData()->GetData(), context->GetRawTilingData()->GetCapacity());
    context->GetRawTilingData()->SetDataSize(tiling.GetDataSize());
    return context->SetBlockDim(std::min(info->cores, (totalLength + tileLength - 1) / tileLength));
}

IMPL_OP_OPTILING(Clamp).Tiling(chooseTiles).TilingParse<ClampCompileInfo>(readPlatform);

} // namespace optiling

namespace ops {

class Clamp : public OpDef
{
public:
    explicit Clamp(const char *name) : OpDef(name)
    {
        const std::vector<ge::DataType> types = {ge::DT_FLOAT16, ge::DT_BF16, ge::DT_FLOAT, ge::DT_INT32};
        const std::vector<ge::Format> formats(types.size(), ge::FORMAT_ND);
        Input("x").ParamType(REQUIRED).DataType(types).Format(formats);
        Output("y").ParamType(REQUIRED).DataType(types).Format(formats);
        Attr("lowest").AttrType(OPTIONAL).Float(0);
        Attr("highest").AttrType(OPTIONAL).Float(6);
        AICore().AddConfig("ascend910b").AddConfig("ascend310b");
    }
};

OP_ADD(Clamp);

} // namespace ops
