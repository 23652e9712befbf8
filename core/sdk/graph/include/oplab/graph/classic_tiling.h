// The tiling functions of dynamic-shape TBE operators, in their four generations.
#pragma once

#include "registry.h"

#include <cstring>
#include <sstream>
#include <tuple>
#include <unordered_map>

using Status = domi::Status;

namespace optiling {

using ByteBuffer = std::stringstream;

inline ByteBuffer &ByteBufferPut(ByteBuffer &buffer, const std::uint8_t *bytes, std::size_t size)
{
    buffer.write(reinterpret_cast<const char *>(bytes), static_cast<std::streamsize>(size));
    return buffer;
}

template <typename T>
ByteBuffer &ByteBufferPut(ByteBuffer &buffer, const T &value)
{
    return ByteBufferPut(buffer, reinterpret_cast<const std::uint8_t *>(&value), sizeof(T));
}

template <typename T>
ByteBuffer &ByteBufferGet(ByteBuffer &buffer, T &value)
{
    buffer.read(reinterpret_cast<char *>(&value), sizeof(T));
    return buffer;
}

/// Gives the number of bytes read.
std::size_t ByteBufferGetAll(ByteBuffer &buffer, char *destination, std::size_t capacity);

// Not scoped, so that both spellings of a value work.
enum TensorArgType { TA_NONE, TA_SINGLE, TA_LIST };

struct TeOpTensor
{
    std::vector<std::int64_t> shape;
    std::vector<std::int64_t> ori_shape;
    std::string format;
    std::string ori_format;
    std::string dtype;
    std::string name;
    std::map<std::string, std::string> attrs;
};

struct TeOpTensorArg
{
    TensorArgType arg_type = TA_NONE;
    std::vector<TeOpTensor> tensor;
};

using TeOpAttrArgs = std::vector<std::string>;
using TeConstTensorData = std::tuple<const std::uint8_t *, std::size_t, ge::Tensor>;

struct TeOpParas
{
    std::vector<TeOpTensorArg> inputs;
    std::vector<TeOpTensorArg> outputs;
    std::map<std::string, TeConstTensorData> const_inputs;
    TeOpAttrArgs attrs;
    std::string op_type;
};

struct OpCompileInfo
{
    std::string str;
    std::string key;
};

struct OpRunInfo
{
    std::uint32_t block_dim = 0;
    std::vector<std::int64_t> workspaces;
    ByteBuffer tiling_data;
    bool clear_atomic = false;
    std::uint64_t tiling_key = 0;
    std::int32_t tiling_cond = 0;
};

namespace utils {

class OpCompileInfo
{
public:
    OpCompileInfo() = default;
    OpCompileInfo(const oplab::graph::Name &key, const oplab::graph::Name &value)
        : m_key(key.c_str()), m_value(value.c_str())
    {}

    const ge::AscendString &GetKey() const { return m_key; }
    void SetKey(const ge::AscendString &key) { m_key = key; }
    const ge::AscendString &GetValue() const { return m_value; }
    void SetValue(const ge::AscendString &value) { m_value = value; }

private:
    ge::AscendString m_key;
    ge::AscendString m_value;
};

class OpRunInfo
{
public:
    OpRunInfo() = default;
    OpRunInfo(std::uint32_t blockDim, bool clearAtomic, std::uint64_t key);
    OpRunInfo(const OpRunInfo &other) { *this = other; }
    OpRunInfo &operator=(const OpRunInfo &other);

    std::uint32_t GetBlockDim() const { return m_info.block_dim; }
    void SetBlockDim(std::uint32_t blockDim) { m_info.block_dim = blockDim; }
    std::uint64_t GetTilingKey() const { return m_info.tiling_key; }
    void SetTilingKey(std::uint64_t key) { m_info.tiling_key = key; }
    bool GetClearAtomic() const { return m_info.clear_atomic; }
    void SetClearAtomic(bool clears) { m_info.clear_atomic = clears; }
    std::int32_t GetTilingCond() const { return m_info.tiling_cond; }
    void SetTilingCond(std::int32_t condition) { m_info.tiling_cond = condition; }

    void AddWorkspace(std::int64_t bytes) { m_info.workspaces.push_back(bytes); }
    void SetWorkspaces(const std::vector<std::int64_t> &sizes) { m_info.workspaces = sizes; }
    void ResetWorkspace() { m_info.workspaces.clear(); }
    std::size_t GetWorkspaceNum() const { return m_info.workspaces.size(); }
    ge::graphStatus GetWorkspace(std::size_t index, std::int64_t &bytes) const;
    const std::vector<std::int64_t> &GetAllWorkspaces() const { return m_info.workspaces; }
    void GetAllWorkspaces(std::vector<std::int64_t> &sizes) const { sizes = m_info.workspaces; }

