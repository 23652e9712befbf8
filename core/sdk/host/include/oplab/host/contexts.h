// The contexts that tiling and inference functions are called with.
#pragma once

#include "attributes.h"
#include "platform.h"
#include "shapes.h"

#include <cstring>

namespace gert {

/// Where one OpDef parameter's tensors are among all those present.
struct AnchorInstanceInfo
{
    std::size_t GetInstanceStart() const { return start; }
    std::size_t GetInstanceNum() const { return count; }

    std::size_t start = 0;
    std::size_t count = 0;
};

} // namespace gert

namespace oplab::host {

struct TensorGroup
{
    const gert::Tensor *at(std::size_t index) const { return keepsIndexes ? at(index, 0) : instanceAt(index); }
    const gert::Tensor *instanceAt(std::size_t index) const
    {
        return index < tensors.size() ? &tensors[index] : nullptr;
    }
    const gert::AnchorInstanceInfo *parameter(std::size_t index) const
    {
        return index < parameters.size() ? &parameters[index] : nullptr;
    }
    const gert::Tensor *at(std::size_t parameterIndex, std::size_t instance) const
    {
        const gert::AnchorInstanceInfo *anchor = parameter(parameterIndex);
        return anchor != nullptr && instance < anchor->count ? instanceAt(anchor->start + instance) : nullptr;
    }

    /// An optional input that is left out has no entry, so the later ones move up, as in a graph.
    std::vector<gert::Tensor> tensors;
    std::vector<gert::AnchorInstanceInfo> parameters;
    /// They do not move up, as in a call through aclnn.
    bool keepsIndexes = false;
};

struct Node
{
    std::string type;
    TensorGroup inputs;
    TensorGroup outputs;
    gert::RuntimeAttrs attributes;
    fe::PlatFormInfos *platform = nullptr;
    void *compileInfo = nullptr;
};

} // namespace oplab::host

/// The four ways to name an input, for a getter whose result is `From(tensor)`.
#define OPLAB_INPUT_GETTERS(What, From) \
    auto GetInput##What(std::size_t index) const \
    { \
        return From(m_node.inputs.at(index)); \
    } \
    auto GetRequiredInput##What(std::size_t parameter) const \
    { \
        return From(m_node.inputs.at(parameter, 0)); \
    } \
    auto GetOptionalInput##What(std::size_t parameter) const \
    { \
        return From(m_node.inputs.at(parameter, 0)); \
    } \
    auto GetDynamicInput##What(std::size_t parameter, std::size_t instance) const \
    { \
        return From(m_node.inputs.at(parameter, instance)); \
    }

namespace gert {

class ExtendedKernelContext
{
protected:
    static const Tensor *itself(const Tensor *tensor) { return tensor; }

    const oplab::host::Node &m_node;

public:
    explicit ExtendedKernelContext(const oplab::host::Node &node) : m_node(node) {}

    OPLAB_INPUT_GETTERS(Desc, itself)
    const CompileTimeTensorDesc *GetOutputDesc(std::size_t index) const { return m_node.outputs.at(index); }
    const RuntimeAttrs *GetAttrs() const { return &m_node.attributes; }
    const char *GetNodeName() const { return m_node.type.c_str(); }
    const char *GetNodeType() const { return m_node.type.c_str(); }
    std::size_t GetComputeNodeInputNum() const { return m_node.inputs.tensors.size(); }
    std::size_t GetComputeNodeOutputNum() const { return m_node.outputs.tensors.size(); }
    const AnchorInstanceInfo *GetIrInputInstanceInfo(std::size_t parameter) const
    {
        return m_node.inputs.parameter(parameter);
    }
    const AnchorInstanceInfo *GetIrOutputInstanceInfo(std::size_t parameter) const
    {
        return m_node.outputs.parameter(parameter);
    }

    // The vendor's ComputeNodeInfo tells the same facts under other names.
    const ExtendedKernelContext *GetComputeNodeInfo() const { return this; }
    std::size_t GetInputsNum() const { return GetComputeNodeInputNum(); }
    std::size_t GetOutputsNum() const { return GetComputeNodeOutputNum(); }
    std::size_t GetIrInputsNum() const { return m_node.inputs.parameters.size(); }
    const AnchorInstanceInfo *GetInputInstanceInfo(std::size_t parameter) const
    {
        return GetIrInputInstanceInfo(parameter);
    }
    const AnchorInstanceInfo *GetOutputInstanceInfo(std::size_t parameter) const
    {
        return GetIrOutputInstanceInfo(parameter);
    }
};

using ComputeNodeInfo = ExtendedKernelContext;

class TilingData
{
public:
    void *GetData() { return m_bytes.data(); }
    const void *GetData() const { return m_bytes.data(); }
    std::size_t GetCapacity() const { return m_bytes.size(); }
    std::size_t GetDataSize() const { return m_size; }
    void SetDataSize(std::size_t size) { m_size = size; }

