#include "operator_call.h"

#include "cases/formats.h"
#include "support/spelling.h"
#include "support/tr.h"
#include "tensor_assignment.h"

namespace oplab {
namespace {

using Parameter = OperatorDefinition::Parameter;

Json parameterJson(const Slot &slot, const TensorPaths &paths, bool isOutput)
{
    Json tensors = Json::array();
    for (const std::size_t index : slot.indexes)
        tensors.push_back(tensorJson((*slot.all)[index], index, paths, isOutput));
    return {{"name", slot.parameter->name}, {"is_list", slot.parameter->isList}, {"tensors", tensors}};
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

Json tensorJson(const TensorDescription &tensor, std::size_t index, const TensorPaths &paths, bool isOutput)
{
    const auto position = static_cast<qsizetype>(index);
    const bool hasOrigin =
        !tensor.originalFormat.isEmpty()
        && std::ranges::all_of(tensor.originalShape, [](std::int64_t size) { return size >= 0; });
    return {{"label", tensorLabel(isOutput ? "output" : "input", tensor, index)},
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
            {"origin_format", formatCode(hasOrigin ? tensor.originalFormat : tensor.format)}};
}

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
