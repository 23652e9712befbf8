#pragma once

#include "cpu_tensor.h"

#include <memory>
#include <string>
#include <vector>

namespace aicpu {

/// A handle to one value of one kind. Asked for another kind, it gives zero or nothing, as CANN's does.
class AttrValue
{
public:
    std::string GetString() const;
    void SetString(const std::string &value);
    std::vector<std::string> GetListString() const;
    void SetListString(const std::vector<std::string> &values);
    void AddListString(const std::string &value);
    int32_t ListStringSize() const;

    int64_t GetInt() const;
    void SetInt(int64_t value);
    std::vector<int64_t> GetListInt() const;
    void SetListInt(const std::vector<int64_t> &values);
    void AddListInt(int64_t value);
    int32_t ListIntSize() const;

    float GetFloat() const;
    void SetFloat(float value);
    std::vector<float> GetListFloat() const;
    void SetListFloat(const std::vector<float> &values);
    void AddListFloat(float value);
    int32_t ListFloatSize() const;

    bool GetBool() const;
    void SetBool(bool value);
    std::vector<bool> GetListBool() const;
    void SetListBool(const std::vector<bool> &values);
    void AddListBool(bool value);
    int32_t ListBoolSize() const;

    DataType GetDataType() const;
    void SetDataType(DataType value);
    std::vector<DataType> GetListDataType() const;
    void SetListDataType(const std::vector<DataType> &values);
    void AddListDataType(DataType value);
    int32_t ListDataTypeSize() const;

    std::vector<std::vector<int64_t>> GetListListInt() const;
    void SetListListInt(const std::vector<std::vector<int64_t>> &values);

    std::shared_ptr<TensorShape> GetTensorShape() const;
    bool SetTensorShape(const TensorShape *shape);
    std::vector<TensorShape> GetListTensorShape() const;
    /// Gives how many were set.
    uint32_t SetListTensorShape(const std::vector<TensorShape *> &shapes);
    std::shared_ptr<TensorShape> AddListTensorShape();
    int32_t ListTensorShapeSize() const;

    std::shared_ptr<Tensor> GetTensor() const;
    bool SetTensor(const Tensor *tensor);
    std::vector<Tensor> GetListTensor() const;
    /// Gives how many were set.
    uint32_t SetListTensor(const std::vector<Tensor *> &tensors);
    std::shared_ptr<Tensor> AddListTensor();
    int32_t ListTensorSize() const;

private:
    friend class CpuKernelUtils;
    friend class NodeDef;
    struct State;

    AttrValue();
    void assign(const AttrValue &other);

    std::shared_ptr<State> m_state;
};

} // namespace aicpu
