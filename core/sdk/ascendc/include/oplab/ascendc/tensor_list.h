// A kernel's view of a DYNAMIC input or output. The argument points to 64-bit words: the byte offset of
// the address table; then, per tensor, its rank with the list's length in the upper half, and its sizes;
// then the table.
#pragma once

#include "tensor.h"

namespace AscendC {

template <typename T>
class TensorDesc
{
public:
    OPLAB_API void SetShapeAddr(std::uint64_t *shape) { m_shape = shape; }
    OPLAB_API std::uint64_t GetDim() const { return m_rank; }
    OPLAB_API std::uint64_t GetIndex() const { return m_index; }
    OPLAB_API std::uint64_t GetShape(std::uint32_t axis) const { return m_shape[axis]; }
    OPLAB_API T *GetDataPtr() const { return m_data; }
    OPLAB_API GlobalTensor<T> GetDataObj() const
    {
        std::uint64_t size = 1;
        for (std::uint32_t axis = 0; axis < m_rank; ++axis)
            size *= m_shape[axis];
        GlobalTensor<T> tensor;
        tensor.SetGlobalBuffer(m_data, size);
        return tensor;
    }

private:
    friend class ListTensorDesc;
    std::uint64_t *m_shape = nullptr;
    T *m_data = nullptr;
    std::uint32_t m_rank = 0;
    std::uint32_t m_index = 0;
};

class ListTensorDesc
{
public:
    ListTensorDesc() = default;
    OPLAB_API ListTensorDesc(void *list, std::uint32_t = 0, std::uint32_t = 0) { Init(list); }
    OPLAB_API void Init(void *list, std::uint32_t = 0, std::uint32_t = 0)
    {
        m_words = static_cast<std::uint64_t *>(list);
    }
    OPLAB_API std::uint32_t GetSize() const { return static_cast<std::uint32_t>(m_words[1] >> 32); }

    template <typename T>
    OPLAB_API T *GetDataPtr(std::uint32_t index) const
    {
        return reinterpret_cast<T **>(m_words)[m_words[0] / sizeof(std::uint64_t) + index];
    }

    template <typename T>
    OPLAB_API void GetDesc(TensorDesc<T> &desc, std::uint32_t index) const
    {
        const std::uint64_t *entry = m_words + 1;
        for (std::uint32_t skipped = 0; skipped < index; ++skipped)
            entry += 1 + static_cast<std::uint32_t>(*entry);
        desc.m_rank = static_cast<std::uint32_t>(*entry);
        desc.m_index = index;
        desc.m_data = GetDataPtr<T>(index);
        for (std::uint32_t axis = 0; desc.m_shape != nullptr && axis < desc.m_rank; ++axis)
            desc.m_shape[axis] = entry[1 + axis];
    }

private:
    std::uint64_t *m_words = nullptr;
};

} // namespace AscendC
