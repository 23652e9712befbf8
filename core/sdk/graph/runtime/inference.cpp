// Finding and calling an operator's inference and verification functions.
#include <oplab/graph/log.h>
#include <oplab/graph/op_desc.h>
#include <oplab/graph/prototype.h>
#include <oplab/graph/storage_shape.h>

#include <algorithm>

namespace oplab::graph {

Prototype &prototypeOf(const Name &type)
{
    static std::map<std::string, Prototype> prototypes;
    return prototypes[type];
}

bool registerCreator(const char *type, ge::Operator (*create)(const char *))
{
    return registerFunction(type, &Prototype::create, create);
}

ge::graphStatus inferElementwise(ge::Operator &op, const char *input, const char *output)
{
    const ge::TensorDesc source = op.GetInputDescByName(input);
    ge::TensorDesc desc = op.GetOutputDescByName(output);
    desc.SetShape(source.GetShape());
    desc.SetOriginShape(source.GetShape());
    desc.SetDataType(source.GetDataType());
    return op.UpdateOutputDesc(output, desc);
}

ge::graphStatus inferBroadcast(ge::Operator &op, const char *first, const char *second, const char *output)
{
    return ge::BroadCastInfer([&] { return op.GetInputDescByName(first).GetShape().GetDims(); },
                              [&] { return op.GetInputDescByName(second).GetShape().GetDims(); },
                              [&](const Dims &dims) {
                                  ge::TensorDesc desc = op.GetOutputDescByName(output);
                                  desc.SetShape(ge::Shape(dims));
                                  op.UpdateOutputDesc(output, desc);
                              });
}

} // namespace oplab::graph

namespace ge {
namespace {

using oplab::graph::Dims;
using oplab::graph::Port;
using oplab::graph::prototypeOf;

/// An inference function works in origin formats and shapes. This shows it those, and afterwards returns to the
/// storage formats.
class OriginView
{
public:
    explicit OriginView(OpDesc &op) : m_op(op)
    {
        for (const Port &input : op.inputs)
            m_inputs.push_back(enterInput(input));
        for (const Port &output : op.outputs)
            m_outputs.push_back(enterOutput(*output.desc));
    }

    graphStatus leave()
    {
        for (std::size_t index = 0; index < m_inputs.size(); ++index) {
            if (const GeTensorDescPtr desc = m_op.inputs.given(index))
                leaveInput(*desc, m_inputs[index]);
        }
        for (std::size_t index = 0; index < m_outputs.size(); ++index) {
            if (!leaveOutput(m_op.outputs.at(index), m_outputs[index]))
                return GRAPH_FAILED;
        }
        return GRAPH_SUCCESS;
    }

private:
    /// The descriptor as it was, if it differed from its origin.
    using Saved = std::optional<GeTensorDesc>;

    static void makeOrigin(GeTensorDesc &desc)
    {
        desc.SetOriginFormat(desc.GetFormat());
        desc.SetOriginShape(desc.GetShape());
    }

    Saved enterInput(const Port &input) const
    {
        GeTensorDesc &desc = *input.desc;
        if (desc.IsValid() != GRAPH_SUCCESS
            || (desc.GetFormat() == desc.GetOriginFormat() && desc.GetShape() == desc.GetOriginShape()))
            return {};
        if (!desc.IsOriginShapeInitialized() && !desc.GetShape().IsScalar())
            GE_LOGE("The input \"%s\" of %s has no origin shape, so inference sees a scalar. Call SetOriginShape.",
                    input.name.c_str(), m_op.GetType().c_str());
        Saved saved = desc;
        desc.SetFormat(desc.GetOriginFormat());
        desc.SetShape(desc.GetOriginShape());
        return saved;
    }

    static Saved enterOutput(GeTensorDesc &desc)
    {
        if (desc.GetFormat() == desc.GetOriginFormat()
            && (!desc.IsOriginShapeInitialized() || desc.GetShape() == desc.GetOriginShape()))
            return {};
        Saved saved = desc;
        desc.SetFormat(desc.GetOriginFormat());
        return saved;
    }

    static void leaveInput(GeTensorDesc &desc, const Saved &saved)
    {
        if (!saved) {
            makeOrigin(desc);
        } else if (saved->GetFormat() != FORMAT_ND) {
            const std::optional<Dims> dims = oplab::graph::storageShape(desc.GetShape().GetDims(), desc.GetFormat(),
                                                                        saved->GetFormat(), saved->GetDataType());
            desc.SetShape(dims ? GeShape(*dims) : saved->GetShape());
            desc.SetFormat(saved->GetFormat());
        }
    }

    bool leaveOutput(const Port &output, const Saved &saved) const
    {
        GeTensorDesc &desc = *output.desc;
        if (saved && desc.GetFormat() != saved->GetOriginFormat()) {
            GE_LOGE("The inference of %s changes the format of \"%s\" from %s to %s.", m_op.GetType().c_str(),
                    output.name.c_str(), GetFormatName(saved->GetOriginFormat()), GetFormatName(desc.GetFormat()));
            return false;
        }
        makeOrigin(desc);
        if (saved && saved->GetFormat() != FORMAT_ND) {
            desc.SetShape(GeShape(oplab::graph::requireStorageShape(desc.GetShape().GetDims(), desc.GetFormat(),
                                                                    saved->GetFormat(), desc.GetDataType())));
            desc.SetFormat(saved->GetFormat());
        }
        return true;
    }

