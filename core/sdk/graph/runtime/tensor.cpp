#include <oplab/graph/ge_tensor.h>

#include <algorithm>

namespace ge {
namespace {

using oplab::graph::Dims;
using oplab::graph::Ranges;

graphStatus setDim(Dims &dims, std::size_t axis, std::int64_t size)
{
    if (axis >= dims.size())
        return GRAPH_FAILED;
    dims[axis] = size;
    return GRAPH_SUCCESS;
}

graphStatus append(Ranges &destination, const Ranges &source)
{
    destination.insert(destination.end(), source.begin(), source.end());
    return GRAPH_SUCCESS;
}

template <typename T>
graphStatus assign(T &destination, const T &source)
{
    destination = source;
    return GRAPH_SUCCESS;
}

} // namespace

Shape::Shape() : Shape(Dims()) {}

Shape::Shape(const Dims &dims) : m_dims(std::make_shared<Dims>(dims)) {}

std::size_t Shape::GetDimNum() const
{
    return std::count(m_dims->begin(), m_dims->end(), UNKNOWN_DIM_NUM) > 0 ? 0 : m_dims->size();
}

std::int64_t Shape::GetDim(std::size_t axis) const
{
    return axis < m_dims->size() ? (*m_dims)[axis] : 0;
}

graphStatus Shape::SetDim(std::size_t axis, std::int64_t size)
{
    return setDim(*m_dims, axis, size);
}

Dims Shape::GetDims() const
{
    return *m_dims;
}

std::int64_t Shape::GetShapeSize() const
{
    std::int64_t size = m_dims->empty() ? 0 : 1;
    for (const std::int64_t dim : *m_dims) {
        if (dim == UNKNOWN_DIM || dim == UNKNOWN_DIM_NUM)
            return UNKNOWN_DIM;
        if (__builtin_mul_overflow(size, dim, &size))
            return 0;
    }
    return size;
}

TensorDesc::TensorDesc() = default;

TensorDesc::TensorDesc(const Shape &shape, Format format, DataType type)
    : m_shape(shape), m_format(format), m_type(type), m_realDimCount(static_cast<std::int64_t>(shape.GetDimNum()))
{}

void TensorDesc::Update(const Shape &shape, Format format, DataType type)
{
    m_shape = shape;
    m_format = format;
    m_type = type;
}

graphStatus TensorDesc::SetUnknownDimNumShape()
{
    return assign(m_shape, Shape(UNKNOWN_RANK));
}

void TensorDesc::SetOriginShape(const Shape &shape)
{
    m_originShape = shape;
    m_hasOriginShape = true;
}

graphStatus TensorDesc::GetShapeRange(Ranges &ranges) const
{
    return assign(ranges, m_ranges);
}

graphStatus TensorDesc::SetShapeRange(const Ranges &ranges)
{
    return assign(m_ranges, ranges);
}

graphStatus TensorDesc::GetName(AscendString &name) const
{
    return assign(name, AscendString(m_name.c_str()));
}

Tensor::Tensor() : m_tensor(std::make_shared<GeTensor>()) {}

Tensor::Tensor(const TensorDesc &desc) : Tensor()
{
    SetTensorDesc(desc);
}

Tensor::Tensor(const TensorDesc &desc, const std::vector<std::uint8_t> &data) : Tensor(desc)
{
    SetData(data);
}

Tensor::Tensor(const TensorDesc &desc, const std::uint8_t *data, std::size_t size) : Tensor(desc)
{
    SetData(data, size);
}

TensorDesc Tensor::GetTensorDesc() const
{
    return TensorAdapter::GeTensorDesc2TensorDesc(m_tensor->GetTensorDesc());
}

graphStatus Tensor::SetTensorDesc(const TensorDesc &desc)
{
    return assign(m_tensor->MutableTensorDesc(), TensorAdapter::TensorDesc2GeTensorDesc(desc));
}

const std::uint8_t *Tensor::GetData() const
{
    return m_tensor->GetData().data();
}

std::uint8_t *Tensor::GetData()
{
    return m_tensor->MutableData().data();
}

std::size_t Tensor::GetSize() const
{
    return m_tensor->GetData().size();
}

graphStatus Tensor::SetData(const std::vector<std::uint8_t> &data)
{
    return m_tensor->SetData(data);
}

graphStatus Tensor::SetData(const std::uint8_t *data, std::size_t size)
{
    return m_tensor->SetData(data, size);
}

Tensor Tensor::Clone() const
{
    return TensorAdapter::AsTensor(m_tensor->Clone());
}

graphStatus GeShape::SetDim(std::size_t axis, std::int64_t size)
{
    return setDim(m_dims, axis, size);
}

std::int64_t GeShape::GetShapeSize() const
{
    std::int64_t size = m_dims.empty() ? 0 : 1;
    for (const std::int64_t dim : m_dims) {
        if (dim < 0 || __builtin_mul_overflow(size, dim, &size))
            return UNKNOWN_DIM;
        if (dim == 0)
            break;
    }
    return size;
}

bool GeShape::IsUnknownShape() const
{
    return std::any_of(m_dims.begin(), m_dims.end(), [](std::int64_t dim) { return dim < 0; });
}

std::string GeShape::ToString() const
{
    std::string text;
    for (const std::int64_t dim : m_dims)
        text += (text.empty() ? "" : ",") + std::to_string(dim);
    return text;
}

GeTensorDesc::GeTensorDesc(const GeShape &shape, Format format, DataType type)
    : m_shape(shape), m_format(format), m_type(type)
{}

void GeTensorDesc::Update(const GeShape &shape, Format format, DataType type)
{
    m_shape = shape;
    m_format = format;
    m_type = type;
}

void GeTensorDesc::SetOriginShape(const GeShape &shape)
{
    m_originShape = shape;
    m_hasOriginShape = true;
}

graphStatus GeTensorDesc::GetShapeRange(Ranges &ranges) const
{
    return append(ranges, m_ranges);
}

graphStatus GeTensorDesc::SetShapeRange(const Ranges &ranges)
{
    return assign(m_ranges, ranges);
}

graphStatus GeTensorDesc::GetOriginShapeRange(Ranges &ranges) const
{
    return append(ranges, m_originRanges);
}

graphStatus GeTensorDesc::SetOriginShapeRange(const Ranges &ranges)
{
    return assign(m_originRanges, ranges);
}

graphStatus GeTensorDesc::GetValueRange(Ranges &ranges) const
{
    return append(ranges, m_valueRanges);
}

graphStatus GeTensorDesc::SetValueRange(const Ranges &ranges)
{
    return assign(m_valueRanges, ranges);
}

graphStatus GeTensorDesc::IsValid() const
{
    return m_type == DT_UNDEFINED && m_format == FORMAT_RESERVED ? GRAPH_PARAM_INVALID : GRAPH_SUCCESS;
}

GeTensor::GeTensor() : GeTensor(GeTensorDesc()) {}

GeTensor::GeTensor(const GeTensorDesc &desc) : m_desc(desc), m_data(std::make_shared<TensorData>()) {}

GeTensor::GeTensor(const GeTensorDesc &desc, const std::vector<std::uint8_t> &data) : GeTensor(desc)
{
    SetData(data);
}

GeTensor::GeTensor(const GeTensorDesc &desc, const std::uint8_t *data, std::size_t size) : GeTensor(desc)
{
    SetData(data, size);
}

graphStatus GeTensor::SetData(const std::vector<std::uint8_t> &data)
{
    return assign<std::vector<std::uint8_t>>(*m_data, data);
}

graphStatus GeTensor::SetData(const std::uint8_t *data, std::size_t size)
{
    return data == nullptr && size > 0 ? GRAPH_FAILED : SetData(std::vector<std::uint8_t>(data, data + size));
}

GeTensor GeTensor::Clone() const
{
    return {m_desc, *m_data};
}

graphStatus TensorUtils::GetSize(const GeTensorDesc &desc, std::int64_t &size)
{
    return assign(size, desc.m_size);
}

graphStatus TensorUtils::GetRealDimCnt(const GeTensorDesc &desc, std::uint32_t &count)
{
    return assign(count, desc.m_realDimCount);
}

GeTensorDesc TensorAdapter::TensorDesc2GeTensorDesc(const TensorDesc &desc)
{
    GeTensorDesc converted(GeShape(desc.m_shape.GetDims()), desc.m_format, desc.m_type);
    if (desc.m_hasOriginShape)
        converted.SetOriginShape(GeShape(desc.m_originShape.GetDims()));
    converted.SetOriginFormat(desc.m_originFormat);
    converted.SetShapeRange(desc.m_ranges);
    converted.SetName(desc.m_name);
    converted.SetPlacement(desc.m_placement);
    TensorUtils::SetSize(converted, desc.m_size);
    TensorUtils::SetRealDimCnt(converted, static_cast<std::uint32_t>(desc.m_realDimCount));
    return converted;
}

TensorDesc TensorAdapter::GeTensorDesc2TensorDesc(const GeTensorDesc &desc)
{
    TensorDesc converted(Shape(desc.GetShape().GetDims()), desc.GetFormat(), desc.GetDataType());
    if (desc.IsOriginShapeInitialized())
        converted.SetOriginShape(Shape(desc.GetOriginShape().GetDims()));
    converted.m_originFormat = desc.GetOriginFormat();
    desc.GetShapeRange(converted.m_ranges);
    converted.m_name = desc.GetName();
    converted.m_placement = desc.GetPlacement();
    TensorUtils::GetSize(desc, converted.m_size);
    std::uint32_t realDimCount = 0;
    TensorUtils::GetRealDimCnt(desc, realDimCount);
    converted.m_realDimCount = realDimCount;
    return converted;
}

Tensor TensorAdapter::AsTensor(const GeTensor &tensor)
{
    Tensor converted;
    *converted.m_tensor = tensor;
    return converted;
}

} // namespace ge
