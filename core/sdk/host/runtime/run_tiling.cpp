#include "common/user_library.h"
#include "host_jobs.h"

#include <oplab/host_api.h>

#include <dlfcn.h>

#include <fstream>
#include <iterator>
#include <memory>
#include <optional>

namespace oplab::host {
namespace {

using sim::Json;
using sim::Message;

/// Of the job's SoC.
fe::PlatFormInfos platform;

/// Owns what the contexts point to.
class Storage
{
public:
    template <typename T>
    const T *keep(T value)
    {
        auto kept = std::make_shared<T>(std::move(value));
        m_values.push_back(kept);
        return kept.get();
    }

    template <typename T>
    gert::ContinuousVector keepList(const std::vector<T> &list)
    {
        return {keep(list)->data(), list.size()};
    }

private:
    std::vector<std::shared_ptr<void>> m_values;
};

/// NaN and the infinities arrive as strings.
float toFloat(const Json &value)
{
    return value.is_string() ? std::stof(value.get<std::string>()) : value.get<float>();
}

const void *attributeValue(const std::string &type, const Json &value, Storage &storage)
{
    if (type == "int")
        return storage.keep(value.get<std::int64_t>());
    if (type == "float")
        return storage.keep(toFloat(value));
    if (type == "bool")
        return storage.keep(value.get<bool>());
    if (type == "string")
        return storage.keep(value.get<std::string>())->c_str();
    if (type == "list_int")
        return storage.keep(storage.keepList<std::int64_t>(value));
    if (type == "list_float") {
        std::vector<float> numbers;
        std::ranges::transform(value.get<std::vector<Json>>(), std::back_inserter(numbers), toFloat);
        return storage.keep(storage.keepList(numbers));
    }
    if (type == "list_bool") {
        const std::vector<bool> flags = value;
        return storage.keep(storage.keepList(std::vector<std::uint8_t>(flags.begin(), flags.end())));
    }
    std::vector<gert::ContinuousVector> rows;
    for (const Json &row : value)
        rows.push_back(storage.keepList<std::int64_t>(row));
    return storage.keep(gert::ContinuousVectorVector(rows));
}

gert::Shape toShape(const Json &dims)
{
    gert::Shape shape;
    for (const Json &dim : dims)
        shape.AppendDim(dim);
    return shape;
}

const void *readValues(const std::string &path, Storage &storage)
{
    std::ifstream file(path, std::ios::binary);
    return storage.keep(std::vector<char>(std::istreambuf_iterator<char>(file), {}))->data();
}

TensorGroup readTensors(const Json &parameters, const std::vector<std::int32_t> &readByValue, Storage &storage)
{
    TensorGroup group;
    for (const Json &parameter : parameters) {
        const bool needsValues = std::ranges::count(readByValue, group.parameters.size()) > 0;
        group.parameters.push_back({group.tensors.size(), parameter.at("tensors").size()});
        for (const Json &tensor : parameter.at("tensors")) {
            const bool onHost = needsValues || tensor.at("is_const");
            group.tensors.emplace_back(
                gert::StorageShape(toShape(tensor.at("origin_shape")), toShape(tensor.at("shape"))),
                gert::StorageFormat(tensor.at("origin_format"), tensor.at("format")), tensor.at("type"),
                onHost ? readValues(tensor.value("initial_path", tensor.at("path").get<std::string>()), storage)
                       : nullptr);
        }
    }
    return group;
}

std::vector<std::int32_t> inputsReadByValue(const Implementation &implementation)
{
    std::vector<std::int32_t> inputs = implementation.valueDependencies;
    for (std::int32_t index = 0; const ops::OpParamDef &input : implementation.definition->m_declaredInputs) {
        if (input.valueDepends)
            inputs.push_back(index);
        ++index;
    }
    return inputs;
}

fe::PlatFormInfos readPlatform(const Json &soc)
{
    return {
        soc.at("version_code"),
        soc.at("cube_cores"),
        soc.at("vector_cores"),
        soc.at("system_workspace_bytes"),
        {soc.at("l0a_bytes"), soc.at("l0b_bytes"), soc.at("l0c_bytes"), soc.at("l1_bytes"), 0, soc.at("ub_bytes")}};
}

/// A refusal points at the start of the function that refused.
template <typename Context>
void call(ge::graphStatus (*function)(Context *), Context &context, const Message &refusal)
{
    if (function != nullptr && function(&context) != ge::GRAPH_SUCCESS)
        sim::stopWithError("rejected", refusal, {reinterpret_cast<std::uintptr_t>(function) + 1});
}

/// Whether an input that is left out comes before one that is not, in an operator with no lists.
bool hasGap(const TensorGroup &inputs)
{
    const auto &parameters = inputs.parameters;
    return std::ranges::all_of(parameters, [](const auto &each) { return each.count <= 1; })
           && !std::ranges::is_partitioned(parameters, [](const auto &each) { return each.count == 1; });
}

Json inferOutputs(const Implementation &implementation, const Node &node)
{
    if (node.outputs.tensors.empty())
        return Json::array();
    gert::InferShapeContext shapes(node);
    call(implementation.inferShape, shapes, Message("The operator's shape inference refuses these inputs."));
    gert::InferDataTypeContext types(node);
    call(implementation.inferDataType, types, Message("The operator's data type inference refuses these inputs."));

    Json inferred = Json::array();
    for (std::size_t output = 0; output < node.outputs.tensors.size(); ++output) {
        const gert::Shape &shape = *shapes.GetOutputShape(output);
        inferred.push_back({{"shape", std::vector<std::int64_t>(&shape[0], &shape[0] + shape.GetDimNum())},
                            {"type", types.GetOutputDataType(output)}});
    }
    return inferred;
}

} // namespace

Json runTiling(const Json &request)
{
    const Implementation &implementation = loadOperator(request);
    if (implementation.tiling == nullptr)
        sim::stopWithError(
            "build-error",
            Message("The operator has no tiling function: neither SetTiling nor IMPL_OP_OPTILING names one."));

    Storage storage;
    std::vector<const void *> attributes;
    for (const Json &attribute : request.at("attributes"))
        attributes.push_back(attributeValue(attribute.at("type"), attribute.at("value"), storage));
    platform = readPlatform(request.at("soc"));
    Node node{request.at("op"),
              readTensors(request.at("inputs"), inputsReadByValue(implementation), storage),
              readTensors(request.at("outputs"), {}, storage),
              gert::RuntimeAttrs(attributes),
              &platform,
              implementation.makeCompileInfo != nullptr ? implementation.makeCompileInfo() : nullptr};

    const Json inferred = inferOutputs(implementation, node);
    gert::TilingParseContext parsing(node);
    call(implementation.parse, parsing, Message("The operator's TilingParse function fails."));
    std::optional<gert::TilingContext> context(node);
    const sim::CallStack tilingFunction = {reinterpret_cast<std::uintptr_t>(implementation.tiling) + 1};
    if (implementation.tiling(&*context) != ge::GRAPH_SUCCESS) {
        // Operators that are only ever called through aclnn count on its indexes.
        node.inputs.keepsIndexes = hasGap(node.inputs);
        if (!node.inputs.keepsIndexes || implementation.tiling(&context.emplace(node)) != ge::GRAPH_SUCCESS)
            sim::stopWithError("rejected", Message("The operator's tiling function refuses this case."),
                               tilingFunction);
        sim::reportWarning(
            "rejected",
            Message("The tiling function only takes this case if an input that is left out keeps its "
                    "index. In a graph the later inputs move up; GetRequiredInputShape works either way."),
            tilingFunction);
    }
    gert::TilingContext &tiling = *context;
    constexpr std::uint32_t blockDimLimit = 65535;
    if (tiling.GetBlockDim() < 1 || tiling.GetBlockDim() > blockDimLimit)
        sim::stopWithError("rejected",
                           Message("The tiling function leaves a block dim of %1. SetBlockDim takes 1 to %2.",
                                   tiling.GetBlockDim(), blockDimLimit),
                           tilingFunction);
    const gert::TilingData &data = *tiling.GetRawTilingData();
    if (data.GetDataSize() > data.GetCapacity())
        sim::stopWithError("out-of-bounds",
                           Message("The tiling data is given a size of %1 bytes, and its buffer has %2.",
                                   data.GetDataSize(), data.GetCapacity()),
                           tilingFunction);
    const auto *bytes = static_cast<const std::uint8_t *>(data.GetData());
    return {{"inferred", inferred},
            {"block_dim", tiling.GetBlockDim()},
            {"key", tiling.GetTilingKey()},
            {"template_arguments", templateArgumentsOf(tiling.GetTilingKey())},
            {"workspace_bytes", *tiling.GetWorkspaceSizes(1)},
            {"data", std::vector<std::uint8_t>(bytes, bytes + data.GetDataSize())}};
}

Json fillStructure(const Json &request)
{
    constexpr std::size_t structureLimit = 4096;
    platform = readPlatform(request.at("soc"));
    const auto fill = reinterpret_cast<void (*)(std::uint8_t *, const char *)>(
        dlsym(sim::loadUserLibrary(request.at("library")), "oplabFill"));
    std::vector<std::uint8_t> bytes = request.at("bytes");
    bytes.resize(std::max(bytes.size(), structureLimit));
    fill(bytes.data(), request.at("soc").at("name").get<std::string>().c_str());
    return bytes;
}

} // namespace oplab::host

platform_ascendc::PlatformAscendC *platform_ascendc::PlatformAscendCManager::GetInstance(const char *)
{
    static PlatformAscendC instance(&oplab::host::platform);
    return &instance;
}