    void AddTilingData(const char *bytes, std::size_t size);
    template <typename T>
    void AddTilingData(const T &value)
    {
        ByteBufferPut(m_info.tiling_data, value);
    }
    template <typename T>
    void operator<<(const T &value)
    {
        AddTilingData(value);
    }
    ByteBuffer &GetAllTilingData() { return m_info.tiling_data; }
    const ByteBuffer &GetAllTilingData() const { return m_info.tiling_data; }
    std::uint64_t GetTilingDataSize() const { return m_info.tiling_data.str().size(); }
    void InternelSetTiling(const ByteBuffer &data);

private:
    optiling::OpRunInfo m_info;
};

} // namespace utils

class CompileInfoBase
{
public:
    virtual ~CompileInfoBase() = default;
};

using CompileInfoPtr = std::shared_ptr<CompileInfoBase>;
using OpRunInfoV2 = utils::OpRunInfo;
using OpCompileInfoV2 = utils::OpCompileInfo;
using OpTilingFunc = std::function<bool(const TeOpParas &, const OpCompileInfo &, OpRunInfo &)>;
using OpTilingFuncV2 = std::function<bool(const ge::Operator &, const OpCompileInfoV2 &, OpRunInfoV2 &)>;
using OpTilingFuncV3 = std::function<bool(const ge::Operator &, const void *, OpRunInfoV2 &)>;
using OpParseFuncV3 = std::function<void *(const ge::Operator &, const ge::AscendString &)>;
using OpTilingFuncV4 = std::function<bool(const ge::Operator &, const CompileInfoPtr, OpRunInfoV2 &)>;
using OpParseFuncV4 = std::function<CompileInfoPtr(const ge::Operator &, const ge::AscendString &)>;

struct OpTilingFuncInfo
{
    const std::string &GetOpType() const { return op_type_; }
    bool IsFunctionV1() const { return tiling_func_ != nullptr; }
    bool IsFunctionV2() const { return tiling_func_v2_ != nullptr; }
    bool IsFunctionV3() const { return tiling_func_v3_ != nullptr && parse_func_v3_ != nullptr; }
    bool IsFunctionV4() const { return tiling_func_v4_ != nullptr && parse_func_v4_ != nullptr; }
    const OpTilingFunc &GetOpTilingFunc() const { return tiling_func_; }
    const OpTilingFuncV2 &GetOpTilingFuncV2() const { return tiling_func_v2_; }
    const OpTilingFuncV3 &GetOpTilingFuncV3() const { return tiling_func_v3_; }
    const OpParseFuncV3 &GetOpParseFuncV3() const { return parse_func_v3_; }
    const OpTilingFuncV4 &GetOpTilingFuncV4() const { return tiling_func_v4_; }
    const OpParseFuncV4 &GetOpParseFuncV4() const { return parse_func_v4_; }

    // Tests reach for these by name.
    std::string op_type_;
    OpTilingFunc tiling_func_;
    OpTilingFuncV2 tiling_func_v2_;
    OpTilingFuncV3 tiling_func_v3_;
    OpParseFuncV3 parse_func_v3_;
    OpTilingFuncV4 tiling_func_v4_;
    OpParseFuncV4 parse_func_v4_;
};

/// A function of the first two generations is also entered in the older registry of its generation.
struct OpTilingFuncRegistry
{
    OpTilingFuncRegistry(const std::string &type, OpTilingFunc tiling);
    OpTilingFuncRegistry(const std::string &type, OpTilingFuncV2 tiling);
    OpTilingFuncRegistry(const std::string &type, OpTilingFuncV3 tiling, OpParseFuncV3 parse);
    OpTilingFuncRegistry(const std::string &type, OpTilingFuncV4 tiling, OpParseFuncV4 parse);

    static std::unordered_map<std::string, OpTilingFuncInfo> &RegisteredOpFuncInfo();
};

struct OpTilingRegistryInterf : OpTilingFuncRegistry
{
    using OpTilingFuncRegistry::OpTilingFuncRegistry;

    static std::unordered_map<std::string, OpTilingFunc> &RegisteredOpInterf();
};

struct OpTilingRegistryInterf_V2 : OpTilingFuncRegistry
{
    using OpTilingFuncRegistry::OpTilingFuncRegistry;

    static std::unordered_map<std::string, OpTilingFuncV2> &RegisteredOpInterf();
};

namespace utils {
using optiling::OpTilingRegistryInterf_V2;
}

} // namespace optiling

#define OPLAB_REGISTER_TILING(...) \
    static const ::optiling::OpTilingFuncRegistry OPLAB_GRAPH_JOIN(oplabTiling, __COUNTER__)(__VA_ARGS__)
#define REGISTER_OP_TILING(Type, tiling) OPLAB_REGISTER_TILING(#Type, ::optiling::OpTilingFunc(tiling))
#define REGISTER_OP_TILING_V2(Type, tiling) OPLAB_REGISTER_TILING(#Type, ::optiling::OpTilingFuncV2(tiling))
#define REGISTER_OP_TILING_V3(Type, tiling, parse) \
    OPLAB_REGISTER_TILING(#Type, ::optiling::OpTilingFuncV3(tiling), ::optiling::OpParseFuncV3(parse))
#define REGISTER_OP_TILING_V4(Type, tiling, parse) \
    OPLAB_REGISTER_TILING(#Type, ::optiling::OpTilingFuncV4(tiling), ::optiling::OpParseFuncV4(parse))
