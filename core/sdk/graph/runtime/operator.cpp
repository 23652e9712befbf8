// An operator's inputs and outputs, and the links between operators.
#include <oplab/graph/log.h>
#include <oplab/graph/op_desc.h>
#include <oplab/graph/prototype.h>

namespace oplab::graph {

std::int32_t Ports::indexOf(const std::string &name) const
{
    for (std::size_t index = 0; index < size(); ++index) {
        if (at(index).name == name)
            return static_cast<std::int32_t>(index);
    }
    return -1;
}

const Port *Ports::find(std::size_t index) const
{
    return index < size() ? &at(index) : nullptr;
}

std::string Ports::nameAt(std::size_t index) const
{
    return index < size() ? at(index).name : "";
}

const ge::GeTensorDesc &Ports::descOrDefault(std::size_t index) const
{
    static const ge::GeTensorDesc fallback;
    return index < size() ? *at(index).desc : fallback;
}

ge::GeTensorDescPtr Ports::given(std::size_t index) const
{
    return index < size() && at(index).desc->IsValid() == ge::GRAPH_SUCCESS ? at(index).desc : nullptr;
}

std::vector<ge::GeTensorDescPtr> Ports::allGiven() const
{
    std::vector<ge::GeTensorDescPtr> descs;
    for (std::size_t index = 0; index < size(); ++index) {
        if (given(index) != nullptr)
            descs.push_back(given(index));
    }
    return descs;
}

std::vector<ge::GeTensorDesc> Ports::copiesOfGiven() const
{
    std::vector<ge::GeTensorDesc> descs;
    for (const ge::GeTensorDescPtr &desc : allGiven())
        descs.push_back(*desc);
    return descs;
}

std::map<std::string, std::uint32_t> Ports::indexes() const
{
    std::map<std::string, std::uint32_t> byName;
    for (std::uint32_t index = 0; index < size(); ++index)
        byName[at(index).name] = index;
    return byName;
}

ge::graphStatus Ports::update(std::size_t index, const ge::GeTensorDesc &desc)
{
    if (index >= size())
        return ge::GRAPH_FAILED;
    // A new object, as in CANN: what was written through an older MutableOutputDesc no longer arrives.
    at(index).desc = std::make_shared<ge::GeTensorDesc>(desc);
    return ge::GRAPH_SUCCESS;
}

ge::graphStatus Ports::add(const std::string &name, const ge::GeTensorDesc &desc)
{
    if (indexOf(name) < 0)
        push_back({name, nullptr});
    return update(indexOf(name), desc);
}

ge::graphStatus Ports::addList(const std::string &name, std::uint32_t count, std::size_t position)
{
    if (position > size())
        return ge::GRAPH_FAILED;
    listLengths[name] = static_cast<std::int32_t>(count);
    for (std::uint32_t index = 0; index < count; ++index) {
        const std::string member = name + std::to_string(index);
        if (indexOf(member) < 0)
            insert(begin() + static_cast<std::ptrdiff_t>(position++), {member, nullptr});
        update(indexOf(member), {});
    }
    return ge::GRAPH_SUCCESS;
}

bool Declarer::input(const char *name) const
{
    if (m_op != nullptr)
        m_op->InputRegister(name);
    return true;
}

bool Declarer::optionalInput(const char *name) const
{
    if (m_op != nullptr)
        m_op->OptionalInputRegister(name);
    return true;
}

bool Declarer::output(const char *name) const
{
    if (m_op != nullptr)
        m_op->OutputRegister(name);
    return true;
}

bool Declarer::requiredAttribute(const char *name) const
{
    if (m_op != nullptr)
        m_op->RequiredAttrRegister(name);
    return true;
}

} // namespace oplab::graph

