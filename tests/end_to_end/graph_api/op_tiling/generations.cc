#include "register/op_tiling_registry.h"

namespace optiling {

struct Cores : CompileInfoBase
{
    int count = 0;
};

static bool tile(const ge::Operator &op, int cores, utils::OpRunInfo &info)
{
    info.SetBlockDim(cores);
    info.AddWorkspace(64);
    info.AddTilingData(op.GetInputDesc(0).GetShape().GetShapeSize());
    return true;
}

static bool tileSecond(const ge::Operator &op, const utils::OpCompileInfo &compiled, utils::OpRunInfo &info)
{
    return tile(op, std::stoi(compiled.GetValue().GetString()), info);
}

static void *parseThird(const ge::Operator &, const ge::AscendString &text)
{
    return new int(std::stoi(text.GetString()));
}

static bool tileThird(const ge::Operator &op, const void *cores, utils::OpRunInfo &info)
{
    return tile(op, *static_cast<const int *>(cores), info);
}

static CompileInfoPtr parseFourth(const ge::Operator &, const ge::AscendString &text)
{
    const auto cores = std::make_shared<Cores>();
    cores->count = std::stoi(text.GetString());
    return cores;
}

static bool tileFourth(const ge::Operator &op, const CompileInfoPtr cores, utils::OpRunInfo &info)
{
    return tile(op, std::dynamic_pointer_cast<Cores>(cores)->count, info);
}

REGISTER_OP_TILING_V2(Second, tileSecond);
REGISTER_OP_TILING_V3(Third, tileThird, parseThird);
REGISTER_OP_TILING_V4(Fourth, tileFourth, parseFourth);

} // namespace optiling
