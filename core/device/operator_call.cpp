#include "operator_call.h"

#include "cases/formats.h"
#include "support/spelling.h"
#include "support/tr.h"

#include <QRegularExpression>

namespace oplab {
namespace {

using Parameter = OperatorDefinition::Parameter;

struct Rejection
{
    QString message;
    SourceLocation location;
};

/// A declared parameter, with the indexes of the sub-case's tensors that it gets.
struct Slot
{
    const Parameter *parameter = nullptr;
    const std::vector<TensorDescription> *all = nullptr;
    std::vector<std::size_t> indexes;

    const TensorDescription *first() const { return indexes.empty() ? nullptr : &(*all)[indexes.front()]; }
};

int formatCode(const QString &name)
{
    return static_cast<int>(formatNames().indexOf(name));
}

template <typename Declarations>
QStringList namesOf(const Declarations &declarations)
{
    QStringList names;
    for (const auto &declaration : declarations)
        names << declaration.name;
    return names;
}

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

Json parameterJson(const Slot &slot, const TensorPaths &paths, bool isOutput)
{
    Json tensors = Json::array();
    for (const std::size_t index : slot.indexes) {
        const TensorDescription &tensor = (*slot.all)[index];
        const auto position = static_cast<qsizetype>(index);
        const bool hasOrigin =
            !tensor.originalFormat.isEmpty()
            && std::ranges::all_of(tensor.originalShape, [](std::int64_t size) { return size >= 0; });
        tensors.push_back({{"label", tensorLabel(isOutput ? "output" : "input", tensor, index)},
                           {"path", (isOutput ? paths.outputs : paths.inputs)[position]},
                           {"unwritten_path", isOutput ? paths.unwritten[position] : QString()},
                           {"is_output", isOutput},
                           {"is_const", tensor.isConst},
                           {"type", infoOf(tensor.type.value()).code},
                           {"element_bytes", byteSize(tensor.type.value())},
                           {"elements", elementCount(tensor.shape)},
                           {"shape", tensor.shape},
                           {"format", formatCode(tensor.format)},
                           {"origin_shape", hasOrigin ? tensor.originalShape : tensor.shape},
                           {"origin_format", formatCode(hasOrigin ? tensor.originalFormat : tensor.format)}});
    }
    return {{"name", slot.parameter->name}, {"is_list", slot.parameter->isList}, {"tensors", tensors}};
}

/// An output named like an input is that input's memory, updated in place.
void shareMemory(Json &input, Json &output, const CaseSettings &settings)
{
    Json &inputTensors = input.at("tensors");
    for (std::size_t index = 0; Json & tensor : output.at("tensors")) {
        if (index >= inputTensors.size() || inputTensors[index].at("elements") != tensor.at("elements")
            || inputTensors[index].at("type") != tensor.at("type"))
            throw Rejection{
                Tr::tr("%1 updates %2 in place, so the input and the output need the same size and type.",
                       settings.op, input.at("name").get<QString>()),
                settings.location};
        Json &shared = inputTensors[index++];
        tensor["initial_path"] = shared.at("path");
        for (const char *key : {"path", "initial_path", "is_output"})
            shared[key] = tensor.at(key);
    }
}

Json attributeValue(const OperatorDefinition::Attribute &declared, const CaseSettings &settings)
{
    const auto given = std::ranges::find(settings.attributes, declared.name, &Attribute::name);
    if (given == settings.attributes.end()) {
        if (declared.isRequired)
            throw Rejection{
                Tr::tr("%1 needs the attribute %2, which the case leaves out.", settings.op, declared.name),
                settings.location};
        return declared.defaultValue;
    }
    if (given->type == "data_type" && declared.type == "int")
        return infoOf(dataTypeNamed(given->value).value()).code;
    if (given->type != declared.type && QString(given->type).replace("int", "float") != declared.type)
        throw Rejection{Tr::tr("The attribute %1 is %2 in the case, and %3 in the operator.", declared.name,
                               given->type, declared.type),
                        given->location};
    return given->value;
}

/// An operator may update an input and declare no output for it. A case checks that by naming the input among
/// its outputs.
std::vector<Parameter> undeclaredOutputs(const SubCase &subCase, const OperatorDefinition &definition)
{
    std::vector<Parameter> updated;
    if (subCase.outputs.size() <= definition.outputs.size())
        return updated;
    std::ranges::copy_if(definition.inputs, std::back_inserter(updated), [&](const Parameter &input) {
        return namesOf(subCase.outputs).contains(input.name) && !namesOf(definition.outputs).contains(input.name);
    });
    return updated;
}

/// A name that the operator lacks is harmless when all differ, and likely a slip when the others match.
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

OperatorCall fit(const SubCase &subCase, const TensorPaths &paths, const OperatorDefinition &definition)
{
    const CaseSettings &settings = *subCase.settings;
    std::vector<Parameter> outputParameters = definition.outputs;
    std::ranges::copy(undeclaredOutputs(subCase, definition), std::back_inserter(outputParameters));
    const std::vector<Slot> inputs = assign(definition.inputs, subCase.inputs, settings);
    const std::vector<Slot> outputs = assign(outputParameters, subCase.outputs, settings);
    std::vector<Slot> everySlot = inputs;
    everySlot.insert(everySlot.end(), outputs.begin(), outputs.end());
    const std::size_t column = chooseColumn(everySlot, settings);

    OperatorCall call;
    for (const Slot &slot : inputs) {
        call.inputs.push_back(parameterJson(slot, paths, false));
        call.typeDefinitions << typeDefinitions(slot, column, {});
    }
    for (const Slot &slot : outputs) {
        call.outputs.push_back(parameterJson(slot, paths, true));
        const qsizetype sharedInput = namesOf(definition.inputs).indexOf(slot.parameter->name);
        call.typeDefinitions << typeDefinitions(slot, column, sharedInput >= 0 ? "_REF" : "");
        if (sharedInput >= 0)
            shareMemory(call.inputs[sharedInput], call.outputs.back(), settings);
    }
    call.outputs.erase(call.outputs.begin() + std::ssize(definition.outputs), call.outputs.end());
    for (const OperatorDefinition::Attribute &declared : definition.attributes)
        call.attributes.push_back({{"type", declared.type}, {"value", attributeValue(declared, settings)}});
    return call;
}

} // namespace

std::optional<OperatorCall> fitToOperator(const SubCase &subCase, const TensorPaths &paths,
                                          const OperatorDefinition &definition, Task &task)
{
    const QStringList declared = namesOf(definition.attributes);
    for (const Attribute &attribute : subCase.settings->attributes) {
        if (!declared.contains(attribute.name))
            task.warn(
                kinds::caseError,
                Tr::tr("%1 has no attribute %2, so only the reference gets it.", definition.name, attribute.name)
                    + didYouMean(attribute.name, declared),
                attribute.location);
    }
    warnAboutStrayNames(subCase.inputs, definition.inputs, task);
    try {
        return fit(subCase, paths, definition);
    } catch (const Rejection &rejection) {
        task.fail(kinds::rejected, rejection.message, rejection.location);
        return std::nullopt;
    }
}

} // namespace oplab
