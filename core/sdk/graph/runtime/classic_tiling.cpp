#include <oplab/graph/classic_tiling.h>

namespace optiling {
namespace {

OpTilingFuncInfo &entryOf(const std::string &type)
{
    OpTilingFuncInfo &entry = OpTilingFuncRegistry::RegisteredOpFuncInfo()[type];
    entry.op_type_ = type;
    return entry;
}

} // namespace

std::size_t ByteBufferGetAll(ByteBuffer &buffer, char *destination, std::size_t capacity)
{
    return static_cast<std::size_t>(buffer.rdbuf()->sgetn(destination, static_cast<std::streamsize>(capacity)));
}

utils::OpRunInfo::OpRunInfo(std::uint32_t blockDim, bool clearAtomic, std::uint64_t key)
{
    SetBlockDim(blockDim);
    SetClearAtomic(clearAtomic);
    SetTilingKey(key);
    SetTilingCond(-1);
}

utils::OpRunInfo &utils::OpRunInfo::operator=(const OpRunInfo &other)
{
    SetBlockDim(other.GetBlockDim());
    SetClearAtomic(other.GetClearAtomic());
    SetTilingKey(other.GetTilingKey());
    SetTilingCond(other.GetTilingCond());
    SetWorkspaces(other.GetAllWorkspaces());
    InternelSetTiling(other.GetAllTilingData());
    return *this;
}

ge::graphStatus utils::OpRunInfo::GetWorkspace(std::size_t index, std::int64_t &bytes) const
{
    if (index >= GetWorkspaceNum())
        return ge::GRAPH_FAILED;
    bytes = m_info.workspaces[index];
    return ge::GRAPH_SUCCESS;
}

void utils::OpRunInfo::AddTilingData(const char *bytes, std::size_t size)
{
    m_info.tiling_data.write(bytes, static_cast<std::streamsize>(size));
}

void utils::OpRunInfo::InternelSetTiling(const ByteBuffer &data)
{
    const std::string bytes = data.str();
    m_info.tiling_data = ByteBuffer();
    AddTilingData(bytes.data(), bytes.size());
}

OpTilingFuncRegistry::OpTilingFuncRegistry(const std::string &type, OpTilingFunc tiling)
{
    OpTilingRegistryInterf::RegisteredOpInterf()[type] = tiling;
    entryOf(type).tiling_func_ = std::move(tiling);
}

OpTilingFuncRegistry::OpTilingFuncRegistry(const std::string &type, OpTilingFuncV2 tiling)
{
    OpTilingRegistryInterf_V2::RegisteredOpInterf()[type] = tiling;
    entryOf(type).tiling_func_v2_ = std::move(tiling);
}

OpTilingFuncRegistry::OpTilingFuncRegistry(const std::string &type, OpTilingFuncV3 tiling, OpParseFuncV3 parse)
{
    entryOf(type).tiling_func_v3_ = std::move(tiling);
    entryOf(type).parse_func_v3_ = std::move(parse);
}

OpTilingFuncRegistry::OpTilingFuncRegistry(const std::string &type, OpTilingFuncV4 tiling, OpParseFuncV4 parse)
{
    entryOf(type).tiling_func_v4_ = std::move(tiling);
    entryOf(type).parse_func_v4_ = std::move(parse);
}

std::unordered_map<std::string, OpTilingFuncInfo> &OpTilingFuncRegistry::RegisteredOpFuncInfo()
{
    static std::unordered_map<std::string, OpTilingFuncInfo> entries;
    return entries;
}

std::unordered_map<std::string, OpTilingFunc> &OpTilingRegistryInterf::RegisteredOpInterf()
{
    static std::unordered_map<std::string, OpTilingFunc> functions;
    return functions;
}

std::unordered_map<std::string, OpTilingFuncV2> &OpTilingRegistryInterf_V2::RegisteredOpInterf()
{
    static std::unordered_map<std::string, OpTilingFuncV2> functions;
    return functions;
}

} // namespace optiling
