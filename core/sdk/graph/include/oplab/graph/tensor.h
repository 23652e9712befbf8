// Shapes, descriptors and tensors as the public graph API has them.
#pragma once

#include "types.h"

namespace ge {

class GeTensor;

/// Copies share their dimensions, as CANN's do: SetDim on what GetShape returned changes the descriptor.
class Shape
{
public:
    Shape();
    explicit Shape(const std::vector<std::int64_t> &dims);
    Shape(const Shape &) = default;
    Shape &operator=(const Shape &) = default;

    /// 0 when the rank is unknown.
    std::size_t GetDimNum() const;
    /// 0 beyond the last axis.
    std::int64_t GetDim(std::size_t axis) const;
    graphStatus SetDim(std::size_t axis, std::int64_t size);
    std::vector<std::int64_t> GetDims() const;
    /// 0 for a scalar, and -1 when a dimension is unknown.
    std::int64_t GetShapeSize() const;

private:
    std::shared_ptr<oplab::graph::Dims> m_dims;
};

class TensorDesc
{
public:
    TensorDesc();
    explicit TensorDesc(const Shape &shape, Format format = FORMAT_ND, DataType type = DT_FLOAT);

    void Update(const Shape &shape, Format format = FORMAT_ND, DataType type = DT_FLOAT);
    Shape GetShape() const { return m_shape; }
    void SetShape(const Shape &shape) { m_shape = shape; }
    graphStatus SetUnknownDimNumShape();
    Shape GetOriginShape() const { return m_originShape; }
    void SetOriginShape(const Shape &shape);
    graphStatus GetShapeRange(oplab::graph::Ranges &ranges) const;
    graphStatus SetShapeRange(const oplab::graph::Ranges &ranges);
    Format GetFormat() const { return m_format; }
    void SetFormat(Format format) { m_format = format; }
    Format GetOriginFormat() const { return m_originFormat; }
    void SetOriginFormat(Format format) { m_originFormat = format; }
    DataType GetDataType() const { return m_type; }
    void SetDataType(DataType type) { m_type = type; }
    std::string GetName() const { return m_name; }
    graphStatus GetName(AscendString &name) const;
    void SetName(const oplab::graph::Name &name) { m_name = name; }
    std::int64_t GetSize() const { return m_size; }
    void SetSize(std::int64_t size) { m_size = size; }
    std::int64_t GetRealDimCnt() const { return m_realDimCount; }
    void SetRealDimCnt(std::int64_t count) { m_realDimCount = count; }
    Placement GetPlacement() const { return m_placement; }
    void SetPlacement(Placement placement) { m_placement = placement; }

private:
    friend struct TensorAdapter;

    Shape m_shape;
    Shape m_originShape;
    bool m_hasOriginShape = false;
    oplab::graph::Ranges m_ranges;
    Format m_format = FORMAT_ND;
    Format m_originFormat = FORMAT_ND;
    DataType m_type = DT_FLOAT;
    std::string m_name;
    std::int64_t m_size = 0;
    std::int64_t m_realDimCount = 0;
    Placement m_placement = kPlacementHost;
};

/// Copies share their descriptor and data.
class Tensor
{
public:
    Tensor();
    explicit Tensor(const TensorDesc &desc);
    Tensor(const TensorDesc &desc, const std::vector<std::uint8_t> &data);
    Tensor(const TensorDesc &desc, const std::uint8_t *data, std::size_t size);
    Tensor(const Tensor &) = default;
    Tensor &operator=(const Tensor &) = default;

    TensorDesc GetTensorDesc() const;
    graphStatus SetTensorDesc(const TensorDesc &desc);
    const std::uint8_t *GetData() const;
    std::uint8_t *GetData();
    std::size_t GetSize() const;
    graphStatus SetData(const std::vector<std::uint8_t> &data);
    graphStatus SetData(const std::uint8_t *data, std::size_t size);
    Tensor Clone() const;

private:
    friend struct TensorAdapter;

    std::shared_ptr<GeTensor> m_tensor;
};

} // namespace ge
