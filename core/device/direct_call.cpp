#include "direct_call.h"

#include "operator_call.h"
#include "tensor/element.h"
#include "tensor_assignment.h"

#include <QRegularExpression>

namespace oplab {

namespace {

class CallMaker
{
public:
    CallMaker(const SubCase &subCase, const TensorPaths &paths) : m_subCase(subCase), m_paths(paths) {}

    Json numberOf(const DirectLaunch::Value &value) const
    {
        if (value.written.is_number())
            return value.written;
        const QString name = value.written;
        for (const auto *tensors : {&m_subCase.inputs, &m_subCase.outputs}) {
            for (const TensorDescription &tensor : *tensors) {
                if (name == tensor.name + ".size")
                    return tensor.type ? elementCount(tensor.shape) : 0;
            }
        }
        const std::vector<Attribute> &attributes = m_subCase.settings->attributes;
        const auto attribute = std::ranges::find(attributes, name, &Attribute::name);
        if (attribute == attributes.end() || !(attribute->value.is_number() || attribute->value.is_boolean()))
            throw Rejection{Tr::tr("The attribute %1 is not a finite number.", name), value.location};
        return attribute->value.is_boolean() ? Json(attribute->value.get<bool>() ? 1 : 0) : attribute->value;
    }

    std::uint64_t countOf(const DirectLaunch::Value &value, const char *key, std::int64_t least,
                          std::int64_t most) const
    {
        const Json number = numberOf(value);
        if (!number.is_number_integer() || number < least || number > most)
            throw Rejection{Tr::tr("\"%1\" is a whole number from %2 to %3.", key, least, most), value.location};
        return number;
    }

    /// Each member lies at a multiple of its size, as in a C++ structure.
    Json bytesOf(const std::vector<DirectLaunch::Member> &members) const
    {
        std::vector<std::byte> bytes;
        for (const DirectLaunch::Member &member : members) {
            const std::size_t size = byteSize(member.type);
            const Json number = numberOf(member.value);
            const auto value = number.is_number_unsigned() ? static_cast<long double>(number.get<std::uint64_t>())
                                                           : number.get<long double>();
            bytes.resize((bytes.size() + size - 1) / size * size + size);
            encodeElement(member.type, value, &bytes[bytes.size() - size]);
            if (isInteger(member.type) && decodeElement(member.type, &bytes[bytes.size() - size]).real() != value)
                throw Rejection{
                    Tr::tr("%1 does not fit the type %2.", toText(number.dump()), infoOf(member.type).name),
                    member.value.location};
        }
        return bytes;
    }

    Json tensorAt(bool isOutput, std::size_t index) const
    {
        const TensorDescription &tensor = (isOutput ? m_subCase.outputs : m_subCase.inputs)[index];
        Json parameter = parameterNamed(tensor.name);
        if (tensor.type)
            parameter["tensors"].push_back(tensorJson(tensor, index, m_paths, isOutput));
        return parameter;
    }

    /// An output named like an input is that input's memory, updated in place.
    Json plainArgument(const DirectLaunch::Value &value) const
    {
        if (value.written.is_null())
            return parameterNamed("null");
        const QString name = value.written.is_string() ? value.written.get<QString>() : QString();
        const qsizetype input = name.isEmpty() ? -1 : namesOf(m_subCase.inputs).indexOf(name);
        const qsizetype output = name.isEmpty() ? -1 : namesOf(m_subCase.outputs).indexOf(name);
        if (input < 0 && output < 0) {
            Json parameter = parameterNamed(toText(value.written.dump()));
            parameter["number"] = numberOf(value);
            return parameter;
        }
        Json parameter = tensorAt(output >= 0, output >= 0 ? output : input);
        if (input >= 0 && output >= 0) {
            Json before = tensorAt(false, input);
            shareMemory(before, parameter, *m_subCase.settings);
        }
        return parameter;
    }

