// What a kernel is found by, is given, and calls while it runs.
#include "cpu_kernel_register.h"
#include "cpu_kernel_utils.h"
#include "toolchain/slog.h"

#include <algorithm>

namespace aicpu {
namespace {

constexpr uint32_t statusOk = 0;
constexpr uint32_t statusInvalidParameter = 1;
constexpr uint32_t statusInnerError = 2;

constexpr int64_t cpuCount = 8;
constexpr int64_t shardLimit = 2 * cpuCount;

int64_t divideUp(int64_t total, int64_t parts)
{
    return (total - 1) / parts + 1;
}

} // namespace

CpuKernelContext::CpuKernelContext(DeviceType) {}

uint32_t CpuKernelContext::Init(NodeDef *nodeDef)
{
    if (nodeDef == nullptr)
        return statusInvalidParameter;
    op_ = nodeDef->GetOpType();
    for (int32_t index = 0; index < nodeDef->InputsSize(); ++index)
        inputs_.push_back(nodeDef->MutableInputs(index));
    for (int32_t index = 0; index < nodeDef->OutputsSize(); ++index)
        outputs_.push_back(nodeDef->MutableOutputs(index));
    attrs_ = nodeDef->Attrs();
    return statusOk;
}

std::string CpuKernelContext::GetOpType() const
{
    return op_;
}

Tensor *CpuKernelContext::Input(uint32_t index) const
{
    return index < inputs_.size() ? inputs_[index].get() : nullptr;
}

Tensor *CpuKernelContext::Output(uint32_t index) const
{
    return index < outputs_.size() ? outputs_[index].get() : nullptr;
}

AttrValue *CpuKernelContext::GetAttr(std::string name) const
{
    const auto found = attrs_.find(name);
    return found != attrs_.end() ? found->second.get() : nullptr;
}

uint32_t CpuKernelContext::GetInputsSize() const
{
    return static_cast<uint32_t>(inputs_.size());
}

uint32_t CpuKernelContext::GetOutputsSize() const
{
    return static_cast<uint32_t>(outputs_.size());
}

bool RegistCpuKernel(const std::string &type, const KERNEL_CREATOR_FUN &fun)
{
    const CpuKernelRegister::Registerar registration(type, fun);
    return true;
}

CpuKernelRegister::Registerar::Registerar(const std::string &type, const KERNEL_CREATOR_FUN &fun)
{
    Instance().Register(type, fun);
}

CpuKernelRegister &CpuKernelRegister::Instance()
{
    static CpuKernelRegister instance;
    return instance;
}

void CpuKernelRegister::Register(const std::string &type, const KERNEL_CREATOR_FUN &fun)
{
    if (!creatorMap_.emplace(type, fun).second)
        dlog_error(AICPU, "Two kernels are registered for %s. The first is used.", type.c_str());
}

std::shared_ptr<CpuKernel> CpuKernelRegister::GetCpuKernel(const std::string &opType)
{
    const auto found = creatorMap_.find(opType);
    return found != creatorMap_.end() ? found->second() : nullptr;
}

std::vector<std::string> CpuKernelRegister::GetAllRegisteredOpTypes() const
{
    std::vector<std::string> types;
    for (const auto &entry : creatorMap_)
        types.push_back(entry.first);
    return types;
}

uint32_t CpuKernelRegister::RunCpuKernel(CpuKernelContext &ctx)
{
    if (const std::shared_ptr<CpuKernel> kernel = GetCpuKernel(ctx.GetOpType()))
        return kernel->Compute(ctx);
    dlog_error(AICPU, "No kernel is registered for %s.", ctx.GetOpType().c_str());
    return statusInnerError;
}

std::shared_ptr<Tensor> CpuKernelUtils::CreateTensor()
{
    return std::shared_ptr<Tensor>(new Tensor);
}

std::shared_ptr<TensorShape> CpuKernelUtils::CreateTensorShape()
{
    return std::shared_ptr<TensorShape>(new TensorShape);
}

std::shared_ptr<AttrValue> CpuKernelUtils::CreateAttrValue()
{
    return std::shared_ptr<AttrValue>(new AttrValue);
}

std::shared_ptr<NodeDef> CpuKernelUtils::CreateNodeDef()
{
    return std::shared_ptr<NodeDef>(new NodeDef);
}

std::string CpuKernelUtils::GetTensorName(const Tensor *tensor)
{
    return tensor != nullptr ? tensor->name() : std::string();
}

void CpuKernelUtils::SetTensorName(const std::string &name, std::shared_ptr<Tensor> &tensor)
{
    if (tensor)
        tensor->name() = name;
}

uint32_t CpuKernelUtils::ParallelFor(const CpuKernelContext &, int64_t total, int64_t perUnitSize,
                                     const std::function<void(int64_t, int64_t)> &work)
{
    if (total <= 0)
        return statusOk;
    const int64_t shardSize = std::max(perUnitSize, divideUp(total, shardLimit));
    for (int64_t shard = divideUp(total, shardSize) - 1; shard >= 0; --shard) {
        const int64_t begin = shard * shardSize;
        work(begin, begin + std::min(shardSize, total - begin));
    }
    return statusOk;
}

uint32_t CpuKernelUtils::GetCPUNum(const CpuKernelContext &)
{
    return cpuCount;
}

} // namespace aicpu
