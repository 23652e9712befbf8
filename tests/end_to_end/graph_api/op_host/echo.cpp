#include "register/op_def_registry.h"
#include "register/tilingdata_base.h"
#include "tiling/platform/platform_ascendc.h"

namespace {

struct Compiled
{
    uint64_t ubBytes;
};

// clang-format off
BEGIN_TILING_DATA_DEF(OneNumber)
    TILING_DATA_FIELD_DEF(int64_t, number);
END_TILING_DATA_DEF;
// clang-format on

// Puts what it is given into the data.
ge::graphStatus echo(gert::TilingContext *context)
{
    const gert::RuntimeAttrs &attrs = *context->GetAttrs();
    const gert::Tensor *sizes = context->GetOptionalInputTensor(1);
    const int64_t numbers[] = {context->GetInputShape(0)->GetOriginShape().GetShapeSize(),
                               sizes != nullptr ? sizes->GetData<int32_t>()[1] : -1,
                               static_cast<int64_t>(context->GetIrInputInstanceInfo(2)->GetInstanceNum()),
                               static_cast<int64_t>(*attrs.GetFloat(0) * 10),
                               attrs.GetListInt(1)->GetData()[0],
                               attrs.GetStr(2)[0]};
    context->GetRawTilingData()->Append(numbers, std::size(numbers));
    context->GetWorkspaceSizes(2)[1] = 512;
    return context->SetBlockDim(platform_ascendc::PlatformAscendC(context->GetPlatformInfo()).GetCoreNumAiv());
}

ge::graphStatus parse(gert::TilingParseContext *context)
{
    context->GetPlatformInfo()->GetLocalMemSize(fe::LocalMemType::UB,
                                                context->GetCompiledInfo<Compiled>()->ubBytes);
    return ge::GRAPH_SUCCESS;
}

// The attribute is the capacity that SaveToBuffer is told of.
ge::graphStatus keyFromCompileInfo(gert::TilingContext *context)
{
    OneNumber().SaveToBuffer(context->GetRawTilingData()->GetData(), *context->GetAttrs()->GetInt(0));
    return context->SetTilingKey(context->GetCompileInfo<Compiled>()->ubBytes);
}

struct Echo : ops::OpDef
{
    explicit Echo(const char *name) : OpDef(name)
    {
        Input("x");
        Input("sizes").ParamType(ops::OPTIONAL).ValueDepend(ops::REQUIRED);
        Input("extra").ParamType(ops::DYNAMIC);
        Output("y");
        Attr("scale").Float();
        Attr("axes").AttrType(ops::OPTIONAL).ListInt({7});
        Attr("mode").AttrType(ops::OPTIONAL).String("a");
        AICore().SetTiling(echo).AddConfig("ascend310p");
    }
};

OP_ADD(Echo);
IMPL_OP_OPTILING(Parsed).Tiling(keyFromCompileInfo).TilingParse<Compiled>(parse);

} // namespace
