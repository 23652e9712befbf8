// An instance of an operator, as prototype tests and inference functions see it.
#pragma once

#include "attributes.h"
#include "inference_context.h"

namespace ge {

class OpDesc;

/// Copies share their state.
class Operator
{
    using Name = oplab::graph::Name;

public:
    using OpInt = std::int64_t;
    using OpFloat = float;
    using OpString = std::string;
    using OpAscendString = AscendString;
    using OpBool = bool;
    using OpTensor = Tensor;
    using OpType = DataType;
    using OpBytes = std::vector<std::uint8_t>;
    using OpListInt = std::vector<std::int64_t>;
    using OpListFloat = std::vector<float>;
    using OpListString = std::vector<std::string>;
    using OpListAscendString = std::vector<AscendString>;
    using OpListBool = std::vector<bool>;
    using OpListTensor = std::vector<Tensor>;
    using OpListType = std::vector<DataType>;
    using OpListListInt = std::vector<std::vector<std::int64_t>>;

    Operator();
    explicit Operator(const Name &type);
    Operator(const Name &name, const Name &type);
    Operator(const Operator &);
    Operator &operator=(const Operator &);
    virtual ~Operator();

    bool IsEmpty() const;
    std::string GetName() const;
    graphStatus GetName(AscendString &name) const;
    std::string GetOpType() const;
    graphStatus GetOpType(AscendString &type) const;

    Operator &SetInput(const Name &input, const Operator &source);
    Operator &SetInput(const Name &input, const Operator &source, const Name &output);
    Operator &SetInput(const Name &input, const Operator &source, std::uint32_t output);
    /// Only for an input that is linked to a Const or a Constant.
    graphStatus GetInputConstData(const Name &input, Tensor &data) const;

    // The getters give copies, and a default descriptor for a name that the operator lacks.
    std::size_t GetInputsSize() const;
    TensorDesc GetInputDesc(const std::string &name) const;
    TensorDesc GetInputDesc(std::uint32_t index) const;
    TensorDesc GetInputDescByName(const char *name) const;
    graphStatus TryGetInputDesc(const Name &name, TensorDesc &desc) const;
    graphStatus UpdateInputDesc(const Name &name, const TensorDesc &desc);
    std::size_t GetOutputsSize() const;
    TensorDesc GetOutputDesc(const std::string &name) const;
    TensorDesc GetOutputDesc(std::uint32_t index) const;
    TensorDesc GetOutputDescByName(const char *name) const;
    graphStatus UpdateOutputDesc(const Name &name, const TensorDesc &desc);

    std::int32_t GetDynamicInputNum(const Name &name) const;
    TensorDesc GetDynamicInputDesc(const Name &name, std::uint32_t index) const;
    graphStatus UpdateDynamicInputDesc(const Name &name, std::uint32_t index, const TensorDesc &desc);
    std::int32_t GetDynamicOutputNum(const Name &name) const;
    TensorDesc GetDynamicOutputDesc(const Name &name, std::uint32_t index) const;
    graphStatus UpdateDynamicOutputDesc(const Name &name, std::uint32_t index, const TensorDesc &desc);

#define OPLAB_DECLARE(Kind, Type) \
    Operator &SetAttr(const Name &name, const Type &value); \
    graphStatus GetAttr(const Name &name, Type &value) const;
    OPLAB_ATTRIBUTE_KINDS(OPLAB_DECLARE)
    OPLAB_DECLARE(, std::int32_t)
    OPLAB_DECLARE(, std::uint32_t)
    OPLAB_DECLARE(, std::vector<std::int32_t>)
    OPLAB_DECLARE(, std::vector<std::uint32_t>)
    OPLAB_DECLARE(, OpBytes)
    OPLAB_DECLARE(, AscendString)
    OPLAB_DECLARE(, OpListAscendString)
    OPLAB_DECLARE(, Tensor)
    OPLAB_DECLARE(, OpListTensor)
#undef OPLAB_DECLARE
    Operator &SetAttr(const Name &name, const char *value);
    Operator &SetAttr(const Name &name, std::initializer_list<std::int64_t> &&value);

    InferenceContextPtr GetInferenceContext() const;
    void SetInferenceContext(const InferenceContextPtr &context);

    /// Runs the inference function, and not the verifier.
    graphStatus InferShapeAndType();
    /// The common checks want every required input to have dimensions, all of them positive, and every
    /// required attribute set. The operator's own verifier runs after them.
    graphStatus VerifyAllAttr(bool disableCommonVerifier = false);

    void InputRegister(const Name &name);
    void OptionalInputRegister(const Name &name);
    void OutputRegister(const Name &name);
    void RequiredAttrRegister(const Name &name);
    void DynamicInputRegister(const Name &name, std::uint32_t count, bool atEnd = true);
    void DynamicInputRegisterByIndex(const Name &name, std::uint32_t count, std::size_t index);
    void DynamicOutputRegister(const Name &name, std::uint32_t count, bool atEnd = true);

private:
    friend struct OpDescUtils;

    std::shared_ptr<OpDesc> m_desc;
};

struct OperatorFactory
{
    /// An empty operator if no REG_OP has that type.
    static Operator CreateOperator(const oplab::graph::Name &name, const oplab::graph::Name &type);
    static bool IsExistOp(const oplab::graph::Name &type);
};

} // namespace ge
