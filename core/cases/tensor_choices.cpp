#include "tensor_choices.h"

namespace oplab {

std::size_t TensorChoices::rowCount() const
{
    const std::uint64_t rows = elementCount(
        {formats.size(), types.size(), std::ssize(shapes), std::ssize(distributions), std::ssize(ranges)});
    return std::min<std::uint64_t>(rows, std::numeric_limits<std::int32_t>::max());
}

TensorDescription TensorChoices::row(std::size_t index, CaseMode mode) const
{
    const auto take = [&](std::size_t count) { return std::exchange(index, index / count) % count; };
    const std::optional<ValueRange> &range = ranges[take(ranges.size())];
    const Distribution distribution = distributions[take(distributions.size())];
    std::size_t shape = mode == CaseMode::MindSpore ? take(shapes.size()) : 0;
    const auto type = static_cast<qsizetype>(take(types.size()));
    if (mode != CaseMode::MindSpore)
        shape = take(shapes.size());
    const auto format = static_cast<qsizetype>(take(formats.size()));

    TensorDescription tensor = common;
    tensor.format = formats[format];
    tensor.originalFormat = originalFormats.value(format);
    tensor.typeName = types[type];
    if (tensor.format == "UNDEFINED" || tensor.format == "RESERVED" || tensor.typeName == "UNDEFINED")
        tensor.format = tensor.typeName = "UNDEFINED";
    tensor.type = dataTypeNamed(tensor.typeName);
    tensor.declaredShape = shapes[shape].declared;
    tensor.shape = shapes[shape].concrete;
    tensor.originalShape = shapes[shape].original;
    tensor.distribution = distribution;
    // msopst's default would make every integer 0. This one can be multiplied in int8, and divided by.
    tensor.range = range.value_or(tensor.type && isInteger(*tensor.type) ? ValueRange{1, 10} : ValueRange{0.1, 1});
    return tensor;
}

} // namespace oplab
