// An operator's attribute values, by their position in the OpDef.
#pragma once

#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace gert {

class ContinuousVector
{
public:
    ContinuousVector(const void *data, std::size_t size) : m_data(data), m_size(size) {}

    std::size_t GetSize() const { return m_size; }
    std::size_t GetCapacity() const { return m_size; }
    const void *GetData() const { return m_data; }

private:
    const void *m_data;
    std::size_t m_size;
};

template <typename T>
class TypedContinuousVector : public ContinuousVector
{
public:
    const T *GetData() const { return static_cast<const T *>(ContinuousVector::GetData()); }
};

class ContinuousVectorVector
{
public:
    explicit ContinuousVectorVector(std::vector<ContinuousVector> rows) : m_rows(std::move(rows)) {}

    std::size_t GetSize() const { return m_rows.size(); }
    const ContinuousVector *Get(std::size_t row) const { return row < m_rows.size() ? &m_rows[row] : nullptr; }

private:
    std::vector<ContinuousVector> m_rows;
};

class RuntimeAttrs
{
public:
    RuntimeAttrs() = default;
    explicit RuntimeAttrs(std::vector<const void *> values) : m_values(std::move(values)) {}

    std::size_t GetAttrNum() const { return m_values.size(); }
    /// An int is stored as an int64_t, a float as a float and a string as its characters.
    template <typename T>
    const T *GetAttrPointer(std::size_t index) const
    {
        return index < m_values.size() ? static_cast<const T *>(m_values[index]) : nullptr;
    }
    const std::int64_t *GetInt(std::size_t index) const { return GetAttrPointer<std::int64_t>(index); }
    const float *GetFloat(std::size_t index) const { return GetAttrPointer<float>(index); }
    const bool *GetBool(std::size_t index) const { return GetAttrPointer<bool>(index); }
    const char *GetStr(std::size_t index) const { return GetAttrPointer<char>(index); }
    const TypedContinuousVector<std::int64_t> *GetListInt(std::size_t index) const
    {
        return GetAttrPointer<TypedContinuousVector<std::int64_t>>(index);
    }
    const TypedContinuousVector<float> *GetListFloat(std::size_t index) const
    {
        return GetAttrPointer<TypedContinuousVector<float>>(index);
    }
    const ContinuousVectorVector *GetListListInt(std::size_t index) const
    {
        return GetAttrPointer<ContinuousVectorVector>(index);
    }

private:
    std::vector<const void *> m_values;
};

} // namespace gert
