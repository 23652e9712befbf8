#include "tensor_assignment.h"

#include "cases/formats.h"
#include "support/spelling.h"
#include "support/tr.h"

#include <QRegularExpression>

namespace oplab {
namespace {

using Parameter = OperatorDefinition::Parameter;

bool isNamedFor(const QString &name, const Parameter &parameter)
{
    static const QRegularExpression number(R"(^_?\d+$)");
    return name == parameter.name
           || (parameter.isList && name.startsWith(parameter.name)
               && name.mid(parameter.name.size()).contains(number));
}

/// Only if every tensor is named for a parameter.
bool assignByName(std::vector<Slot> &group, const std::vector<TensorDescription> &tensors)
{
    std::vector<Slot> assigned = group;
    for (std::size_t index = 0; index < tensors.size(); ++index) {
        const QString &name = tensors[index].name;
        auto slot = std::ranges::find_if(assigned,
                                         [&](const Slot &candidate) { return candidate.parameter->name == name; });
        if (slot == assigned.end())
            slot = std::ranges::find_if(
                assigned, [&](const Slot &candidate) { return isNamedFor(name, *candidate.parameter); });
        if (slot == assigned.end())
            return false;
        slot->indexes.push_back(index);
    }
    group = assigned;
    return true;
}

/// The first list takes whatever the other parameters leave over. False if tensors remain.
bool assignByPosition(std::vector<Slot> &group, std::size_t tensorCount)
{
    std::size_t spare = tensorCount > group.size() ? tensorCount - group.size() : 0;
    std::size_t next = 0;
    for (Slot &slot : group) {
        for (std::size_t count = 1 + (slot.parameter->isList ? std::exchange(spare, 0) : 0);
             count > 0 && next < tensorCount; --count)
            slot.indexes.push_back(next++);
    }
    return next == tensorCount;
}

/// A list with one entry holds for every combination.
int entryAt(const std::vector<int> &list, std::size_t column, int fallback)
{
    return list.empty() ? fallback : list[std::min(column, list.size() - 1)];
}

bool fitsColumn(const Slot &slot, std::size_t column)
{
    return std::ranges::all_of(slot.indexes, [&](std::size_t index) {
        const TensorDescription &tensor = (*slot.all)[index];
        const Parameter &parameter = *slot.parameter;
        const int type = infoOf(tensor.type.value()).code;
        const int anyLayout = formatCode("ND");
        const int format = entryAt(parameter.formats, column, anyLayout);
        const bool typeFits = parameter.anyOfTypes ? std::ranges::count(parameter.types, type) > 0
                                                   : entryAt(parameter.types, column, type) == type;
        return typeFits && (format == anyLayout || tensor.format == "ND" || format == formatCode(tensor.format));
    });
}

QString describeColumn(const std::vector<Slot> &everySlot, std::size_t column)
{
    QStringList parts;
    for (const Slot &slot : everySlot) {
        const std::optional<DataType> type = dataTypeWithCode(entryAt(slot.parameter->types, column, -1));
        const QString format = formatNames().value(entryAt(slot.parameter->formats, column, formatCode("ND")));
        if (slot.first() != nullptr)
            parts << (type ? infoOf(*type).name : "?") + (format == "ND" ? QString() : u' ' + format);
    }
    return u'(' + parts.join(", ") + u')';
}

} // namespace

std::vector<Slot> assign(const std::vector<Parameter> &parameters, const std::vector<TensorDescription> &tensors,
                         const CaseSettings &settings)
{
    std::vector<Slot> group;
    for (const Parameter &parameter : parameters)
        group.push_back({&parameter, &tensors, {}});
    if (!assignByName(group, tensors) && !assignByPosition(group, tensors.size()))
        throw Rejection{Tr::tr("The case gives %1 tensors where %2 takes (%3).", tensors.size(), settings.op,
                               namesOf(parameters).join(", ")),
                        tensors.back().location};
    for (Slot &slot : group) {
        std::erase_if(slot.indexes, [&](std::size_t index) { return !tensors[index].type; });
        if (slot.indexes.empty() && !slot.parameter->isOptional && !slot.parameter->isList)
            throw Rejection{
                Tr::tr("%1 needs the tensor %2, which the case leaves out.", settings.op, slot.parameter->name),
                settings.location};
    }
    return group;
}

void warnAboutStrayNames(const std::vector<TensorDescription> &tensors, const std::vector<Parameter> &parameters,
                         Task &task)
{
    const auto isKnown = [&](const TensorDescription &tensor) {
        return std::ranges::any_of(parameters,
                                   [&](const Parameter &parameter) { return isNamedFor(tensor.name, parameter); });
    };
    for (const TensorDescription &tensor : tensors) {
        if (!tensor.name.isEmpty() && !isKnown(tensor) && std::ranges::any_of(tensors, isKnown))
            task.warn(kinds::caseError,
                      Tr::tr("The operator has no input %1, so the inputs are passed by position.", tensor.name)
                          + didYouMean(tensor.name, namesOf(parameters)),
                      tensor.location);
    }
}

std::size_t chooseColumn(const std::vector<Slot> &everySlot, const CaseSettings &settings)
{
    std::size_t columns = 1;
    QStringList given;
    for (const Slot &slot : everySlot) {
        columns = std::max({columns, slot.parameter->types.size(), slot.parameter->formats.size()});
        if (const TensorDescription *tensor = slot.first())
            given << tensor->typeName + (tensor->format == "ND" ? QString() : u' ' + tensor->format);
    }
    QStringList declared;
    for (std::size_t column = 0; column < columns; ++column) {
        if (std::ranges::all_of(everySlot, [&](const Slot &slot) { return fitsColumn(slot, column); }))
            return column;
        declared << describeColumn(everySlot, column);
    }
    declared.removeDuplicates();
    throw Rejection{
        Tr::tr("%1 does not take (%2). It declares %3.", settings.op, given.join(", "), declared.join(", ")),
        settings.location};
}

QStringList typeDefinitions(const Slot &slot, std::size_t column, const QString &suffix)
{
    const TensorDescription *tensor = slot.first();
    const std::optional<DataType> type =
        tensor != nullptr ? tensor->type : dataTypeWithCode(entryAt(slot.parameter->types, column, -1));
    if (!type)
        return {};
    const QString name = slot.parameter->name.toUpper() + suffix;
    return {"-DDTYPE_" + name + u'=' + infoOf(*type).kernelType,
            "-DORIG_DTYPE_" + name + u'=' + QString::number(infoOf(*type).code),
            "-DFORMAT_" + name + u'='
                + QString::number(entryAt(slot.parameter->formats, column, formatCode("ND")))};
}

} // namespace oplab
