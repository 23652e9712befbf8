#pragma once

#include "cpu_kernel.h"

namespace aicpu {

/// Divides each row of x, along its last axis, by the row's Euclidean length or by `epsilon`, whichever is larger.
class RowNormCpuKernel : public CpuKernel
{
public:
    uint32_t Compute(CpuKernelContext &ctx) override;
};

} // namespace aicpu
