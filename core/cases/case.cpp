#include "case.h"

namespace oplab {
namespace {

bool isMulti(const Case &owner)
{
    const auto hasChoices = [](const TensorChoices &tensor) {
        return tensor.rowCount() > 1 || tensor.hasSeveralTypicalShapes;
    };
    return std::ranges::any_of(owner.inputs, hasChoices) || std::ranges::any_of(owner.outputs, hasChoices);
}

/// Inputs have a row for each way to draw data, and those rows share one row of the outputs.
std::size_t outputRow(const Case &owner, std::size_t position)
{
    return owner.inputs.empty() ? position : position / owner.inputs.front().dataVariants();
}

} // namespace

std::size_t Case::subCaseCount() const
{
    return fuzz ? fuzz->calls : (inputs.empty() ? outputs : inputs).front().rowCount();
}

SubCase Case::subCase(std::size_t position) const
{
    SubCase result{subCaseName(position), settings, {}, {}};
    for (const TensorChoices &input : inputs)
        result.inputs.push_back(input.row(position, settings->mode));
    for (const TensorChoices &output : outputs)
        result.outputs.push_back(output.row(outputRow(*this, position), settings->mode));
    return result;
}

QString Case::subCaseName(std::size_t position) const
{
    const bool isMindSpore = settings->mode == CaseMode::MindSpore;
    const TensorDescription output = outputs.front().row(outputRow(*this, position), settings->mode);
    QStringList parts = {settings->name};
    if (fuzz)
        parts << "fuzz_case";
    else if (isMulti(*this))
        parts << (isMindSpore ? "sub" : "sub_case");
    else
        parts << "case";
    parts << QString::number(position + 1).rightJustified(isMindSpore && !fuzz ? 1 : 3, u'0');
    if (!isMindSpore)
        parts << output.format;
    return (parts << output.typeName).join(u'_');
}

} // namespace oplab
