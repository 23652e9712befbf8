#include <oplab/graph/storage_shape.h>

#include <algorithm>
#include <stdexcept>

namespace oplab::graph {
namespace {

constexpr std::int64_t fractalRows = 16;

std::int64_t partsOf(std::int64_t size, std::int64_t part)
{
    return size < 0 ? ge::UNKNOWN_DIM : (size + part - 1) / part;
}

std::int64_t product(std::initializer_list<std::int64_t> sizes)
{
    std::int64_t result = 1;
    for (const std::int64_t size : sizes)
        result = size < 0 || result < 0 ? ge::UNKNOWN_DIM : result * size;
    return result;
}

std::int64_t channelsInBlock(ge::DataType type)
{
    if (type == ge::DT_INT4)
        return 64;
    return type == ge::DT_INT8 || type == ge::DT_UINT8 ? 32 : 16;
}

/// A letter for each axis; empty for a format that does not name them so.
std::string axesOf(ge::Format format)
{
    const std::string name = ge::GetFormatName(format);
    return name.size() >= 4 && name.find_first_not_of("NCDHW") == std::string::npos ? name : "";
}

/// A vector is a list of channels, and any other short shape lacks its first axes, except that CHW fills from C.
std::string axesOfRank(const std::string &axes, std::size_t rank)
{
    if (rank == 1)
        return "C";
    return axes == "NCHW" && rank == 2 ? "CH" : axes.substr(axes.size() - rank);
}

Dims fractalNZ(Dims shape, std::int64_t c0)
{
    while (shape.size() < 2)
        shape.push_back(1);
    const std::int64_t rows = shape[shape.size() - 2];
    const std::int64_t columns = shape.back();
    shape.resize(shape.size() - 2);
    shape.insert(shape.end(), {partsOf(columns, c0), partsOf(rows, fractalRows), fractalRows, c0});
    return shape;
}

} // namespace

std::optional<Dims> storageShape(const Dims &shape, ge::Format origin, ge::Format storage, ge::DataType type)
{
    if (origin == storage || storage == ge::FORMAT_ND || shape == ge::UNKNOWN_RANK)
        return shape;
    const std::int64_t c0 = channelsInBlock(type);
    if (storage == ge::FORMAT_FRACTAL_NZ)
        return fractalNZ(shape, c0);
    // ND does not say which axis is which, so there is nothing to move.
    if (origin == ge::FORMAT_ND && storage != ge::FORMAT_FRACTAL_Z)
        return shape;
    const std::string axes = axesOf(origin);
    if (axes.empty() || shape.size() > axes.size())
        return {};

    const std::string present = axesOfRank(axes, shape.size());
    const auto size = [&](char axis) { return present.find(axis) < shape.size() ? shape[present.find(axis)] : 1; };
    const std::int64_t c1 = partsOf(size('C'), c0);
    switch (storage) {
    case ge::FORMAT_NC1HWC0: return Dims{size('N'), c1, size('H'), size('W'), c0};
    case ge::FORMAT_NDC1HWC0: return Dims{size('N'), size('D'), c1, size('H'), size('W'), c0};
    case ge::FORMAT_C1HWNCoC0: return Dims{c1, size('H'), size('W'), size('N'), c0, c0};
    case ge::FORMAT_FRACTAL_Z:
    case ge::FORMAT_FRACTAL_Z_3D:
        return Dims{product({size('D'), c1, size('H'), size('W')}), partsOf(size('N'), fractalRows), fractalRows,
                    c0};
    default: break;
    }
    const std::string target = axesOf(storage);
    if (target.size() < axes.size())
        return {};
    Dims permuted;
    std::transform(target.begin(), target.end(), std::back_inserter(permuted), size);
    return permuted;
}

Dims requireStorageShape(const Dims &shape, ge::Format origin, ge::Format storage, ge::DataType type)
{
    const std::optional<Dims> dims = storageShape(shape, origin, storage, type);
    if (!dims)
        throw std::runtime_error("Oplab cannot turn the shape [" + ge::GeShape(shape).ToString() + "] from "
                                 + ge::GetFormatName(origin) + " into " + ge::GetFormatName(storage) + ".");
    return *dims;
}

} // namespace oplab::graph

namespace transformer {

using oplab::graph::Dims;
using oplab::graph::requireStorageShape;

bool ShapeTransferAccordingToFormat::GetShapeAccordingToFormat(ShapeAndFormat &request)
{
    request.oldShape = ge::GeShape(requireStorageShape(request.oldShape.GetDims(), request.oldFormat,
                                                       request.newFormat, request.currentDataType));
    return true;
}

bool RangeTransferAccordingToFormat::GetRangeAccordingToFormat(RangeAndFormat &request)
{
    request.new_range.clear();
    if (request.old_range.empty())
        return true;
    Dims lowest;
    Dims highest;
    for (const auto &[low, high] : request.old_range) {
        lowest.push_back(low);
        highest.push_back(high);
    }
    lowest = requireStorageShape(lowest, request.old_format, request.new_format, request.current_data_type);
    highest = requireStorageShape(highest, request.old_format, request.new_format, request.current_data_type);
    for (std::size_t axis = 0; axis < lowest.size(); ++axis)
        request.new_range.emplace_back(lowest[axis], highest[axis]);
    return true;
}

} // namespace transformer
