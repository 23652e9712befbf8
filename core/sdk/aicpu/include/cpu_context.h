#pragma once

#include "cpu_attr_value.h"
#include "cpu_tensor.h"
#include "cpu_types.h"

#include <memory>
#include <string>
#include <unordered_map>
#include <vector>

namespace aicpu {

class NodeDef;

class CpuKernelContext
{
public:
    explicit CpuKernelContext(DeviceType type);
    CpuKernelContext(const CpuKernelContext &) = delete;
    CpuKernelContext &operator=(const CpuKernelContext &) = delete;

    uint32_t Init(NodeDef *nodeDef);
    std::string GetOpType() const;
    /// These three give null for what the call lacks.
    Tensor *Input(uint32_t index) const;
    Tensor *Output(uint32_t index) const;
    AttrValue *GetAttr(std::string name) const;
    uint32_t GetInputsSize() const;
    uint32_t GetOutputsSize() const;

private:
    // Under CANN's names, since tests make them public and fill them in.
    std::string op_;
    std::vector<std::shared_ptr<Tensor>> inputs_;
    std::vector<std::shared_ptr<Tensor>> outputs_;
    std::unordered_map<std::string, std::shared_ptr<AttrValue>> attrs_;
};

} // namespace aicpu