    OpDesc &m_op;
    std::vector<Saved> m_inputs;
    std::vector<Saved> m_outputs;
};

bool passesCommonChecks(const Operator &op)
{
    const OpDescPtr desc = OpDescUtils::GetOpDescFromOperator(op);
    const char *type = desc->GetType().c_str();
    for (const Port &input : desc->inputs) {
        TensorDesc unused;
        if (!input.isOptional && op.TryGetInputDesc(input.name, unused) != GRAPH_SUCCESS) {
            GE_LOGE("The input \"%s\" of %s has no shape.", input.name.c_str(), type);
            return false;
        }
        const Dims dims = input.desc->GetShape().GetDims();
        if (std::any_of(dims.begin(), dims.end(), [](std::int64_t dim) { return dim <= 0; })) {
            GE_LOGE("The input \"%s\" of %s has a dimension that is not positive.", input.name.c_str(), type);
            return false;
        }
    }
    for (const std::string &name : desc->requiredAttributes) {
        if (!desc->HasAttr(name)) {
            GE_LOGE("The required attribute \"%s\" of %s is not set.", name.c_str(), type);
            return false;
        }
    }
    return true;
}

Format firstOtherThanND(const std::vector<GeTensorDescPtr> &descs, Format fallback)
{
    for (const GeTensorDescPtr &desc : descs) {
        if (desc->GetOriginFormat() != FORMAT_ND)
            return desc->GetOriginFormat();
    }
    return fallback;
}

} // namespace

graphStatus Operator::InferShapeAndType()
{
    return m_desc->CallInferFunc(*this);
}

graphStatus Operator::VerifyAllAttr(bool disableCommonVerifier)
{
    return disableCommonVerifier || passesCommonChecks(*this) ? m_desc->OpVerify() : GRAPH_FAILED;
}

graphStatus OpDesc::OpVerify()
{
    const VerifyFunc &verify = prototypeOf(m_type).verify;
    Operator op = OpDescUtils::CreateOperatorFromOpDesc(shared_from_this());
    return verify ? verify(op) : GRAPH_SUCCESS;
}

graphStatus OpDesc::CallInferFunc(Operator &op)
{
    const InferShapeFunc &infer = prototypeOf(m_type).inferShape;
    if (!infer) {
        GE_LOGE("No INFER_FUNC_REG or COMMON_INFER_FUNC_REG names %s.", m_type.c_str());
        return GRAPH_PARAM_INVALID;
    }
    OriginView view(*this);
    const graphStatus status = infer(op);
    const bool hasInferred = status == GRAPH_SUCCESS || status == GRAPH_NODE_NEED_REPASS;
    return hasInferred && view.leave() == GRAPH_SUCCESS ? status : GRAPH_FAILED;
}

graphStatus OpDesc::CallInferFormatFunc(Operator &op)
{
    const InferFormatFunc &infer = prototypeOf(m_type).inferFormat;
    return infer ? infer(op) : DefaultInferFormat();
}

graphStatus OpDesc::DefaultInferFormat()
{
    const Format format = firstOtherThanND(outputs.allGiven(), firstOtherThanND(inputs.allGiven(), FORMAT_ND));
    for (const oplab::graph::Ports *ports : {&inputs, &outputs}) {
        for (const GeTensorDescPtr &desc : ports->allGiven()) {
            if (desc->GetOriginFormat() == FORMAT_ND) {
                desc->SetOriginFormat(format);
                desc->SetFormat(format);
            }
        }
    }
    return GRAPH_SUCCESS;
}

graphStatus OpDesc::InferDataSlice()
{
    const InferDataSliceFunc &infer = prototypeOf(m_type).inferDataSlice;
    Operator op = OpDescUtils::CreateOperatorFromOpDesc(shared_from_this());
    return infer ? infer(op) : NO_DEPENDENCE_FUNC;
}

Operator OperatorFactory::CreateOperator(const oplab::graph::Name &name, const oplab::graph::Name &type)
{
    return IsExistOp(type) ? prototypeOf(type).create(name.c_str()) : Operator();
}

bool OperatorFactory::IsExistOp(const oplab::graph::Name &type)
{
    return prototypeOf(type).create != nullptr;
}

graphStatus BroadCastInfer(const std::function<Dims()> &firstShape, const std::function<Dims()> &secondShape,
                           const std::function<void(const Dims &)> &setShape)
{
    Dims longer = firstShape();
    Dims shorter = secondShape();
    if (longer.size() < shorter.size())
        longer.swap(shorter);
    auto dim = longer.end() - static_cast<std::ptrdiff_t>(shorter.size());
    for (const std::int64_t other : shorter) {
        if (*dim != other && std::min(*dim, other) > 1)
            return GRAPH_FAILED;
        *dim = std::max(*dim, other);
        ++dim;
    }
    setShape(longer);
    return GRAPH_SUCCESS;
}

} // namespace ge
