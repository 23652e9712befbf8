#include "case_objects.h"

#include "tensor/data_type.h"

namespace oplab {
namespace {

void addRandomData(Json &inputs)
{
    bool hasIntegers = false;
    for (const Json &input : inputs) {
        for (const Json &name : input.at("type")) {
            const std::optional<DataType> type = dataTypeNamed(name.get<QString>());
            hasIntegers = hasIntegers || (type && isInteger(*type) && !input.contains("value"));
        }
    }
    for (Json &input : inputs) {
        if (input.contains("value") || input.at("type").front().get<QString>() == leftOut)
            continue;
        input["data_distribute"] = {"uniform"};
        // No one range suits both integers and reals, and without one each type gets its own.
        if (!hasIntegers)
            input["value_range"] = Json::array({{0.1, 1.0}});
    }
}

} // namespace

Json tensorObject(const Signature::Tensor &tensor, std::size_t position, const QStringList &formats,
                  const QStringList &types, const Shape &shape)
{
    Json object = Json::object();
    if (!tensor.name.isEmpty())
        object["name"] = tensor.isList ? tensor.name + QString::number(position) : tensor.name;
    object["format"] = std::vector(formats.begin(), formats.end());
    object["type"] = std::vector(types.begin(), types.end());
    object["shape"] = shape;
    return object;
}

Json caseObject(const QString &name, const Signature &signature, Json inputs, const Json &outputs,
                const Json &attributeValues)
{
    addRandomData(inputs);
    Json object = {{"case_name", name}, {"op", signature.name}, {"input_desc", inputs}, {"output_desc", outputs}};
    for (const Signature::Attribute &attribute : signature.attributes) {
        const std::string key = attribute.name.toStdString();
        const Json value = attributeValues.value(key, attribute.defaultValue);
        if (!value.is_null() || attribute.isRequired || attributeValues.contains(key))
            object["attr"].push_back({{"name", attribute.name}, {"type", attribute.type}, {"value", value}});
    }
    return object;
}

} // namespace oplab
