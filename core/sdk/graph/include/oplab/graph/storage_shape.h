// The shape that a tensor has in a storage format, from its shape in its origin format.
#pragma once

#include "ge_tensor.h"

#include <optional>

namespace oplab::graph {

/// Nothing for a pair of formats that is not modelled.
std::optional<Dims> storageShape(const Dims &shape, ge::Format origin, ge::Format storage, ge::DataType type);

/// Throws for such a pair.
Dims requireStorageShape(const Dims &shape, ge::Format origin, ge::Format storage, ge::DataType type);

} // namespace oplab::graph

namespace transformer {

struct ShapeAndFormat
{
    /// Changed in place.
    ge::GeShape &oldShape;
    ge::Format oldFormat;
    ge::Format newFormat;
    ge::DataType currentDataType;
};

struct ShapeTransferAccordingToFormat
{
    static bool GetShapeAccordingToFormat(ShapeAndFormat &request);
};

struct RangeAndFormat
{
    ge::GeShape old_shape;
    oplab::graph::Ranges old_range;
    oplab::graph::Ranges &new_range;
    ge::Format old_format;
    ge::Format new_format;
    ge::DataType current_data_type;
};

struct RangeTransferAccordingToFormat
{
    static bool GetRangeAccordingToFormat(RangeAndFormat &request);
};

} // namespace transformer
