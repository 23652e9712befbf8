#include "case_file.h"
#include "file_reference.h"
#include "support/tr.h"
#include "tensor/element.h"
#include "tensor_choices.h"

namespace oplab {
namespace {

std::vector<std::optional<ValueRange>> readRanges(const Field &field,
                                                  const std::vector<Distribution> &distributions)
{
    std::vector<std::optional<ValueRange>> ranges;
    for (const Field &choice : field.choices(1)) {
        const std::vector<Field> bounds = choice.items();
        if (bounds.size() != 2 || !std::isfinite(bounds[0].number()) || !std::isfinite(bounds[1].number()))
            choice.fail(Tr::tr("Each \"value_range\" is two finite numbers, [low, high]."));
        // For these three the pair is parameters, such as a mean of 5 with a deviation of 1.
        const bool areBounds = std::ranges::any_of(distributions, [](Distribution distribution) {
            return distribution != Distribution::Normal && distribution != Distribution::Laplace
                   && distribution != Distribution::Beta;
        });
        if (areBounds && bounds[0].number() > bounds[1].number())
            choice.fail(Tr::tr("Each \"value_range\" is [low, high] with low <= high."));
        ranges.emplace_back(ValueRange{bounds[0].number(), bounds[1].number()});
    }
    return ranges;
}

bool givesOnlyZeros(DataType type, Distribution distribution, ValueRange range)
{
    switch (distribution) {
    case Distribution::Normal:
    case Distribution::Laplace: return std::abs(range.low) + 10 * std::abs(range.high) < 1;
    case Distribution::Relu: return range.high <= 1 && range.low < 1;
    case Distribution::Uniform:
    case Distribution::Triangular:
        // [0, 0] asks for zeros.
        return range.low < range.high ? range.high <= 1 && (range.low >= -1 || infoOf(type).kind == 'u')
                                      : range.low != 0 && std::abs(range.low) < 1;
    default: return true;
    }
}

bool exceedsType(DataType type, ValueRange range)
{
    // The upper bound is never drawn, so [0, 256] is just right for uint8.
    const auto exceeds = [&](long double bound) {
        return isInteger(type) ? std::abs(roundTrip(type, bound) - bound) > 1 : std::isinf(roundTrip(type, bound));
    };
    return exceeds(range.low) || exceeds(range.high);
}

QString describeUselessData(const QString &typeName, Distribution distribution, ValueRange range)
{
    const std::optional<DataType> type = dataTypeNamed(typeName);
    if (type && isInteger(*type) && givesOnlyZeros(*type, distribution, range))
        return Tr::tr("%1 data from the range [%2, %3] gives only zeros as %4, which tests very little.",
                      distributionNames()[static_cast<int>(distribution)], range.low, range.high, typeName);
    if (type && distribution == Distribution::Uniform && exceedsType(*type, range))
        return Tr::tr("The range [%1, %2] does not fit in %3, so much of the data will be at its limits.",
                      range.low, range.high, typeName);
    return {};
}

void warnAboutUselessData(const Field &field, const TensorChoices &choices)
{
    // The first rows hold every type with every way to draw data. A case past the limit is refused anyway.
    const std::size_t rows =
        std::min(static_cast<std::size_t>(choices.types.size()) * choices.dataVariants(), subCaseLimit);
    for (std::size_t index = 0; index < rows; ++index) {
        const TensorDescription row = choices.row(index, CaseMode::Default);
        if (const QString warning = describeUselessData(row.typeName, row.distribution, row.range);
            !warning.isEmpty())
            return field.warn(warning);
    }
}

long double readElement(const Field &field, const Json &element, std::optional<DataType> type)
{
    long double value = 0;
    if (element.is_number_unsigned())
        value = element.get<std::uint64_t>();
    else if (element.is_number_integer())
        value = element.get<std::int64_t>();
    else if (element.is_number() || element.is_boolean())
        value = element.is_boolean() ? static_cast<double>(element.get<bool>()) : element.get<double>();
    else if (const std::optional<double> special = nonFiniteNumber(element))
        value = *special;
    else
        field.fail(Tr::tr("\"value\" must hold numbers, in rows of equal length."));
    if (type && isInteger(*type) && roundTrip(*type, value) != std::trunc(value))
        field.fail(Tr::tr("The value %1 does not fit in %2.", element.dump(), infoOf(*type).name));
    return value;
}

void flatten(const Field &field, const Json &list, std::span<const std::int64_t> shape,
             std::optional<DataType> type, std::vector<long double> &values)
{
    if (shape.empty())
        return values.push_back(readElement(field, list, type));
    if (!list.is_array() || std::ssize(list) != shape.front())
        field.fail(Tr::tr("\"value\" must hold numbers, in rows of equal length."));
    for (const Json &item : list)
        flatten(field, item, shape.subspan(1), type, values);
}

void readValueList(const Field &tensor, TensorChoices &choices)
{
    const Field field = tensor["value"];
    Shape nesting;
    for (const Json *level = &field.json(); level != nullptr && level->is_array();
         level = level->empty() ? nullptr : &level->front())
        nesting.push_back(std::ssize(*level));
    auto values = std::make_shared<std::vector<long double>>();
    flatten(field, field.json(), nesting, dataTypeNamed(choices.types.front()), *values);

    Shape &shape = choices.shapes.front().concrete;
    // With no shape to go by, the list gives it.
    if (shape.empty() && values->size() != 1)
        shape = nesting;
    const bool fits = values->size() == elementCount(shape)
                      && (nesting.size() <= 1 || shape.empty() || withoutOnes(nesting) == withoutOnes(shape));
    if (!fits && !tensor["shape"].isFuzz())
        field.fail(
            Tr::tr("\"value\" has the shape %1, and the tensor has %2.", shapeText(nesting), shapeText(shape)));
    choices.common.values = values;
}

} // namespace

void readInputData(const Field &tensor, TensorChoices &choices)
{
    if (const Field field = tensor["data_distribute"]; field.isGiven()) {
        choices.distributions.clear();
        for (const Field &choice : field.choices(0))
            choices.distributions.push_back(
                static_cast<Distribution>(choice.oneOf(distributionNames(), Tr::tr("distribution"))));
    }
    const Field range = tensor["value_range"];
    if (range.isGiven())
        choices.ranges = readRanges(range, choices.distributions);
    choices.common.isConst = tensor["is_const"] && tensor["is_const"].boolean();

    const Field value = tensor["value"];
    if (value.isFuzz())
        return;
    if (!value || value.isEmptyList())
        return warnAboutUselessData(range ? range : tensor["data_distribute"], choices);
    if (choices.rowCount() > 1)
        value.fail(Tr::tr("A tensor with a \"value\" takes one format, type, shape, distribution and range."));
    if (!value.json().is_string())
        return readValueList(tensor, choices);
    if (!value.text().endsWith(".bin", Qt::CaseInsensitive))
        value.fail(Tr::tr("\"value\" is a list of numbers, or the path of a .bin file."));
    choices.common.valueFile = resolveFile(value, value.text());
}

} // namespace oplab
