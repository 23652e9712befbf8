#include "model_reader.h"

#include "create_error.h"
#include "declared_values.h"
#include "python/python_worker.h"
#include "support/files.h"
#include "support/tr.h"

#include <QFileInfo>

namespace oplab {
namespace {

Json askWorker(Json request, const QString &modelPath, const QString &interpreter, Task &task)
{
    const QFileInfo file(absolutePath(modelPath));
    const QString suffix = file.suffix().toLower();
    if (suffix != "onnx" && suffix != "pb")
        throw Error(Tr::tr("%1 is not a model: it needs to be an ONNX .onnx or a TensorFlow .pb file.", modelPath));
    if (!file.isFile())
        throw Error(Tr::tr("There is no file %1.", modelPath));
    request["framework"] = suffix == "onnx" ? "onnx" : "tensorflow";
    std::optional<Json> result = PythonWorker(interpreter).call(request, file.filePath(), task);
    if (!result)
        throw CreateError::takeFrom(task.findings);
    return std::move(*result);
}

std::vector<ModelInput> inputsIn(const Json &result)
{
    std::vector<ModelInput> inputs;
    for (const Json &input : result.at("inputs"))
        inputs.push_back(
            {textIn(input, "name"), caseTypeName(textIn(input, "type")), input.at("shape").get<Shape>()});
    return inputs;
}

std::vector<std::optional<ModelTensor>> tensorsIn(const Json &list)
{
    std::vector<std::optional<ModelTensor>> tensors;
    for (const Json &tensor : list) {
        if (tensor.is_null())
            tensors.emplace_back();
        else
            tensors.emplace_back(ModelTensor{caseTypeName(textIn(tensor, "type")), tensor.at("shape").get<Shape>(),
                                             memberOf(tensor, "value")});
    }
    return tensors;
}

} // namespace

std::vector<ModelInput> readModelInputs(const QString &modelPath, const QString &interpreter, Task &task)
{
    return inputsIn(askWorker({{"job", "model_inputs"}}, modelPath, interpreter, task));
}

ModelContent readModelNodes(const CreateOptions &options, const QStringList &nodeTypes, Task &task)
{
    Json shapes = Json::object();
    for (const auto &[name, shape] : options.inputShapes) {
        if (shape != Shape{-2} && std::ranges::any_of(shape, [](std::int64_t size) { return size < -1; }))
            throw Error(Tr::tr("%1 is not a shape for the model's input %2.", shapeText(shape), name));
        shapes[name.toStdString()] = shape;
    }
    const Json request = {{"job", "model_nodes"},
                          {"node_types", std::vector(nodeTypes.begin(), nodeTypes.end())},
                          {"input_shapes", shapes}};
    const Json result = askWorker(request, options.modelPath, options.interpreter, task);
    ModelContent content{inputsIn(result), {}, {}};
    for (const Json &node : result.at("nodes"))
        content.nodes.push_back({textIn(node, "name"), tensorsIn(node.at("inputs")), tensorsIn(node.at("outputs")),
                                 node.at("attributes")});
    for (const Json &type : result.at("node_types"))
        content.nodeTypes << type.get<QString>();
    return content;
}

} // namespace oplab
