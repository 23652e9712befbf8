#pragma once

#include "cpu_context.h"
#include "cpu_kernel.h"

#include <map>
#include <string>
#include <vector>

namespace aicpu {

class CpuKernelRegister
{
public:
    class Registerar
    {
    public:
        Registerar(const std::string &type, const KERNEL_CREATOR_FUN &fun);
    };

    CpuKernelRegister(const CpuKernelRegister &) = delete;
    CpuKernelRegister &operator=(const CpuKernelRegister &) = delete;

    static CpuKernelRegister &Instance();
    /// A new kernel, or null.
    std::shared_ptr<CpuKernel> GetCpuKernel(const std::string &opType);
    std::vector<std::string> GetAllRegisteredOpTypes() const;
    uint32_t RunCpuKernel(CpuKernelContext &ctx);

private:
    CpuKernelRegister() = default;

    void Register(const std::string &type, const KERNEL_CREATOR_FUN &fun);

    std::map<std::string, KERNEL_CREATOR_FUN> creatorMap_;
};

} // namespace aicpu
