#include "sub_case.h"

namespace oplab {
namespace {

Json numberJson(long double value, DataType type)
{
    if (isInteger(type) || type == DataType::Bool)
        return value < 0 ? Json(static_cast<std::int64_t>(value)) : Json(static_cast<std::uint64_t>(value));
    const auto number = static_cast<double>(value);
    return std::isfinite(number) ? Json(number) : Json(QString::number(number));
}

Json tensorJson(const TensorDescription &tensor, bool isInput)
{
    Json json = {{"format", tensor.format}, {"shape", tensor.declaredShape}, {"type", tensor.typeName}};
    if (!tensor.name.isEmpty())
        json["name"] = tensor.name;
    if (!tensor.originalFormat.isEmpty())
        json.update({{"ori_format", tensor.originalFormat}, {"ori_shape", tensor.originalShape}});
    if (tensor.shape != tensor.declaredShape)
        json["typical_shape"] = tensor.shape;
    if (!tensor.shapeRange.is_null())
        json["shape_range"] = tensor.shapeRange;
    if (!isInput)
        return json;

    json["data_distribute"] = distributionNames()[static_cast<int>(tensor.distribution)];
    json["value_range"] = {tensor.range.low, tensor.range.high};
    if (tensor.valueFile)
        json["value"] = tensor.valueFile->path;
    if (tensor.values && tensor.type) {
        for (const long double value : *tensor.values)
            json["value"].push_back(numberJson(value, *tensor.type));
    }
    if (tensor.isConst)
        json["is_const"] = true;
    return json;
}

} // namespace

Json SubCase::toJson() const
{
    Json json = {{"op", settings->op}, {"input_desc", Json::array()}, {"output_desc", Json::array()}};
    for (const TensorDescription &input : inputs)
        json["input_desc"].push_back(tensorJson(input, true));
    for (const TensorDescription &output : outputs)
        json["output_desc"].push_back(tensorJson(output, false));
    for (const Attribute &attribute : settings->attributes)
        json["attr"].push_back({{"name", attribute.name}, {"type", attribute.type}, {"value", attribute.value}});
    json["case_name"] = name;
    if (const auto &reference = settings->reference) {
        json["calc_expect_func_file"] = reference->script.path;
        json["calc_expect_func_file_func"] = reference->name;
        json["error_threshold"] = settings->errorThreshold.value_or(std::array{0.01, 0.05});
    }
    return json;
}

} // namespace oplab
