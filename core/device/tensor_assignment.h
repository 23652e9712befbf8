// Which of a sub-case's tensors goes to which declared parameter, and which declared combination of types
// they make.
#pragma once

#include "cases/sub_case.h"
#include "operator_definition.h"

namespace oplab {

/// Thrown when the operator does not take the sub-case.
struct Rejection
{
    QString message;
    SourceLocation location;
};

/// A declared parameter, with the indexes of the sub-case's tensors that it gets.
struct Slot
{
    const OperatorDefinition::Parameter *parameter = nullptr;
    const std::vector<TensorDescription> *all = nullptr;
    std::vector<std::size_t> indexes;

    const TensorDescription *first() const { return indexes.empty() ? nullptr : &(*all)[indexes.front()]; }
};

template <typename Declarations>
QStringList namesOf(const Declarations &declarations)
{
    QStringList names;
    for (const auto &declaration : declarations)
        names << declaration.name;
    return names;
}

/// One slot per parameter.
std::vector<Slot> assign(const std::vector<OperatorDefinition::Parameter> &parameters,
                         const std::vector<TensorDescription> &tensors, const CaseSettings &settings);

/// A name that the operator lacks is harmless when all differ, and likely a slip when the others match.
void warnAboutStrayNames(const std::vector<TensorDescription> &tensors,
                         const std::vector<OperatorDefinition::Parameter> &parameters, Task &task);

/// The index, in the parameters' lists of types and formats, of the first combination that fits.
std::size_t chooseColumn(const std::vector<Slot> &everySlot, const CaseSettings &settings);

/// DTYPE_X and its kin for one parameter, as compiler flags.
QStringList typeDefinitions(const Slot &slot, std::size_t column, const QString &suffix);

} // namespace oplab
