// The state behind an Operator, and the utilities that lead to it.
#pragma once

#include "ge_tensor.h"
#include "operator.h"

namespace ge {

using OpDescPtr = std::shared_ptr<OpDesc>;
using ConstOpDescPtr = std::shared_ptr<const OpDesc>;

} // namespace ge

namespace oplab::graph {

struct Link
{
    ge::OpDescPtr op;
    std::string port;
};

struct Port
{
    std::string name;
    ge::GeTensorDescPtr desc;
    bool isOptional = false;
    /// An input's source, or an output's readers.
    std::vector<Link> links = {};
};

/// An operator's inputs or its outputs.
struct Ports : std::vector<Port>
{
    /// -1 if there is none, which `find` takes too.
    std::int32_t indexOf(const std::string &name) const;
    const Port *find(std::size_t index) const;
    std::string nameAt(std::size_t index) const;
    const ge::GeTensorDesc &descOrDefault(std::size_t index) const;
    /// Null also for an optional input that was never given.
    ge::GeTensorDescPtr given(std::size_t index) const;
    std::vector<ge::GeTensorDescPtr> allGiven() const;
    std::vector<ge::GeTensorDesc> copiesOfGiven() const;
    std::map<std::string, std::uint32_t> indexes() const;

    ge::graphStatus update(std::size_t index, const ge::GeTensorDesc &desc);
    ge::graphStatus add(const std::string &name, const ge::GeTensorDesc &desc);
    /// Those of a list `x` are named x0, x1...
    ge::graphStatus addList(const std::string &name, std::uint32_t count, std::size_t position);

    std::map<std::string, std::int32_t> listLengths;
};

} // namespace oplab::graph

// clang-format off
#define OPLAB_PORT_FUNCTIONS(Side, ports, unnamed) \
    graphStatus Add##Side##Desc(const GeTensorDesc &desc) \
    { return ports.add(unnamed + std::to_string(ports.size()), desc); } \
    graphStatus Add##Side##Desc(const std::string &name, const GeTensorDesc &desc) { return ports.add(name, desc); } \
    graphStatus Add##Side##DescForward(const std::string &name, std::uint32_t count) \
    { return ports.addList(name, count, 0); } \
    graphStatus AddDynamic##Side##Desc(const std::string &name, std::uint32_t count, bool atEnd = true) \
    { return ports.addList(name, count, atEnd ? ports.size() : 0); } \
    graphStatus Update##Side##Desc(std::uint32_t index, const GeTensorDesc &desc) \
    { return ports.update(index, desc); } \
    graphStatus Update##Side##Desc(const std::string &name, const GeTensorDesc &desc) \
    { return ports.update(ports.indexOf(name), desc); } \
    const GeTensorDesc &Get##Side##Desc(std::uint32_t index) const { return ports.descOrDefault(index); } \
    const GeTensorDesc &Get##Side##Desc(const std::string &name) const \
    { return ports.descOrDefault(ports.indexOf(name)); } \
    GeTensorDescPtr Mutable##Side##Desc(std::uint32_t index) const { return ports.given(index); } \
    GeTensorDescPtr Mutable##Side##Desc(const std::string &name) const { return ports.given(ports.indexOf(name)); } \
    ConstGeTensorDescPtr Get##Side##DescPtr(std::uint32_t index) const { return ports.given(index); } \
    std::vector<GeTensorDesc> GetAll##Side##sDesc() const { return ports.copiesOfGiven(); } \
    std::vector<GeTensorDescPtr> GetAll##Side##sDescPtr() const { return ports.allGiven(); } \
    std::size_t Get##Side##sSize() const { return ports.allGiven().size(); } \
    std::int32_t Get##Side##IndexByName(const std::string &name) const { return ports.indexOf(name); } \
    std::string Get##Side##NameByIndex(std::uint32_t index) const { return ports.nameAt(index); } \
    std::map<std::string, std::uint32_t> GetAll##Side##Name() const { return ports.indexes(); }
// clang-format on

namespace ge {

class OpDesc : public oplab::graph::AttributeMap, public std::enable_shared_from_this<OpDesc>
{
public:
    OpDesc() = default;
    OpDesc(const std::string &name, const std::string &type) : m_name(name), m_type(type) {}

    const std::string &GetName() const { return m_name; }
    void SetName(const std::string &name) { m_name = name; }
    const std::string &GetType() const { return m_type; }
    void SetType(const std::string &type) { m_type = type; }

    OPLAB_PORT_FUNCTIONS(Input, inputs, "__input")
    OPLAB_PORT_FUNCTIONS(Output, outputs, "__output")
    graphStatus AddOptionalInputDesc(const std::string &name, const GeTensorDesc &desc);
    bool IsOptionalInput(const std::string &name) const { return IsOptionalInput(inputs.indexOf(name)); }
    bool IsOptionalInput(std::uint32_t index) const;
    ConstGeTensorDescPtr GetInputDescPtr(const std::string &name) const;
    std::size_t GetAllInputsSize() const { return inputs.size(); }
    std::uint32_t GetAllOutputsDescSize() const { return static_cast<std::uint32_t>(outputs.size()); }

    std::vector<std::string> GetOpInferDepends() const { return m_inferDepends; }
    void SetOpInferDepends(const std::vector<std::string> &names) { m_inferDepends = names; }

    graphStatus OpVerify();
    graphStatus CallInferFunc(Operator &op);
    graphStatus CallInferFormatFunc(Operator &op);
    graphStatus DefaultInferFormat();
    graphStatus InferDataSlice();

    oplab::graph::Ports inputs;
    oplab::graph::Ports outputs;
    std::vector<std::string> requiredAttributes;
    InferenceContextPtr inferenceContext;

private:
    std::string m_name;
    std::string m_type;
    std::vector<std::string> m_inferDepends;
};

struct OpDescUtils
{
    static OpDescPtr GetOpDescFromOperator(const Operator &op) { return op.m_desc; }
    static Operator CreateOperatorFromOpDesc(OpDescPtr desc);
    static Operator CreateOperatorFromNode(const std::shared_ptr<const class Node> &node);
    /// Null unless the input is linked to a Const or a Constant.
    static const GeTensor *GetInputConstData(const Operator &op, std::uint32_t index);
};

} // namespace ge

#undef OPLAB_PORT_FUNCTIONS
