#include "row_norm_kernels.h"

#include "cpu_kernel_utils.h"
#include "log.h"
#include "status.h"

#include <Eigen/Core>

#include <algorithm>
#include <cmath>

namespace aicpu {
namespace {

const char *const kRowNorm = "RowNorm";
constexpr float kDefaultEpsilon = 1e-6F;

template <typename T>
void NormalizeRow(const T *x, T *y, int64_t width, double epsilon)
{
    double squares = 0;
    for (int64_t column = 0; column < width; ++column)
        squares += static_cast<double>(x[column]) * static_cast<double>(x[column]);
    const double length = std::max(std::sqrt(squares), epsilon);
    for (int64_t column = 0; column < width; ++column)
        y[column] = static_cast<T>(static_cast<double>(x[column]) / length);
}

template <typename T>
uint32_t NormalizeRows(const CpuKernelContext &ctx, double epsilon)
{
    const auto *x = static_cast<const T *>(ctx.Input(0)->GetData());
    auto *y = static_cast<T *>(ctx.Output(0)->GetData());
    const int64_t width = ctx.Input(0)->GetTensorShape()->GetDimSizes().back();
    const int64_t rows = width > 0 ? ctx.Input(0)->NumElements() / width : 0;
    const int64_t rowsPerCpu = std::max<int64_t>(rows / CpuKernelUtils::GetCPUNum(ctx), 1);
    return CpuKernelUtils::ParallelFor(ctx, rows, rowsPerCpu, [&](int64_t begin, int64_t end) {
        for (int64_t row = begin; row < end; ++row)
            NormalizeRow(x + row * width, y + row * width, width, epsilon);
    });
}

} // namespace

uint32_t RowNormCpuKernel::Compute(CpuKernelContext &ctx)
{
    const Tensor *x = ctx.Input(0);
    const Tensor *y = ctx.Output(0);
    KERNEL_CHECK_FALSE(x != nullptr && y != nullptr, KERNEL_STATUS_PARAM_INVALID, "RowNorm needs x and y.");
    KERNEL_CHECK_FALSE(x->GetTensorShape()->GetDims() > 0, KERNEL_STATUS_PARAM_INVALID, "A scalar has no rows.");
    KERNEL_CHECK_FALSE(y->GetDataType() == x->GetDataType() && y->NumElements() == x->NumElements(),
                       KERNEL_STATUS_PARAM_INVALID, "y must have the type and size of x.");
    const AttrValue *attribute = ctx.GetAttr("epsilon");
    const float epsilon = attribute != nullptr ? attribute->GetFloat() : kDefaultEpsilon;
    switch (x->GetDataType()) {
    case DT_FLOAT16: return NormalizeRows<Eigen::half>(ctx, epsilon);
    case DT_FLOAT: return NormalizeRows<float>(ctx, epsilon);
    case DT_DOUBLE: return NormalizeRows<double>(ctx, epsilon);
    default: KERNEL_LOG_ERROR("RowNorm takes floating-point types only."); return KERNEL_STATUS_PARAM_INVALID;
    }
}

REGISTER_CPU_KERNEL(kRowNorm, RowNormCpuKernel);

} // namespace aicpu
