#pragma once

#include "cpu_attr_value.h"
#include "cpu_tensor.h"

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace aicpu {

/// One call of an operator: its type, tensors and attributes.
class NodeDef
{
public:
    void SetOpType(const std::string &op);
    std::string GetOpType() const;
    std::shared_ptr<Tensor> AddInputs();
    std::shared_ptr<Tensor> AddOutputs();
    /// Takes a copy. False if the name is taken.
    bool AddAttrs(const std::string &name, const AttrValue *attr);
    int32_t InputsSize() const;
    int32_t OutputsSize() const;
    std::shared_ptr<Tensor> MutableInputs(int32_t index) const;
    std::shared_ptr<Tensor> MutableOutputs(int32_t index) const;
    std::unordered_map<std::string, std::shared_ptr<AttrValue>> Attrs() const;
    /// A line for people to read, and not CANN's Protocol Buffers message. So there is no ParseFromString.
    bool SerializeToString(std::string &str) const;

private:
    friend class CpuKernelUtils;

    NodeDef() = default;

    std::string m_op;
    std::vector<std::shared_ptr<Tensor>> m_inputs;
    std::vector<std::shared_ptr<Tensor>> m_outputs;
    std::unordered_map<std::string, std::shared_ptr<AttrValue>> m_attributes;
};

} // namespace aicpu
