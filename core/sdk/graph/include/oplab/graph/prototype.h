// REG_OP and its parts. Each part completes the initializer of a member that the part before it began, so a new
// operator declares its inputs, outputs and attributes in the order in which they are written.
#pragma once

#include "registry.h"

namespace oplab::graph {

/// Asks for an operator's class as a view of an existing operator.
struct AlreadyDeclared
{
};

/// Does nothing without an operator. Each function gives a value only so that it can initialize a member.
class Declarer
{
public:
    explicit Declarer(ge::Operator *op) : m_op(op) {}

    bool input(const char *name) const;
    bool optionalInput(const char *name) const;
    bool output(const char *name) const;
    bool requiredAttribute(const char *name) const;
    template <typename T>
    bool attribute(const char *name, const T &defaultValue) const
    {
        if (m_op != nullptr)
            m_op->SetAttr(name, defaultValue);
        return true;
    }
    bool nothing() const { return true; }

private:
    ge::Operator *m_op;
};

bool registerCreator(const char *type, ge::Operator (*create)(const char *name));

} // namespace oplab::graph

// clang-format off
#define OPLAB_NEXT_PART(member) \
    private: \
        bool member = ::oplab::graph::Declarer(m_isNew ? this : nullptr)

#define REG_OP(Type) \
    namespace op { \
    class Type : public ::ge::Operator \
    { \
        using Self = Type; \
        bool m_isNew = true; \
    public: \
        Type() : Type(#Type) {} \
        explicit Type(const ::oplab::graph::Name &name) : ::ge::Operator(name, #Type) {} \
        Type(const ::ge::Operator &op, ::oplab::graph::AlreadyDeclared) : ::ge::Operator(op), m_isNew(false) {} \
    OPLAB_NEXT_PART(m_afterType)

#define OP_END_FACTORY_REG(Type) \
        nothing(); \
        static_assert(std::is_same<Type, Self>::value, "OP_END_FACTORY_REG names another operator than REG_OP"); \
    }; \
    [[maybe_unused]] static const bool oplabCreates##Type = \
        ::oplab::graph::registerCreator(#Type, [](const char *name) -> ::ge::Operator { return Type(name); }); \
    }

// These take names that are already pasted or quoted, since a name may also be that of a macro.
#define OPLAB_INPUT_PART(name, nameOf, link, linkByName, get, update, member) \
    public: \
        static std::string nameOf() { return name; } \
        Self &link(const ::ge::Operator &source) { SetInput(name, source); return *this; } \
        Self &link(const ::ge::Operator &source, std::uint32_t output) { SetInput(name, source, output); return *this; } \
        Self &link(const ::ge::Operator &source, const std::string &output) \
        { SetInput(name, source, output); return *this; } \
        Self &linkByName(const ::ge::Operator &source, const char *output) \
        { SetInput(name, source, output); return *this; } \
        ::ge::TensorDesc get() const { return GetInputDescByName(name); } \
        ::ge::graphStatus update(const ::ge::TensorDesc &desc) { return UpdateInputDesc(name, desc); } \
    OPLAB_NEXT_PART(member)

#define OPLAB_ATTRIBUTE_PART(name, Type, nameOf, get, set, member, ...) \
    public: \
        static std::string nameOf() { return name; } \
        Type get() const { Type value = __VA_ARGS__; GetAttr(name, value); return value; } \
        template <typename T> ::ge::graphStatus get(T &value) const { return GetAttr(name, value); } \
        Self &set(const Type &value) { SetAttr(name, value); return *this; } \
    OPLAB_NEXT_PART(member)

// CANN neither compiles nor checks the list of types of an input or an output.
#define INPUT(x, ...) \
    input(#x); \
    OPLAB_INPUT_PART(#x, name_in_##x, set_input_##x, set_input_##x##_by_name, get_input_desc_##x, \
                     update_input_desc_##x, m_afterInput_##x)

#define OPTIONAL_INPUT(x, ...) \
    optionalInput(#x); \
    OPLAB_INPUT_PART(#x, name_in_##x, set_input_##x, set_input_##x##_by_name, get_input_desc_##x, \
                     update_input_desc_##x, m_afterInput_##x)

#define OUTPUT(x, ...) \
    output(#x); \
    public: \
        static std::string name_out_##x() { return #x; } \
        ::ge::TensorDesc get_output_desc_##x() const { return GetOutputDescByName(#x); } \
        ::ge::graphStatus update_output_desc_##x(const ::ge::TensorDesc &desc) { return UpdateOutputDesc(#x, desc); } \
    OPLAB_NEXT_PART(m_afterOutput_##x)

#define DYNAMIC_INPUT(x, ...) \
    nothing(); \
    public: \
        Self &create_dynamic_input_##x(std::uint32_t count, bool atEnd = true) \
        { DynamicInputRegister(#x, count, atEnd); return *this; } \
        Self &create_dynamic_input_byindex_##x(std::uint32_t count, std::size_t index) \
        { DynamicInputRegisterByIndex(#x, count, index); return *this; } \
        ::ge::TensorDesc get_dynamic_input_desc_##x(std::uint32_t index) const \
        { return GetDynamicInputDesc(#x, index); } \
        ::ge::graphStatus update_dynamic_input_desc_##x(std::uint32_t index, const ::ge::TensorDesc &desc) \
        { return UpdateDynamicInputDesc(#x, index, desc); } \
        template <typename... Output> \
        Self &set_dynamic_input_##x(std::uint32_t index, const ::ge::Operator &source, const Output &...output) \
        { SetInput(#x + std::to_string(index), source, output...); return *this; } \
    OPLAB_NEXT_PART(m_afterInputs_##x)

#define DYNAMIC_OUTPUT(x, ...) \
    nothing(); \
    public: \
        Self &create_dynamic_output_##x(std::uint32_t count, bool atEnd = true) \
        { DynamicOutputRegister(#x, count, atEnd); return *this; } \
        ::ge::TensorDesc get_dynamic_output_desc_##x(std::uint32_t index) const \
        { return GetDynamicOutputDesc(#x, index); } \
        ::ge::graphStatus update_dynamic_output_desc_##x(std::uint32_t index, const ::ge::TensorDesc &desc) \
        { return UpdateDynamicOutputDesc(#x, index, desc); } \
    OPLAB_NEXT_PART(m_afterOutputs_##x)

#define ATTR(x, Kind, ...) \
    attribute<Op##Kind>(#x, Op##Kind(__VA_ARGS__)); \
    OPLAB_ATTRIBUTE_PART(#x, Op##Kind, name_attr_##x, get_attr_##x, set_attr_##x, m_afterAttribute_##x, __VA_ARGS__)

#define REQUIRED_ATTR(x, Kind) \
    requiredAttribute(#x); \
    OPLAB_ATTRIBUTE_PART(#x, Op##Kind, name_attr_##x, get_attr_##x, set_attr_##x, m_afterAttribute_##x, {})

// These only guide the graph compiler, and give the class no functions.
#define DATATYPE(x, ...) nothing(); OPLAB_NEXT_PART(m_afterSymbol_##x)
#define GRAPH(x) nothing(); OPLAB_NEXT_PART(m_afterGraph_##x)
#define DYNAMIC_GRAPH(x) nothing(); OPLAB_NEXT_PART(m_afterGraph_##x)
// clang-format on
