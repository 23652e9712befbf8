#pragma once

#include "cpu_context.h"

#include <functional>
#include <memory>
#include <string>
#include <utility>

namespace aicpu {

class CpuKernel
{
public:
    // First, because the entry finds its address, for a finding's line, at the start of the virtual table.
    virtual uint32_t Compute(CpuKernelContext &ctx) = 0;
    virtual ~CpuKernel() = default;
};

using KERNEL_CREATOR_FUN = std::function<std::shared_ptr<CpuKernel>()>;

bool RegistCpuKernel(const std::string &type, const KERNEL_CREATOR_FUN &fun);

template <typename T, typename... Arguments>
std::shared_ptr<T> MakeShared(Arguments &&...arguments)
{
    return std::make_shared<T>(std::forward<Arguments>(arguments)...);
}

} // namespace aicpu

/// `type` is a variable that holds the operator's type. CANN pastes it too, and so refuses a literal.
#define REGISTER_CPU_KERNEL(type, clazz) \
    [[maybe_unused]] static const bool oplabRegistered_##type = \
        ::aicpu::RegistCpuKernel(type, [] { return std::shared_ptr<::aicpu::CpuKernel>(new clazz()); })
