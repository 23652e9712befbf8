#pragma once

#include "field.h"
#include "sub_case.h"

namespace oplab {

constexpr std::size_t rankLimit = 25;
constexpr std::uint64_t tensorLimitBytes = std::uint64_t{32} << 30;

/// One entry of input_desc or output_desc: the lists that it chooses from.
struct TensorChoices
{
    struct ShapeChoice
    {
        Shape declared;
        Shape concrete;
        Shape original;
    };

    /// What every choice shares.
    TensorDescription common;
    QStringList formats;
    /// Empty, or one per format.
    QStringList originalFormats;
    QStringList types;
    std::vector<ShapeChoice> shapes;
    std::vector<Distribution> distributions = {Distribution::Uniform};
    /// Nothing stands for the type's default.
    std::vector<std::optional<ValueRange>> ranges = {std::nullopt};
    bool hasSeveralTypicalShapes = false;

    /// Inputs have rows for each way to draw data; outputs have 1.
    std::size_t dataVariants() const { return distributions.size() * ranges.size(); }
    /// Saturates well above the limit on sub-cases.
    std::size_t rowCount() const;
    /// Row `index` of the Cartesian product, in msopst's order.
    TensorDescription row(std::size_t index, CaseMode mode) const;
};

/// A key whose value is "fuzz" is left at a placeholder.
TensorChoices readTensor(const Field &tensor, bool isInput, CaseMode mode);
/// The part of readTensor that only inputs have: distributions, ranges and given values.
void readInputData(const Field &tensor, TensorChoices &choices);

} // namespace oplab
