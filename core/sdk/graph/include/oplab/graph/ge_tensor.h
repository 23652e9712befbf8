// The graph engine's own shapes, descriptors and tensors, which operators reach through OpDescUtils.
#pragma once

#include "attributes.h"

namespace ge {

class GeShape
{
public:
    GeShape() = default;
    explicit GeShape(std::vector<std::int64_t> dims) : m_dims(std::move(dims)) {}

    /// 0 when the rank is unknown.
    std::size_t GetDimNum() const { return IsUnknownDimNum() ? 0 : m_dims.size(); }
    void SetDimNum(std::size_t rank) { m_dims.resize(rank, UNKNOWN_DIM); }
    void AppendDim(std::int64_t size) { m_dims.push_back(size); }
    /// 0 beyond the last axis.
    std::int64_t GetDim(std::size_t axis) const { return axis < m_dims.size() ? m_dims[axis] : 0; }
    graphStatus SetDim(std::size_t axis, std::int64_t size);
    std::vector<std::int64_t> GetDims() const { return m_dims; }
    /// 0 for a scalar, and -1 when a dimension is unknown.
    std::int64_t GetShapeSize() const;
    bool IsScalar() const { return m_dims.empty(); }
    bool IsUnknownShape() const;
    bool IsUnknownDimNum() const { return m_dims == UNKNOWN_RANK; }
    void SetIsUnknownDimNum() { m_dims = UNKNOWN_RANK; }
    std::string ToString() const;
    bool operator==(const GeShape &other) const { return m_dims == other.m_dims; }

private:
    oplab::graph::Dims m_dims;
};

class GeTensorDesc : public oplab::graph::AttributeMap
{
public:
    GeTensorDesc() = default;
    explicit GeTensorDesc(const GeShape &shape, Format format = FORMAT_ND, DataType type = DT_FLOAT);

    void Update(const GeShape &shape, Format format = FORMAT_ND, DataType type = DT_FLOAT);
    const GeShape &GetShape() const { return m_shape; }
    GeShape &MutableShape() { return m_shape; }
    void SetShape(const GeShape &shape) { m_shape = shape; }
    void SetUnknownDimNumShape() { m_shape.SetIsUnknownDimNum(); }
    const GeShape &GetOriginShape() const { return m_originShape; }
    void SetOriginShape(const GeShape &shape);
    bool IsOriginShapeInitialized() const { return m_hasOriginShape; }

    // The getters append to what they are given.
    graphStatus GetShapeRange(oplab::graph::Ranges &ranges) const;
    graphStatus SetShapeRange(const oplab::graph::Ranges &ranges);
    graphStatus GetOriginShapeRange(oplab::graph::Ranges &ranges) const;
    graphStatus SetOriginShapeRange(const oplab::graph::Ranges &ranges);
    graphStatus GetValueRange(oplab::graph::Ranges &ranges) const;
    graphStatus SetValueRange(const oplab::graph::Ranges &ranges);

    Format GetFormat() const { return m_format; }
    void SetFormat(Format format) { m_format = format; }
    Format GetOriginFormat() const { return m_originFormat; }
    void SetOriginFormat(Format format) { m_originFormat = format; }
    DataType GetDataType() const { return m_type; }
    void SetDataType(DataType type) { m_type = type; }
    DataType GetOriginDataType() const { return m_originType; }
    void SetOriginDataType(DataType type) { m_originType = type; }
    std::string GetName() const { return m_name; }
    void SetName(const std::string &name) { m_name = name; }
    Placement GetPlacement() const { return m_placement; }
    void SetPlacement(Placement placement) { m_placement = placement; }
    GeTensorDesc Clone() const { return *this; }
    /// Fails for an optional input that was never given.
    graphStatus IsValid() const;

private:
    friend struct TensorUtils;

    GeShape m_shape;
    GeShape m_originShape;
    bool m_hasOriginShape = false;
    oplab::graph::Ranges m_ranges;
    oplab::graph::Ranges m_originRanges;
    oplab::graph::Ranges m_valueRanges;
    Format m_format = FORMAT_ND;
    Format m_originFormat = FORMAT_ND;
    DataType m_type = DT_FLOAT;
    DataType m_originType = DT_UNDEFINED;
    std::string m_name;
    std::int64_t m_size = 0;
    std::uint32_t m_realDimCount = 0;
    Placement m_placement = kPlacementHost;
};

struct TensorData : std::vector<std::uint8_t>
{
    const std::uint8_t *GetData() const { return data(); }
    std::uint8_t *GetData() { return data(); }
    std::size_t GetSize() const { return size(); }
};

/// Copies share their data.
class GeTensor
{
public:
    GeTensor();
    explicit GeTensor(const GeTensorDesc &desc);
    GeTensor(const GeTensorDesc &desc, const std::vector<std::uint8_t> &data);
    GeTensor(const GeTensorDesc &desc, const std::uint8_t *data, std::size_t size);

    const GeTensorDesc &GetTensorDesc() const { return m_desc; }
    GeTensorDesc &MutableTensorDesc() { return m_desc; }
    void SetTensorDesc(const GeTensorDesc &desc) { m_desc = desc; }
    const TensorData &GetData() const { return *m_data; }
    TensorData &MutableData() { return *m_data; }
    graphStatus SetData(const std::vector<std::uint8_t> &data);
    graphStatus SetData(const std::uint8_t *data, std::size_t size);
    GeTensor Clone() const;

private:
    GeTensorDesc m_desc;
    std::shared_ptr<TensorData> m_data;
};

using GeTensorPtr = std::shared_ptr<GeTensor>;
using ConstGeTensorPtr = std::shared_ptr<const GeTensor>;
using ConstGeTensorBarePtr = const GeTensor *;
using GeTensorDescPtr = std::shared_ptr<GeTensorDesc>;
using ConstGeTensorDescPtr = std::shared_ptr<const GeTensorDesc>;

struct TensorUtils
{
    static graphStatus GetSize(const GeTensorDesc &desc, std::int64_t &size);
    static void SetSize(GeTensorDesc &desc, std::int64_t size) { desc.m_size = size; }
    static graphStatus GetRealDimCnt(const GeTensorDesc &desc, std::uint32_t &count);
    static void SetRealDimCnt(GeTensorDesc &desc, std::uint32_t count) { desc.m_realDimCount = count; }
};

struct TensorAdapter
{
    static GeTensorDesc TensorDesc2GeTensorDesc(const TensorDesc &desc);
    static TensorDesc GeTensorDesc2TensorDesc(const GeTensorDesc &desc);
    static GeTensor AsGeTensor(const Tensor &tensor) { return *tensor.m_tensor; }
    static Tensor AsTensor(const GeTensor &tensor);
};

} // namespace ge