    template <typename T>
    ge::graphStatus Append(const T *values, std::size_t count)
    {
        if (m_size + count * sizeof(T) > GetCapacity())
            return ge::GRAPH_FAILED;
        std::memcpy(m_bytes.data() + m_size, values, count * sizeof(T));
        m_size += count * sizeof(T);
        return ge::GRAPH_SUCCESS;
    }
    template <typename T>
    ge::graphStatus Append(const T &value)
    {
        return Append(&value, 1);
    }

private:
    std::vector<std::uint8_t> m_bytes = std::vector<std::uint8_t>(std::size_t{64} * 1024);
    std::size_t m_size = 0;
};

class TilingContext : public ExtendedKernelContext
{
    static const StorageShape *shapeOf(const Tensor *tensor)
    {
        return tensor != nullptr ? &tensor->GetShape() : nullptr;
    }

public:
    using ExtendedKernelContext::ExtendedKernelContext;

    OPLAB_INPUT_GETTERS(Shape, shapeOf)
    OPLAB_INPUT_GETTERS(Tensor, itself)
    const StorageShape *GetOutputShape(std::size_t index) const { return shapeOf(m_node.outputs.at(index)); }
    fe::PlatFormInfos *GetPlatformInfo() const { return m_node.platform; }
    const void *GetCompileInfo() const { return m_node.compileInfo; }
    template <typename T>
    const T *GetCompileInfo() const
    {
        return static_cast<const T *>(m_node.compileInfo);
    }

    std::uint32_t GetBlockDim() const { return m_blockDim; }
    ge::graphStatus SetBlockDim(std::uint32_t blockDim)
    {
        m_blockDim = blockDim;
        return ge::GRAPH_SUCCESS;
    }
    std::uint64_t GetTilingKey() const { return m_key; }
    ge::graphStatus SetTilingKey(std::uint64_t key)
    {
        m_key = key;
        return ge::GRAPH_SUCCESS;
    }
    /// The simulator has the device to itself, so every mode schedules alike.
    ge::graphStatus SetScheduleMode(std::uint32_t) { return ge::GRAPH_SUCCESS; }

    TilingData *GetRawTilingData() { return &m_data; }
    template <typename T>
    T *GetTilingData()
    {
        m_data.SetDataSize(sizeof(T));
        return sizeof(T) <= m_data.GetCapacity() ? static_cast<T *>(m_data.GetData()) : nullptr;
    }
    std::size_t *GetWorkspaceSizes(std::size_t count)
    {
        return count <= maxWorkspaces ? m_workspaceSizes : nullptr;
    }

private:
    static constexpr std::size_t maxWorkspaces = 16;

    std::uint32_t m_blockDim = 0;
    std::uint64_t m_key = 0;
    TilingData m_data;
    std::size_t m_workspaceSizes[maxWorkspaces] = {};
};

class TilingParseContext : public ExtendedKernelContext
{
public:
    using ExtendedKernelContext::ExtendedKernelContext;

    fe::PlatFormInfos *GetPlatformInfo() const { return m_node.platform; }
    const char *GetCompiledJson() const { return "{}"; }
    template <typename T>
    T *GetCompiledInfo()
    {
        return static_cast<T *>(m_node.compileInfo);
    }
};

class InferShapeContext : public ExtendedKernelContext
{
    static const Shape *shapeOf(const Tensor *tensor)
    {
        return tensor != nullptr ? &tensor->GetOriginShape() : nullptr;
    }

public:
    using ExtendedKernelContext::ExtendedKernelContext;

    OPLAB_INPUT_GETTERS(Shape, shapeOf)
    OPLAB_INPUT_GETTERS(Tensor, itself)
    Shape *GetOutputShape(std::size_t index) { return index < m_shapes.size() ? &m_shapes[index] : nullptr; }

private:
    std::vector<Shape> m_shapes = std::vector<Shape>(GetComputeNodeOutputNum());
};

class InferDataTypeContext : public ExtendedKernelContext
{
    static ge::DataType typeOf(const Tensor *tensor)
    {
        return tensor != nullptr ? tensor->GetDataType() : ge::DT_UNDEFINED;
    }

public:
    using ExtendedKernelContext::ExtendedKernelContext;

    OPLAB_INPUT_GETTERS(DataType, typeOf)
    ge::DataType GetOutputDataType(std::size_t index) const
    {
        return index < m_types.size() ? m_types[index] : ge::DT_UNDEFINED;
    }
    ge::graphStatus SetOutputDataType(std::size_t index, ge::DataType type)
    {
        if (index >= m_types.size())
            return ge::GRAPH_FAILED;
        m_types[index] = type;
        return ge::GRAPH_SUCCESS;
    }

private:
    std::vector<ge::DataType> m_types = std::vector<ge::DataType>(GetComputeNodeOutputNum(), ge::DT_UNDEFINED);
};

/// Declared so that range functions compile. They are never called: a case always has exact shapes.
class InferShapeRangeContext : public ExtendedKernelContext
{
public:
    const Range<Shape> *GetInputShapeRange(std::size_t) const { return nullptr; }
    Range<Shape> *GetOutputShapeRange(std::size_t) { return nullptr; }
};

} // namespace gert
