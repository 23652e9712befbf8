#pragma once

#include "cpu_types.h"

#include <memory>
#include <vector>

namespace aicpu {

/// A handle: copies are the same shape.
class TensorShape
{
public:
    std::vector<int64_t> GetDimSizes() const;
    void SetDimSizes(const std::vector<int64_t> &dims);
    Format GetFormat() const;
    void SetFormat(Format format);
    bool GetUnknownRank() const;
    void SetUnknownRank(bool unknownRank);
    /// The rank.
    int32_t GetDims() const;
    /// 0 for an index outside the rank.
    int64_t GetDimSize(int32_t index) const;
    /// 1 for a scalar; -1 if a dimension is unknown or the product overflows.
    int64_t NumElements() const;

private:
    friend class CpuKernelUtils;
    friend class Tensor;
    friend class AttrValue;
    struct State;

    TensorShape();
    void assign(const TensorShape &other);

    std::shared_ptr<State> m_state;
};

} // namespace aicpu
