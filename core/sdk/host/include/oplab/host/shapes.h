// Shapes and tensors as host functions see them.
#pragma once

#include "graph_types.h"

#include <initializer_list>

namespace gert {

class Shape
{
public:
    static constexpr std::size_t kMaxDimNum = 25;
    static constexpr std::int64_t kInvalidDimValue = INT64_MIN;

    Shape() = default;
    Shape(std::initializer_list<std::int64_t> dims)
    {
        for (const std::int64_t dim : dims)
            AppendDim(dim);
    }

    std::size_t GetDimNum() const { return m_rank; }
    void SetDimNum(std::size_t rank) { m_rank = rank < kMaxDimNum ? rank : kMaxDimNum; }
    std::int64_t GetDim(std::size_t axis) const { return axis < kMaxDimNum ? m_dims[axis] : kInvalidDimValue; }
    void SetDim(std::size_t axis, std::int64_t size)
    {
        if (axis >= kMaxDimNum)
            return;
        m_dims[axis] = size;
        m_rank = axis < m_rank ? m_rank : axis + 1;
    }
    Shape &AppendDim(std::int64_t size)
    {
        SetDim(m_rank, size);
        return *this;
    }
    bool IsScalar() const { return m_rank == 0; }
    void SetScalar() { m_rank = 0; }
    std::int64_t &operator[](std::size_t axis) { return m_dims[axis]; }
    const std::int64_t &operator[](std::size_t axis) const { return m_dims[axis]; }

    std::int64_t GetShapeSize() const
    {
        std::int64_t size = 1;
        for (std::size_t axis = 0; axis < m_rank; ++axis)
            size *= m_dims[axis];
        return size;
    }
    bool operator==(const Shape &other) const
    {
        return m_rank == other.m_rank && __builtin_memcmp(m_dims, other.m_dims, m_rank * sizeof(m_dims[0])) == 0;
    }
    bool operator!=(const Shape &other) const { return !(*this == other); }

private:
    std::size_t m_rank = 0;
    std::int64_t m_dims[kMaxDimNum] = {};
};

class StorageShape
{
public:
    StorageShape() = default;
    StorageShape(const Shape &origin, const Shape &storage) : m_origin(origin), m_storage(storage) {}

    const Shape &GetOriginShape() const { return m_origin; }
    const Shape &GetStorageShape() const { return m_storage; }
    const Shape &GetShape() const { return m_origin; }
    Shape &MutableOriginShape() { return m_origin; }
    Shape &MutableStorageShape() { return m_storage; }

private:
    Shape m_origin;
    Shape m_storage;
};

class StorageFormat
{
public:
    StorageFormat(ge::Format origin, ge::Format storage) : m_origin(origin), m_storage(storage) {}

    ge::Format GetOriginFormat() const { return m_origin; }
    ge::Format GetStorageFormat() const { return m_storage; }

private:
    ge::Format m_origin;
    ge::Format m_storage;
};

class Tensor
{
public:
    Tensor(const StorageShape &shape, StorageFormat format, ge::DataType type, const void *data)
        : m_shape(shape), m_format(format), m_type(type), m_data(data)
    {}

    const StorageShape &GetShape() const { return m_shape; }
    const Shape &GetOriginShape() const { return m_shape.GetOriginShape(); }
    const Shape &GetStorageShape() const { return m_shape.GetStorageShape(); }
    std::int64_t GetShapeSize() const { return GetStorageShape().GetShapeSize(); }
    std::size_t GetSize() const { return static_cast<std::size_t>(GetShapeSize() * ge::GetSizeByDataType(m_type)); }
    ge::DataType GetDataType() const { return m_type; }
    const StorageFormat &GetFormat() const { return m_format; }
    ge::Format GetOriginFormat() const { return m_format.GetOriginFormat(); }
    ge::Format GetStorageFormat() const { return m_format.GetStorageFormat(); }

    /// Null unless the input is const or declared with ValueDepend: other data is on the device.
    const void *GetAddr() const { return m_data; }
    template <typename T>
    const T *GetData() const
    {
        return static_cast<const T *>(m_data);
    }

private:
    StorageShape m_shape;
    StorageFormat m_format;
    ge::DataType m_type;
    const void *m_data;
};

using CompileTimeTensorDesc = Tensor;

template <typename T>
class Range
{
public:
    Range() = default;
    Range(T *minimum, T *maximum) : m_minimum(minimum), m_maximum(maximum) {}

    T *GetMin() const { return m_minimum; }
    T *GetMax() const { return m_maximum; }
    void SetMin(T *minimum) { m_minimum = minimum; }
    void SetMax(T *maximum) { m_maximum = maximum; }

private:
    T *m_minimum = nullptr;
    T *m_maximum = nullptr;
};

} // namespace gert
