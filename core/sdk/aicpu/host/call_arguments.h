#pragma once

#include "aicpu/entry/kernel_call.h"
#include "common/events.h"
#include "guarded_buffer.h"

#include <deque>

namespace oplab::aicpu {

/// A request's tensors and attributes, as the operator's library takes them.
class CallArguments
{
public:
    struct Tensor
    {
        std::string name;
        std::int32_t type = 0;
        std::int32_t format = 0;
        std::vector<std::int64_t> shape;
        std::uint64_t elementBytes = 0;
        std::string path;
        /// Null for an input that is left out.
        GuardedBuffer *buffer = nullptr;
        /// An input and an output of one name, type and size are the same memory.
        bool isInPlace = false;
    };

    explicit CallArguments(const sim::Json &request);

    /// Reads the inputs anew, and fills the outputs with that variant of the filler.
    const OplabAicpuCall &prepare(int fillerVariant);

    const std::vector<Tensor> &inputs() const { return m_inputs; }
    const std::vector<Tensor> &outputs() const { return m_outputs; }
    std::deque<GuardedBuffer> &buffers() { return m_buffers; }
    /// As the latest call left it.
    std::vector<std::int64_t> shapeOfOutput(std::size_t index) const;

private:
    struct AttributeValues
    {
        std::vector<std::int64_t> integers;
        std::vector<std::size_t> rowLengths;
        std::vector<float> floats;
        std::vector<const char *> strings;
    };

    void addOutput(const sim::Json &description);
    void addAttribute(const sim::Json &attribute);

    const sim::Json &m_request;
    std::deque<GuardedBuffer> m_buffers;
    std::vector<Tensor> m_inputs;
    std::vector<Tensor> m_outputs;
    std::deque<AttributeValues> m_attributeValues;
    std::vector<OplabAicpuAttribute> m_attributes;
    std::vector<OplabAicpuTensor> m_callInputs;
    std::vector<OplabAicpuTensor> m_callOutputs;
    OplabAicpuCall m_call{};
};

} // namespace oplab::aicpu
