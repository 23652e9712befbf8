#include "cpu_tensor.h"

#include "toolchain/slog.h"

namespace aicpu {

struct TensorShape::State
{
    std::vector<int64_t> dims;
    Format format = FORMAT_NCHW;
    bool hasUnknownRank = false;
};

TensorShape::TensorShape() : m_state(std::make_shared<State>()) {}

void TensorShape::assign(const TensorShape &other)
{
    *m_state = *other.m_state;
}

std::vector<int64_t> TensorShape::GetDimSizes() const
{
    return m_state->dims;
}

void TensorShape::SetDimSizes(const std::vector<int64_t> &dims)
{
    m_state->dims = dims;
}

Format TensorShape::GetFormat() const
{
    return m_state->format;
}

void TensorShape::SetFormat(Format format)
{
    m_state->format = format;
}

bool TensorShape::GetUnknownRank() const
{
    return m_state->hasUnknownRank;
}

void TensorShape::SetUnknownRank(bool unknownRank)
{
    m_state->hasUnknownRank = unknownRank;
}

int32_t TensorShape::GetDims() const
{
    return static_cast<int32_t>(m_state->dims.size());
}

int64_t TensorShape::GetDimSize(int32_t index) const
{
    if (index >= 0 && index < GetDims())
        return m_state->dims[index];
    dlog_error(AICPU, "GetDimSize(%d) was asked of a shape with %d dimensions.", index, GetDims());
    return 0;
}

int64_t TensorShape::NumElements() const
{
    int64_t count = 1;
    for (const int64_t dim : m_state->dims) {
        if (dim < 0 || __builtin_mul_overflow(count, dim, &count))
            return -1;
    }
    return count;
}

struct Tensor::State
{
    std::shared_ptr<TensorShape> shape;
    std::string name;
    DataType type = DT_FLOAT;
    void *data = nullptr;
    uint64_t bytes = 0;
};

Tensor::Tensor() : m_state(std::make_shared<State>())
{
    m_state->shape.reset(new TensorShape);
}

void Tensor::assign(const Tensor &other)
{
    const State &from = *other.m_state;
    *m_state = {m_state->shape, from.name, from.type, from.data, from.bytes};
    m_state->shape->assign(*from.shape);
}

std::string &Tensor::name() const
{
    return m_state->name;
}

std::shared_ptr<TensorShape> Tensor::GetTensorShape() const
{
    return m_state->shape;
}

bool Tensor::SetTensorShape(const TensorShape *shape)
{
    if (shape != nullptr)
        m_state->shape->assign(*shape);
    return shape != nullptr;
}

DataType Tensor::GetDataType() const
{
    return m_state->type;
}

void Tensor::SetDataType(DataType type)
{
    m_state->type = type;
}

void *Tensor::GetData() const
{
    return m_state->data;
}

void Tensor::SetData(void *addr)
{
    m_state->data = addr;
}

uint64_t Tensor::GetDataSize() const
{
    return m_state->bytes;
}

void Tensor::SetDataSize(uint64_t size)
{
    m_state->bytes = size;
}

int64_t Tensor::CalcDataSizeByShape() const
{
    const int64_t elements = NumElements();
    const int elementBytes = GetSizeByDataType(m_state->type);
    int64_t bytes = 0;
    return elements < 0 || elementBytes < 0 || __builtin_mul_overflow(elements, elementBytes, &bytes) ? -1 : bytes;
}

int64_t Tensor::NumElements() const
{
    return m_state->shape->NumElements();
}

} // namespace aicpu
