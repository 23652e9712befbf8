#pragma once

#include "cpu_tensor_shape.h"

#include <memory>
#include <string>

namespace aicpu {

/// A handle: copies are the same tensor. It does not own its data.
class Tensor
{
public:
    /// The tensor's own, so that a kernel can set an output's shape through it.
    std::shared_ptr<TensorShape> GetTensorShape() const;
    bool SetTensorShape(const TensorShape *shape);
    DataType GetDataType() const;
    void SetDataType(DataType type);
    void *GetData() const;
    void SetData(void *addr);
    /// In bytes, as they were set: a new shape does not change them.
    uint64_t GetDataSize() const;
    void SetDataSize(uint64_t size);
    /// -1 if the shape or the type has no size.
    int64_t CalcDataSizeByShape() const;
    int64_t NumElements() const;

private:
    friend class CpuKernelUtils;
    friend class AttrValue;
    struct State;

    Tensor();
    void assign(const Tensor &other);
    std::string &name() const;

    std::shared_ptr<State> m_state;
};

} // namespace aicpu
