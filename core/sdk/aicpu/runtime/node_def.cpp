#include "cpu_kernel_utils.h"
#include "cpu_nodedef_builder.h"
#include "toolchain/slog.h"

namespace aicpu {
namespace {

using Tensors = std::vector<std::shared_ptr<Tensor>>;

std::shared_ptr<Tensor> tensorAt(const Tensors &tensors, int32_t index)
{
    return index >= 0 && static_cast<size_t>(index) < tensors.size() ? tensors[index] : nullptr;
}

std::string describe(const Tensors &tensors)
{
    std::string text;
    for (const auto &tensor : tensors) {
        text += (text.empty() ? "" : ", ") + CpuKernelUtils::GetTensorName(tensor.get());
        for (const int64_t dim : tensor->GetTensorShape()->GetDimSizes())
            text += "[" + std::to_string(dim) + "]";
    }
    return "(" + text + ")";
}

void fill(std::shared_ptr<Tensor> tensor, const NodeDefBuilder::InputOutputNode &node)
{
    CpuKernelUtils::SetTensorName(node.node, tensor);
    tensor->SetDataType(node.dType);
    tensor->GetTensorShape()->SetDimSizes(node.dims);
    tensor->GetTensorShape()->SetFormat(node.format);
    tensor->SetData(node.data);
    // Tests of bad shapes and types rely on getting the plain product, whatever its sign.
    auto bytes = static_cast<uint64_t>(node.data != nullptr ? GetSizeByDataType(node.dType) : 0);
    for (const int64_t dim : node.dims)
        bytes *= static_cast<uint64_t>(dim);
    tensor->SetDataSize(bytes);
}

template <typename Setter, typename Value>
void addAttribute(NodeDef &node, const std::string &name, Setter set, const Value &value)
{
    const std::shared_ptr<AttrValue> attribute = CpuKernelUtils::CreateAttrValue();
    (*attribute.*set)(value);
    node.AddAttrs(name, attribute.get());
}

bool isKind(const std::string &name, const std::string &type, const char *expected)
{
    if (type != expected)
        dlog_error(AICPU, "Attribute %s is left out: its type is \"%s\", and not \"%s\".", name.c_str(),
                   type.c_str(), expected);
    return type == expected;
}

} // namespace

void NodeDef::SetOpType(const std::string &op)
{
    m_op = op;
}

std::string NodeDef::GetOpType() const
{
    return m_op;
}

std::shared_ptr<Tensor> NodeDef::AddInputs()
{
    return m_inputs.emplace_back(CpuKernelUtils::CreateTensor());
}

std::shared_ptr<Tensor> NodeDef::AddOutputs()
{
    return m_outputs.emplace_back(CpuKernelUtils::CreateTensor());
}

bool NodeDef::AddAttrs(const std::string &name, const AttrValue *attr)
{
    if (attr == nullptr || m_attributes.count(name) > 0)
        return false;
    (m_attributes[name] = CpuKernelUtils::CreateAttrValue())->assign(*attr);
    return true;
}

int32_t NodeDef::InputsSize() const
{
    return static_cast<int32_t>(m_inputs.size());
}

int32_t NodeDef::OutputsSize() const
{
    return static_cast<int32_t>(m_outputs.size());
}

std::shared_ptr<Tensor> NodeDef::MutableInputs(int32_t index) const
{
    return tensorAt(m_inputs, index);
}

std::shared_ptr<Tensor> NodeDef::MutableOutputs(int32_t index) const
{
    return tensorAt(m_outputs, index);
}

std::unordered_map<std::string, std::shared_ptr<AttrValue>> NodeDef::Attrs() const
{
    return m_attributes;
}

bool NodeDef::SerializeToString(std::string &str) const
{
    str = m_op + describe(m_inputs) + " -> " + describe(m_outputs);
    return true;
}

std::shared_ptr<NodeDef> NodeDefBuilder::CreateNodeDef()
{
    return CpuKernelUtils::CreateNodeDef();
}

NodeDefBuilder::NodeDefBuilder(NodeDef *nodeDef, std::string, std::string opName) : m_node(nodeDef)
{
    m_node->SetOpType(opName);
}

NodeDefBuilder &NodeDefBuilder::Input(const InputOutputNode &input)
{
    fill(m_node->AddInputs(), input);
    return *this;
}

NodeDefBuilder &NodeDefBuilder::Output(const InputOutputNode &output)
{
    fill(m_node->AddOutputs(), output);
    return *this;
}

#define OPLAB_ATTRIBUTE(Parameter, setter) \
    NodeDefBuilder &NodeDefBuilder::Attr(std::string name, Parameter value) \
    { \
        addAttribute(*m_node, name, &AttrValue::setter, value); \
        return *this; \
    }

OPLAB_ATTRIBUTE(int32_t, SetInt)
OPLAB_ATTRIBUTE(int64_t, SetInt)
OPLAB_ATTRIBUTE(float, SetFloat)
OPLAB_ATTRIBUTE(double, SetFloat)
OPLAB_ATTRIBUTE(bool, SetBool)
OPLAB_ATTRIBUTE(DataType, SetDataType)
OPLAB_ATTRIBUTE(const std::string &, SetString)
OPLAB_ATTRIBUTE(const std::vector<bool> &, SetListBool)
OPLAB_ATTRIBUTE(const std::vector<std::string> &, SetListString)
OPLAB_ATTRIBUTE(const std::vector<int64_t> &, SetListInt)
OPLAB_ATTRIBUTE(const std::vector<std::vector<int64_t>> &, SetListListInt)
OPLAB_ATTRIBUTE(const std::vector<float> &, SetListFloat)
OPLAB_ATTRIBUTE(const std::vector<DataType> &, SetListDataType)
OPLAB_ATTRIBUTE(Tensor *, SetTensor)
OPLAB_ATTRIBUTE(std::vector<Tensor *> &, SetListTensor)

NodeDefBuilder &NodeDefBuilder::Attr(std::string name, const std::vector<int64_t> &dims, std::string type)
{
    const std::shared_ptr<AttrValue> attribute = CpuKernelUtils::CreateAttrValue();
    attribute->GetTensorShape()->SetDimSizes(dims);
    if (isKind(name, type, "shape"))
        m_node->AddAttrs(name, attribute.get());
    return *this;
}

NodeDefBuilder &NodeDefBuilder::Attr(std::string name, const std::vector<std::vector<int64_t>> &shapeLists,
                                     std::string type)
{
    const std::shared_ptr<AttrValue> attribute = CpuKernelUtils::CreateAttrValue();
    for (const std::vector<int64_t> &dims : shapeLists)
        attribute->AddListTensorShape()->SetDimSizes(dims);
    if (isKind(name, type, "shape_list"))
        m_node->AddAttrs(name, attribute.get());
    return *this;
}

} // namespace aicpu
