#pragma once

#include "cpu_attr_value.h"
#include "cpu_context.h"
#include "cpu_node_def.h"
#include "cpu_tensor.h"

#include <functional>
#include <memory>
#include <string>

namespace aicpu {

class CpuKernelUtils
{
public:
    static std::shared_ptr<Tensor> CreateTensor();
    static std::shared_ptr<TensorShape> CreateTensorShape();
    static std::shared_ptr<AttrValue> CreateAttrValue();
    static std::shared_ptr<NodeDef> CreateNodeDef();
    static std::string GetTensorName(const Tensor *tensor);
    static void SetTensorName(const std::string &name, std::shared_ptr<Tensor> &tensor);

    /// Calls `work(begin, end)` for shards that cover 0 to `total` and have `perUnitSize` units or more, but for
    /// the last. They run one at a time and from the last to the first, so that relying on their order shows.
    static uint32_t ParallelFor(const CpuKernelContext &ctx, int64_t total, int64_t perUnitSize,
                                const std::function<void(int64_t, int64_t)> &work);
    /// The same on every machine, so that results are too.
    static uint32_t GetCPUNum(const CpuKernelContext &ctx);
};

} // namespace aicpu
