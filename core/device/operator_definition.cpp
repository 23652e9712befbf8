#include "operator_definition.h"

#include <fmt/format.h>

#include <set>

#include <algorithm>

namespace oplab {
namespace {

using Parameter = OperatorDefinition::Parameter;

/// Adds each parameter, or replaces the one of the same name. One that follows an input takes its types.
void mergeParameters(const Json &described, std::vector<Parameter> &parameters,
                     const std::vector<Parameter> &inputs)
{
    for (const Json &item : described) {
        Parameter parameter{item.at("name"),  item.at("is_optional"), item.at("is_list"),
                            item.at("types"), item.at("formats"),     item.at("any_of_types")};
        if (const auto source = std::ranges::find(inputs, item.at("type_source").get<QString>(), &Parameter::name);
            source != inputs.end()) {
            parameter.types = source->types;
            parameter.anyOfTypes = source->anyOfTypes;
        }
        if (const auto existing = std::ranges::find(parameters, parameter.name, &Parameter::name);
            existing != parameters.end())
            *existing = parameter;
        else
            parameters.push_back(parameter);
    }
}

} // namespace

OperatorDefinition::OperatorDefinition(QString op, Json description, const QString &socFamily)
    : name(std::move(op)), m_description(std::move(description))
{
    mergeParameters(m_description.at("inputs"), inputs, inputs);
    mergeParameters(m_description.at("outputs"), outputs, inputs);
    for (const Json &item : m_description.at("attributes"))
        attributes.push_back({item.at("name"), item.at("type"), item.at("is_required"), item.at("default")});
    for (const Json &config : m_description.at("configs")) {
        if (config.at("soc").get<QString>().toLower() != socFamily)
            continue;
        mergeParameters(config.at("inputs"), inputs, inputs);
        mergeParameters(config.at("outputs"), outputs, inputs);
        reducesPrecision = textIn(config.at("settings"), "precision_reduce.flag").toLower() == "true";
        for (const char *key : {"opInterface.value", "opFile.value"}) {
            if (config.at("settings").contains(key))
                entryNames << config.at("settings").at(key).get<QString>();
        }
    }
    entryNames << name;
}

QStringList OperatorDefinition::declaredSocs(const Json &description)
{
    QStringList socs;
    for (const Json &config : description.at("configs"))
        socs << config.at("soc").get<QString>().toLower();
    return socs;
}

QString OperatorDefinition::tilingDeclarations(std::uint64_t tilingKey) const
{
    std::string code;
    // The kernel's headers have these already.
    static const std::set<std::string> librarys = {"TCubeTiling", "SoftMaxTiling", "UnPadTiling"};
    for (const Json &structure : m_description.at("structures")) {
        if (librarys.contains(structure.at("name")))
            continue;
        code += fmt::format("struct alignas(8) {}\n{{\n", structure.at("name").get<std::string>());
        for (const Json &field : structure.at("fields")) {
            const std::size_t length = field.at("length");
            code += fmt::format("    {}{} {}{};\n", librarys.contains(field.at("type")) ? "alignas(8) " : "",
                                field.at("type").get<std::string>(), field.at("name").get<std::string>(),
                                length > 0 ? fmt::format("[{}]", length) : "");
        }
        code += "};\n";
    }
    const Json &classes = m_description.at("tiling_classes");
    const std::string op = name.toStdString();
    const std::string chosen = classes.value(fmt::format("{}_{}", op, tilingKey), classes.value(op, ""));
    if (!chosen.empty())
        code += fmt::format("using OplabTilingData = {};\n", chosen);
    return QString::fromStdString(code);
}

} // namespace oplab
