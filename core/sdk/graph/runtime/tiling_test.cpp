#include <oplab/tiling_test.h>

#include <strings.h>

#include <algorithm>
#include <stdexcept>

namespace oplab {
namespace {

using Value = ops::OpAttrDef::Value;
using Parameter = std::vector<TilingTensor>;

struct Soc
{
    const char *name;
    std::int32_t versionCode;
    std::uint32_t cubeCores;
    std::uint32_t vectorCores;
    std::uint32_t systemWorkspaceBytes;
    std::uint64_t l0aBytes;
    std::uint64_t l0bBytes;
    std::uint64_t l0cBytes;
    std::uint64_t l1Bytes;
    std::uint64_t ubBytes;
};

// The engine defines this from its table of SoCs, with a row for each variant and one for each family's default.
#ifndef OPLAB_SOCS
#define OPLAB_SOCS
#endif
const std::vector<Soc> socs = {OPLAB_SOCS};

/// Of the latest case.
fe::PlatFormInfos platform;

[[noreturn]] void refuse(const std::string &reason)
{
    throw std::invalid_argument(reason);
}

fe::PlatFormInfos platformOf(const std::string &name)
{
    std::string known;
    for (const Soc &soc : socs) {
        if (strcasecmp(soc.name, name.c_str()) == 0)
            return {static_cast<platform_ascendc::SocVersion>(soc.versionCode),
                    soc.cubeCores,
                    soc.vectorCores,
                    soc.systemWorkspaceBytes,
                    {soc.l0aBytes, soc.l0bBytes, soc.l0cBytes, soc.l1Bytes, 0, soc.ubBytes}};
        known += (known.empty() ? "" : ", ") + std::string(soc.name);
    }
    refuse("The case needs a SoC, and \"" + name + "\" is none of " + known + ".");
}

gert::Shape toShape(const std::vector<std::int64_t> &dims)
{
    gert::Shape shape;
    for (const std::int64_t dim : dims)
        shape.AppendDim(dim);
    return shape;
}

/// Optional parameters at the end may go unmentioned.
void checkAgainst(const std::deque<ops::OpParamDef> &declared, const std::vector<Parameter> &given,
                  const std::string &side)
{
    if (given.size() > declared.size())
        refuse("The case has " + std::to_string(given.size()) + " " + side + "s, and the operator has "
               + std::to_string(declared.size()) + ".");
    for (std::size_t index = 0; index < declared.size(); ++index) {
        const ops::OpParamDef &parameter = declared[index];
        const std::size_t count = index < given.size() ? given[index].size() : 0;
        if (count == 0 && parameter.option == ops::REQUIRED)
            refuse("The case lacks the " + side + " \"" + parameter.name + "\".");
        if (count > 1 && parameter.option != ops::DYNAMIC)
            refuse("The " + side + " \"" + parameter.name + "\" is not a list.");
    }
}

host::TensorGroup toGroup(const std::vector<Parameter> &parameters, std::size_t declaredCount)
{
    host::TensorGroup group;
    for (const Parameter &parameter : parameters) {
        group.parameters.push_back({group.tensors.size(), parameter.size()});
        for (const TilingTensor &tensor : parameter) {
            const gert::Tensor &added =
                group.tensors.emplace_back(gert::StorageShape(toShape(tensor.originShape), toShape(tensor.shape)),
                                           gert::StorageFormat(tensor.originFormat, tensor.format), tensor.type,
                                           tensor.bytes ? tensor.bytes->data() : nullptr);
            if (tensor.bytes && tensor.bytes->size() != added.GetSize())
                refuse("A tensor of " + std::to_string(added.GetSize()) + " bytes is given "
                       + std::to_string(tensor.bytes->size()) + " bytes of values.");
        }
    }
    group.parameters.resize(std::max(parameters.size(), declaredCount), {group.tensors.size(), 0});
    return group;
}

Value asDeclared(const ops::OpAttrDef &declared, const Value &value)
{
    if (const auto *whole = std::get_if<std::int64_t>(&value); whole != nullptr && declared.type == "float")
        return static_cast<float>(*whole);
    if (value.index() != declared.defaultValue.index())
        refuse("The attribute \"" + declared.name + "\" is of the type " + declared.type + ".");
    return value;
}

std::vector<Value> attributeValues(const ops::OpDef *definition,
                                   const std::vector<std::pair<std::string, Value>> &given)
{
    std::vector<Value> values;
    if (definition == nullptr) {
        for (const auto &[name, value] : given)
            values.push_back(value);
        return values;
    }
    std::map<std::string, Value> unused(given.rbegin(), given.rend());
    for (const ops::OpAttrDef &declared : definition->m_declaredAttributes) {
        const auto found = unused.extract(declared.name);
        if (found.empty() && declared.required)
            refuse("The case lacks the attribute \"" + declared.name + "\".");
        values.push_back(found.empty() ? declared.defaultValue : asDeclared(declared, found.mapped()));
    }
    if (!unused.empty())
        refuse("The operator has no attribute \"" + unused.begin()->first + "\".");
    return values;
}

/// Gives what RuntimeAttrs points to for a value, and owns the views of lists.
class AttributeViews
{
public:
    const void *operator()(std::nullptr_t) { return nullptr; }
    const void *operator()(const std::string &text) { return text.c_str(); }
    template <typename T>
    const void *operator()(const T &number)
    {
        return &number;
    }
    template <typename T>
    const void *operator()(const std::vector<T> &list)
    {
        return &m_lists.emplace_back(list.data(), list.size());
    }
    const void *operator()(const std::vector<bool> &list)
    {
        return (*this)(m_flags.emplace_back(list.begin(), list.end()));
    }
    const void *operator()(const std::vector<std::vector<std::int64_t>> &table)
    {
        std::vector<gert::ContinuousVector> rows;
        for (const std::vector<std::int64_t> &row : table)
            rows.emplace_back(row.data(), row.size());
        return &m_tables.emplace_back(rows);
    }

private:
    std::deque<gert::ContinuousVector> m_lists;
    std::deque<std::vector<std::uint8_t>> m_flags;
    std::deque<gert::ContinuousVectorVector> m_tables;
};

TilingResult resultOf(ge::graphStatus status, gert::TilingContext &context)
{
    const gert::TilingData &data = *context.GetRawTilingData();
    if (data.GetDataSize() > data.GetCapacity())
        throw std::length_error("The tiling data is given a size of " + std::to_string(data.GetDataSize())
                                + " bytes, and its buffer has " + std::to_string(data.GetCapacity()) + ".");
    TilingResult result;
    result.status = status;
    result.blockDim = context.GetBlockDim();
    result.key = context.GetTilingKey();
    const auto *bytes = static_cast<const std::uint8_t *>(data.GetData());
    result.data.assign(bytes, bytes + data.GetDataSize());
    for (std::size_t count = 1; const std::size_t *sizes = context.GetWorkspaceSizes(count); ++count) {
        if (sizes[count - 1] != 0)
            result.workspaces.assign(sizes, sizes + count);
    }
    return result;
}

} // namespace

host::Implementation &host::implementationOf(const char *op)
{
    static std::map<std::string, Implementation> implementations;
    return implementations[op];
}

/// Only a kernel's build needs the classes.
bool host::registerTilingClass(const char *, optiling::TilingDef *)
{
    return true;
}

void TilingResult::copyData(void *destination, std::size_t size) const
{
    constexpr std::size_t alignment = 8;
    if (size != data.size() && (size + alignment - 1) / alignment * alignment != data.size())
        refuse("The tiling data has " + std::to_string(data.size()) + " bytes, and is read as "
               + std::to_string(size) + ".");
    std::copy_n(data.begin(), size, static_cast<std::uint8_t *>(destination));
}

TilingCase &TilingCase::soc(const std::string &name)
{
    m_soc = name;
    return *this;
}

TilingCase &TilingCase::inputList(const Parameter &tensors)
{
    m_inputs.push_back(tensors);
    return *this;
}

TilingCase &TilingCase::outputList(const Parameter &tensors)
{
    m_outputs.push_back(tensors);
    return *this;
}

TilingCase &TilingCase::addAttribute(const std::string &name, const Value &value)
{
    m_attributes.emplace_back(name, value);
    return *this;
}

TilingCase &TilingCase::compileInfo(void *info)
{
    m_compileInfo = info;
    return *this;
}

TilingResult TilingCase::run() const
{
    const host::Implementation &implementation = host::implementationOf(m_opType.c_str());
    if (implementation.tiling == nullptr)
        refuse("Neither SetTiling nor IMPL_OP_OPTILING names a tiling function for \"" + m_opType + "\".");
    ops::OpDef *definition = implementation.definition;
    if (definition != nullptr) {
        checkAgainst(definition->m_declaredInputs, m_inputs, "input");
        checkAgainst(definition->m_declaredOutputs, m_outputs, "output");
    }
    const bool takesConfiguredSoc = m_soc.empty() && definition != nullptr && !definition->AICore().configs.empty();
    platform = platformOf(takesConfiguredSoc ? definition->AICore().configs.front().first : m_soc);

    const std::vector<Value> values = attributeValues(definition, m_attributes);
    AttributeViews views;
    std::vector<const void *> attributes;
    for (const Value &value : values)
        attributes.push_back(std::visit(views, value));
    host::Node node{m_opType,
                    toGroup(m_inputs, definition != nullptr ? definition->m_declaredInputs.size() : 0),
                    toGroup(m_outputs, definition != nullptr ? definition->m_declaredOutputs.size() : 0),
                    gert::RuntimeAttrs(attributes),
                    &platform,
                    m_compileInfo};

    if (m_compileInfo == nullptr && implementation.makeCompileInfo != nullptr) {
        node.compileInfo = implementation.makeCompileInfo();
        gert::TilingParseContext parsing(node);
        if (implementation.parse != nullptr && implementation.parse(&parsing) != ge::GRAPH_SUCCESS)
            throw std::runtime_error("The operator's TilingParse function fails.");
    }
    gert::TilingContext context(node);
    return resultOf(implementation.tiling(&context), context);
}

} // namespace oplab

platform_ascendc::PlatformAscendC *platform_ascendc::PlatformAscendCManager::GetInstance(const char *)
{
    static PlatformAscendC instance(&oplab::platform);
    return &instance;
}