namespace ge {
namespace {

using oplab::graph::Link;
using oplab::graph::Port;
using oplab::graph::Ports;

/// Tests seldom look at the status, and would then only see a wrong shape.
graphStatus reportMissing(const OpDesc &op, const char *side, const std::string &name)
{
    GE_LOGE("%s has no %s named \"%s\".", op.GetType().c_str(), side, name.c_str());
    return GRAPH_FAILED;
}

std::int32_t listLength(const Ports &ports, const std::string &name)
{
    const auto found = ports.listLengths.find(name);
    return found != ports.listLengths.end() ? found->second : 0;
}

} // namespace

graphStatus OpDesc::AddOptionalInputDesc(const std::string &name, const GeTensorDesc &desc)
{
    inputs.add(name, desc);
    inputs.at(inputs.indexOf(name)).isOptional = true;
    return GRAPH_SUCCESS;
}

bool OpDesc::IsOptionalInput(std::uint32_t index) const
{
    return index < inputs.size() && inputs[index].isOptional;
}

ConstGeTensorDescPtr OpDesc::GetInputDescPtr(const std::string &name) const
{
    const Port *port = inputs.find(inputs.indexOf(name));
    return port != nullptr ? port->desc : nullptr;
}

Operator OpDescUtils::CreateOperatorFromOpDesc(OpDescPtr desc)
{
    Operator op;
    if (desc != nullptr)
        op.m_desc = std::move(desc);
    return op;
}

const GeTensor *OpDescUtils::GetInputConstData(const Operator &op, std::uint32_t index)
{
    const Port *port = op.m_desc->inputs.find(index);
    if (port == nullptr || port->links.empty())
        return nullptr;
    const OpDescPtr &source = port->links.front().op;
    ConstGeTensorPtr value;
    if (source->GetType() == "Const" || source->GetType() == "Constant")
        AttrUtils::GetTensor(source, ATTR_NAME_WEIGHTS, value);
    return value.get();
}

Operator::Operator() : Operator("", "") {}

Operator::Operator(const Name &type) : Operator(type, type) {}

Operator::Operator(const Name &name, const Name &type) : m_desc(std::make_shared<OpDesc>(name, type)) {}

Operator::Operator(const Operator &) = default;

Operator &Operator::operator=(const Operator &) = default;

Operator::~Operator() = default;

bool Operator::IsEmpty() const
{
    return m_desc->GetType().empty();
}

std::string Operator::GetName() const
{
    return m_desc->GetName();
}

graphStatus Operator::GetName(AscendString &name) const
{
    name = m_desc->GetName().c_str();
    return GRAPH_SUCCESS;
}

std::string Operator::GetOpType() const
{
    return m_desc->GetType();
}

graphStatus Operator::GetOpType(AscendString &type) const
{
    type = m_desc->GetType().c_str();
    return GRAPH_SUCCESS;
}

Operator &Operator::SetInput(const Name &input, const Operator &source)
{
    if (source.GetOutputsSize() == 1)
        return SetInput(input, source, 0U);
    GE_LOGE("%s has %zu outputs, so a link from it must name one.", source.GetOpType().c_str(),
            source.GetOutputsSize());
    return *this;
}

Operator &Operator::SetInput(const Name &input, const Operator &source, std::uint32_t output)
{
    return SetInput(input, source, source.m_desc->GetOutputNameByIndex(output));
}

Operator &Operator::SetInput(const Name &input, const Operator &source, const Name &output)
{
    const std::int32_t inputIndex = m_desc->inputs.indexOf(input);
    const std::int32_t outputIndex = source.m_desc->outputs.indexOf(output);
    if (inputIndex < 0 || outputIndex < 0) {
        inputIndex < 0 ? reportMissing(*m_desc, "input", input) : reportMissing(*source.m_desc, "output", output);
        return *this;
    }
    Port &reader = m_desc->inputs[inputIndex];
    Port &writer = source.m_desc->outputs[outputIndex];
    // The first link stays, though a later one still brings its descriptor.
    if (reader.links.empty())
        reader.links.push_back({source.m_desc, output});
    writer.links.push_back({m_desc, input});

    GeTensorDesc desc = *writer.desc;
    const bool hasFormat = reader.desc->GetFormat() != FORMAT_RESERVED;
    desc.SetFormat(hasFormat ? reader.desc->GetFormat() : FORMAT_ND);
    desc.SetOriginFormat(hasFormat ? reader.desc->GetOriginFormat() : FORMAT_ND);
    m_desc->inputs.update(inputIndex, desc);
    return *this;
}

graphStatus Operator::GetInputConstData(const Name &input, Tensor &data) const
{
    const GeTensor *value = OpDescUtils::GetInputConstData(*this, m_desc->inputs.indexOf(input));
    if (value == nullptr)
        return GRAPH_FAILED;
    data = TensorAdapter::AsTensor(*value);
    return GRAPH_SUCCESS;
}

std::size_t Operator::GetInputsSize() const
{
    return m_desc->GetInputsSize();
}

TensorDesc Operator::GetInputDesc(const std::string &name) const
{
    return TensorAdapter::GeTensorDesc2TensorDesc(m_desc->GetInputDesc(name));
}

TensorDesc Operator::GetInputDesc(std::uint32_t index) const
{
    return TensorAdapter::GeTensorDesc2TensorDesc(m_desc->GetInputDesc(index));
}

TensorDesc Operator::GetInputDescByName(const char *name) const
{
    return GetInputDesc(Name(name));
}

graphStatus Operator::TryGetInputDesc(const Name &name, TensorDesc &desc) const
{
    const Port *port = m_desc->inputs.find(m_desc->inputs.indexOf(name));
    if (port == nullptr || port->desc->IsValid() != GRAPH_SUCCESS || port->desc->GetShape().IsScalar())
        return GRAPH_FAILED;
    desc = GetInputDesc(name);
    return GRAPH_SUCCESS;
}

graphStatus Operator::UpdateInputDesc(const Name &name, const TensorDesc &desc)
{
    if (m_desc->UpdateInputDesc(name, TensorAdapter::TensorDesc2GeTensorDesc(desc)) != GRAPH_SUCCESS)
        return reportMissing(*m_desc, "input", name);
    return GRAPH_SUCCESS;
}

std::size_t Operator::GetOutputsSize() const
{
    return m_desc->outputs.size();
}

TensorDesc Operator::GetOutputDesc(const std::string &name) const
{
    if (m_desc->outputs.indexOf(name) < 0)
        reportMissing(*m_desc, "output", name);
    return TensorAdapter::GeTensorDesc2TensorDesc(m_desc->GetOutputDesc(name));
}

TensorDesc Operator::GetOutputDesc(std::uint32_t index) const
{
    return TensorAdapter::GeTensorDesc2TensorDesc(m_desc->GetOutputDesc(index));
}

TensorDesc Operator::GetOutputDescByName(const char *name) const
{
    return GetOutputDesc(Name(name));
}

graphStatus Operator::UpdateOutputDesc(const Name &name, const TensorDesc &desc)
{
    const GeTensorDesc converted = TensorAdapter::TensorDesc2GeTensorDesc(desc);
    if (m_desc->UpdateOutputDesc(name, converted) != GRAPH_SUCCESS)
        return reportMissing(*m_desc, "output", name);
    for (const Link &reader : m_desc->outputs.at(m_desc->outputs.indexOf(name)).links)
        reader.op->UpdateInputDesc(reader.port, converted);
    return GRAPH_SUCCESS;
}

std::int32_t Operator::GetDynamicInputNum(const Name &name) const
{
    return listLength(m_desc->inputs, name);
}

TensorDesc Operator::GetDynamicInputDesc(const Name &name, std::uint32_t index) const
{
    return GetInputDesc(name + std::to_string(index));
}

graphStatus Operator::UpdateDynamicInputDesc(const Name &name, std::uint32_t index, const TensorDesc &desc)
{
    return UpdateInputDesc(name + std::to_string(index), desc);
}

std::int32_t Operator::GetDynamicOutputNum(const Name &name) const
{
    return listLength(m_desc->outputs, name);
}

TensorDesc Operator::GetDynamicOutputDesc(const Name &name, std::uint32_t index) const
{
    return GetOutputDesc(name + std::to_string(index));
}

graphStatus Operator::UpdateDynamicOutputDesc(const Name &name, std::uint32_t index, const TensorDesc &desc)
{
    return UpdateOutputDesc(name + std::to_string(index), desc);
}

InferenceContextPtr Operator::GetInferenceContext() const
{
    return m_desc->inferenceContext;
}

void Operator::SetInferenceContext(const InferenceContextPtr &context)
{
    m_desc->inferenceContext = context;
}

void Operator::InputRegister(const Name &name)
{
    m_desc->inputs.add(name, {});
}

void Operator::OptionalInputRegister(const Name &name)
{
    m_desc->AddOptionalInputDesc(name, GeTensorDesc(GeShape(), FORMAT_RESERVED, DT_UNDEFINED));
}

void Operator::OutputRegister(const Name &name)
{
    m_desc->outputs.add(name, {});
}

void Operator::RequiredAttrRegister(const Name &name)
{
    m_desc->requiredAttributes.push_back(name);
}

void Operator::DynamicInputRegister(const Name &name, std::uint32_t count, bool atEnd)
{
    m_desc->AddDynamicInputDesc(name, count, atEnd);
}

void Operator::DynamicInputRegisterByIndex(const Name &name, std::uint32_t count, std::size_t index)
{
    m_desc->inputs.addList(name, count, index);
}

void Operator::DynamicOutputRegister(const Name &name, std::uint32_t count, bool atEnd)
{
    m_desc->AddDynamicOutputDesc(name, count, atEnd);
}

} // namespace ge