    std::vector<Json> usualArguments() const
    {
        std::vector<Json> parameters;
        const QStringList inputs = namesOf(m_subCase.inputs);
        for (std::size_t index = 0; const TensorDescription &input : m_subCase.inputs) {
            parameters.push_back(input.name.isEmpty() ? tensorAt(false, index) : plainArgument({input.name, {}}));
            ++index;
        }
        for (std::size_t index = 0; const TensorDescription &output : m_subCase.outputs) {
            if (output.name.isEmpty() || !inputs.contains(output.name))
                parameters.push_back(tensorAt(true, index));
            ++index;
        }
        return parameters;
    }

    static Json parameterNamed(const QString &name)
    {
        return {{"name", name}, {"is_list", false}, {"tensors", Json::array()}};
    }

private:
    const SubCase &m_subCase;
    const TensorPaths &m_paths;
};

std::optional<DirectCall> make(const SubCase &subCase, const TensorPaths &paths, const StructureFiller &fill)
{
    using Argument = DirectLaunch::Argument;
    const DirectLaunch &launch = subCase.settings->launch.value();
    const CallMaker maker(subCase, paths);
    DirectCall call{launch.arguments ? Json::array() : Json(maker.usualArguments()),
                    {{"is_direct", true},
                     {"block_dim", maker.countOf(launch.blockDim, "block_dim", 1, 65535)},
                     {"key", 0},
                     {"workspace_bytes", 0}}};
    for (const Argument &argument : launch.arguments.value_or(std::vector<Argument>())) {
        Json parameter = argument.kind == Argument::Plain ? maker.plainArgument(argument.value)
                                                          : CallMaker::parameterNamed("the structure");
        if (argument.kind == Argument::Workspace) {
            parameter["is_workspace"] = true;
            call.tiling["user_workspace_bytes"] =
                maker.countOf(argument.value, "workspace", 0, std::int64_t{1} << 35);
        } else if (argument.kind == Argument::Structure) {
            if (argument.members.empty() && argument.call.isEmpty())
                throw Rejection{
                    Tr::tr(
                        "This structure's \"fields\" are empty. List its members in order, as in {\"uint32\": 8}."),
                    argument.value.location};
            const std::optional<Json> bytes = argument.call.isEmpty()
                                                  ? maker.bytesOf(argument.members)
                                                  : fill(argument, maker.bytesOf(argument.members));
            if (!bytes)
                return std::nullopt;
            parameter.update({{"bytes", *bytes}, {"is_roomy", !argument.call.isEmpty()}});
        }
        call.parameters.push_back(parameter);
    }

    // An output that no kernel can write must not count as one that ran.
    for (qsizetype index = 0; const TensorDescription &output : subCase.outputs) {
        const Json path = paths.outputs[index++];
        if (output.type && std::none_of(call.parameters.begin(), call.parameters.end(), [&](const Json &parameter) {
                return !parameter.at("tensors").empty() && parameter.at("tensors").front().at("path") == path;
            }))
            throw Rejection{Tr::tr("The output %1 is not among the launch's \"arguments\".", output.name),
                            output.location};
    }
    for (const auto *tensors : {&subCase.inputs, &subCase.outputs}) {
        for (const TensorDescription &tensor : *tensors) {
            const QString definition = "-DDTYPE_" + tensor.name.toUpper() + u'=';
            if (tensor.type && definition.contains(QRegularExpression(R"(^-DDTYPE_\w+=$)")))
                call.typeDefinitions << definition + infoOf(*tensor.type).kernelType;
        }
    }
    return call;
}

} // namespace

std::optional<DirectCall> makeDirectCall(const SubCase &subCase, const TensorPaths &paths,
                                         const StructureFiller &fill, Task &task)
{
    try {
        return make(subCase, paths, fill);
    } catch (const Rejection &rejection) {
        task.fail(kinds::caseError, rejection.message, rejection.location);
        return std::nullopt;
    }
}

} // namespace oplab
