#include "call_arguments.h"

#include "aicpu/include/cpu_types.h"

#include <algorithm>
#include <fstream>
#include <numeric>

namespace oplab::aicpu {
namespace {

using sim::Json;
using Tensor = CallArguments::Tensor;

const char *textOf(const Json &text)
{
    return text.get_ref<const std::string &>().c_str();
}

::aicpu::DataType typeNamed(const std::string &name)
{
    using enum ::aicpu::DataType;
    static const std::map<std::string, ::aicpu::DataType> types = {
        {"float16", DT_FLOAT16},      {"bfloat16", DT_BFLOAT16}, {"float", DT_FLOAT},
        {"float32", DT_FLOAT},        {"double", DT_DOUBLE},     {"int8", DT_INT8},
        {"int16", DT_INT16},          {"int32", DT_INT32},       {"int64", DT_INT64},
        {"uint8", DT_UINT8},          {"uint16", DT_UINT16},     {"uint32", DT_UINT32},
        {"uint64", DT_UINT64},        {"bool", DT_BOOL},         {"complex64", DT_COMPLEX64},
        {"complex128", DT_COMPLEX128}};
    return types.at(name);
}

Tensor tensorFrom(const Json &description)
{
    if (description.at("path").is_null())
        return {description.at("name"), ::aicpu::DT_UNDEFINED, ::aicpu::FORMAT_RESERVED, {}, 0, {}};
    const ::aicpu::DataType type = typeNamed(description.at("dtype"));
    return {description.at("name"),
            type,
            description.at("format_code"),
            description.at("shape"),
            static_cast<std::uint64_t>(::aicpu::GetSizeByDataType(type)),
            description.at("path")};
}

std::uint64_t byteCount(const Tensor &tensor)
{
    return std::accumulate(tensor.shape.begin(), tensor.shape.end(), tensor.elementBytes, std::multiplies());
}

std::string labelOf(const char *role, const Tensor &tensor, std::size_t index)
{
    return role + (' ' + (tensor.name.empty() ? std::to_string(index) : tensor.name));
}

void readInput(const Tensor &input)
{
    const std::span<std::uint8_t> bytes = input.buffer->bytes();
    if (!std::ifstream(input.path, std::ios::binary)
             .read(reinterpret_cast<char *>(bytes.data()), std::ssize(bytes)))
        sim::stopWithError("setup-error", sim::Message("The simulator cannot read %1.", input.path), {});
}

std::vector<OplabAicpuTensor> forCall(const std::vector<Tensor> &tensors)
{
    std::vector<OplabAicpuTensor> converted;
    for (const Tensor &tensor : tensors) {
        const auto bytes = tensor.buffer != nullptr ? tensor.buffer->bytes() : std::span<std::uint8_t>();
        converted.push_back({tensor.name.c_str(), tensor.type, tensor.format, tensor.shape.data(),
                             tensor.shape.size(), bytes.data(), bytes.size()});
    }
    return converted;
}

} // namespace

CallArguments::CallArguments(const Json &request) : m_request(request)
{
    for (const Json &description : request.at("inputs")) {
        Tensor input = tensorFrom(description);
        if (!input.path.empty())
            input.buffer = &m_buffers.emplace_back(labelOf("input", input, m_inputs.size()), byteCount(input));
        m_inputs.push_back(input);
    }
    // Only an input that later ones follow needs its place kept.
    while (!m_inputs.empty() && m_inputs.back().buffer == nullptr)
        m_inputs.pop_back();
    for (const Json &description : request.at("outputs"))
        addOutput(description);
    for (const Json &attribute : request.at("attributes"))
        addAttribute(attribute);
}

void CallArguments::addOutput(const Json &description)
{
    Tensor output = tensorFrom(description);
    const auto updated = std::ranges::find_if(m_inputs, [&](const Tensor &input) {
        return input.buffer != nullptr && !input.name.empty() && input.name == output.name
               && input.type == output.type && byteCount(input) == byteCount(output);
    });
    if (updated != m_inputs.end()) {
        output.buffer = updated->buffer;
        output.isInPlace = updated->isInPlace = true;
    } else if (!output.path.empty()) {
        output.buffer = &m_buffers.emplace_back(labelOf("output", output, m_outputs.size()), byteCount(output));
    }
    m_outputs.push_back(output);
}

void CallArguments::addAttribute(const Json &attribute)
{
    const std::string type = attribute.at("type");
    AttributeValues &values = m_attributeValues.emplace_back();
    const auto add = [&](const Json &item) {
        if (type == "list_list_int") {
            values.rowLengths.push_back(item.size());
            values.integers.insert(values.integers.end(), item.begin(), item.end());
        } else if (type.ends_with("string")) {
            values.strings.push_back(textOf(item));
        } else if (type.ends_with("float")) {
            // NaN and the infinities arrive as strings.
            values.floats.push_back(item.is_string() ? std::stof(textOf(item)) : item.get<float>());
        } else if (type.ends_with("bool")) {
            values.integers.push_back(item.get<bool>() ? 1 : 0);
        } else {
            values.integers.push_back(type == "data_type" ? std::int64_t{typeNamed(item)}
                                                          : item.get<std::int64_t>());
        }
    };
    // A value that is no list counts as one item.
    const Json &value = attribute.at("value");
    std::for_each(value.begin(), value.end(), add);
    m_attributes.push_back({textOf(attribute.at("name")), textOf(attribute.at("type")), value.size(),
                            values.integers.data(), values.rowLengths.data(), values.floats.data(),
                            values.strings.data()});
}

const OplabAicpuCall &CallArguments::prepare(int fillerVariant)
{
    for (const Tensor &output : m_outputs) {
        if (output.buffer != nullptr && m_request.at("zero_outputs"))
            std::ranges::fill(output.buffer->bytes(), 0);
        else if (output.buffer != nullptr)
            fill(output.buffer->bytes(), fillerVariant);
    }
    for (const Tensor &input : m_inputs) {
        if (input.buffer != nullptr)
            readInput(input);
    }
    m_callInputs = forCall(m_inputs);
    m_callOutputs = forCall(m_outputs);
    m_call = {textOf(m_request.at("op")), m_callInputs.data(),
              m_callInputs.size(),        m_callOutputs.data(),
              m_callOutputs.size(),       m_attributes.data(),
              m_attributes.size(),        m_request.value("block_units", std::int64_t{0})};
    return m_call;
}

std::vector<std::int64_t> CallArguments::shapeOfOutput(std::size_t index) const
{
    const OplabAicpuTensor &output = m_callOutputs[index];
    return {output.dims, output.dims + output.rank};
}

} // namespace oplab::aicpu
