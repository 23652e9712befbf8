#pragma once

#include "cases/tensor_paths.h"

namespace oplab {

/// A sub-case's "inputs", "outputs" and "attributes", for the process that runs a classic operator.
inline Json tensorsAndAttributesOf(const SubCase &subCase, const TensorPaths &paths)
{
    const auto describe = [](const TensorDescription &tensor, const QString &path) {
        const bool hasOriginal = !tensor.originalFormat.isEmpty();
        return Json{{"name", tensor.name},
                    {"dtype", tensor.type ? QString(infoOf(*tensor.type).name) : QString()},
                    {"shape", tensor.shape},
                    {"declared_shape", tensor.declaredShape},
                    {"range", tensor.shapeRange},
                    {"format", tensor.format},
                    {"ori_format", hasOriginal ? tensor.originalFormat : tensor.format},
                    {"ori_shape", hasOriginal ? tensor.originalShape : tensor.shape},
                    {"path", nullIfEmpty(path)}};
    };
    Json json = {{"inputs", Json::array()}, {"outputs", Json::array()}, {"attributes", Json::array()}};
    for (qsizetype index = 0; const TensorDescription &input : subCase.inputs)
        json["inputs"].push_back(describe(input, paths.inputs[index++]));
    for (qsizetype index = 0; const TensorDescription &output : subCase.outputs) {
        json["outputs"].push_back(describe(output, paths.outputs[index]));
        json["outputs"].back()["unwritten_path"] = nullIfEmpty(paths.unwritten[index++]);
    }
    for (const Attribute &attribute : subCase.settings->attributes)
        json["attributes"].push_back(
            {{"name", attribute.name}, {"type", attribute.type}, {"value", attribute.value}});
    return json;
}

} // namespace oplab
