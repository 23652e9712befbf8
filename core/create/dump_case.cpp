#include "dump_case.h"

#include "case_folder.h"
#include "case_objects.h"
#include "find_operator.h"
#include "host_signature.h"
#include "overflow/dump_readers.h"
#include "support/files.h"
#include "tensor/convert.h"

#include <QRegularExpression>

namespace oplab {
namespace {

struct Match
{
    const DumpValue *value = nullptr;
    const Signature::Tensor *tensor = nullptr;
    /// Within a list.
    std::size_t position = 0;
};

/// In order. A list takes all that the tensors after it leave, and an optional tensor may have no value.
std::vector<Match> matchTensors(const DumpNode &node, bool areOutputs, const Signature &signature)
{
    std::vector<const DumpValue *> values;
    for (const DumpValue &value : node.values) {
        if (value.isTensor() && value.isOutput == areOutputs)
            values.push_back(&value);
    }
    const std::vector<Signature::Tensor> &tensors = areOutputs ? signature.outputs : signature.inputs;
    auto spare = std::ssize(values) - std::ranges::count(tensors, false, &Signature::Tensor::isOptional);
    std::vector<Match> matches;
    std::size_t next = 0;
    for (const Signature::Tensor &tensor : tensors) {
        const std::ptrdiff_t extra = spare <= 0 ? 0 : tensor.isList ? spare : tensor.isOptional ? 1 : 0;
        spare -= extra;
        const std::size_t count = extra + (tensor.isOptional ? 0 : 1);
        if (count == 0)
            matches.push_back({nullptr, &tensor});
        for (std::size_t position = 0; position < count && next < values.size(); ++position)
            matches.push_back({values[next++], &tensor, position});
    }
    if (spare != 0)
        throw Error(areOutputs ? Tr::tr("%1 gives %2 tensors, and %3 declares %4.", textOf(node.name),
                                        values.size(), signature.name, tensors.size())
                               : Tr::tr("%1 takes %2 tensors, and %3 declares %4.", textOf(node.name),
                                        values.size(), signature.name, tensors.size()));
    return matches;
}

Json describe(const Match &match)
{
    if (match.value == nullptr)
        return tensorObject(*match.tensor, 0, {leftOut}, {leftOut}, {});
    const DumpValue &value = *match.value;
    if (!value.type)
        throw Error(Tr::tr("%1 is of the type %2, which case files do not have.", textOf(value.slot),
                           textOf(value.typeName)));
    const QStringList &declared = match.tensor->formats;
    const QString dumped = textOf(value.format).toUpper();
    const QString format = declared.contains(dumped) ? dumped
                           : declared.contains("ND") ? "ND"
                                                     : declared.value(0, "ND");
    const Shape shape = value.sizes();
    return tensorObject(*match.tensor, match.position, {format}, {infoOf(*value.type).name},
                        shape.empty() ? Shape{1} : shape);
}

/// Keywords go by name. The other scalars fill what is left, in order.
Json attributesOf(const DumpNode &node, const Signature &signature, Task &task)
{
    std::vector<std::pair<QString, Json>> given;
    for (const DumpValue &value : node.values) {
        const Json parsed = Json::parse(value.text, nullptr, false);
        if (value.isTensor() || value.isOutput || parsed.is_discarded())
            continue;
        const QStringList slot = textOf(value.slot).split(u'.');
        const QString argument = slot.mid(0, 2).join(u'.');
        if (given.empty() || given.back().first != argument)
            given.emplace_back(argument, Json());
        slot.size() > 2 ? given.back().second.push_back(parsed) : void(given.back().second = parsed);
    }
    Json values = Json::object();
    QStringList unknown;
    for (const Signature::Attribute &attribute : signature.attributes) {
        auto found = std::ranges::find_if(
            given, [&](const auto &each) { return each.first == "input_kwargs." + attribute.name; });
        if (found == given.end())
            found =
                std::ranges::find_if(given, [](const auto &each) { return each.first.startsWith("input_args."); });
        if (found == given.end()) {
            unknown << attribute.name;
            continue;
        }
        if (found->first.startsWith("input_args."))
            task.warn({}, Tr::tr("The attribute %1 is taken to be %2, by its position. Check that.", attribute.name,
                                 found->first));
        const bool needsList = attribute.type.startsWith("list") && !found->second.is_array();
        values[attribute.name.toStdString()] = needsList ? Json::array({found->second}) : found->second;
        given.erase(found);
    }
    if (!unknown.isEmpty())
        task.warn({}, Tr::tr("The dump does not have these attributes, so check them in the case: %1.",
                             unknown.join(", ")));
    return values;
}

Json rangeOf(const DumpValue &value)
{
    const auto bound = [&](std::optional<double> statistic, double sign) -> Json {
        const double number =
            statistic && std::isfinite(*statistic) ? *statistic : sign * value.largestFinite.value_or(1);
        return FloatLimits::of(value.type) ? Json(number) : Json(std::llround(number));
    };
    return Json::array({Json::array({bound(value.min, -1), bound(value.max, 1)})});
}

void writeRaw(const TensorFile &file, DataType type, const QString &path, const Cancellation &cancellation)
{
    const Shape flat = {static_cast<std::int64_t>(file.elements())};
    file.type() == type ? cropTensor(file, flat, {0}, flat, path) : convertTensor(file, type, path, cancellation);
}

} // namespace

QString createCaseFromDump(const DumpPart &part, const DumpNode &node, const DumpCaseOptions &options, Task &task)
{
    const OperatorSource source = findOperator(options.projectPath, options.op, {});
    if (source.kind != OperatorKind::AscendC)
        throw Error(Tr::tr("%1 is not an Ascend C operator, so the simulator cannot run it.", source.name));
    const Signature signature = readHostSignature(source, std::nullopt, options.compiler, task).signature;

    const std::vector<Match> matches = matchTensors(node, false, signature);
    Json inputs = Json::array();
    Json outputs = Json::array();
    std::ranges::transform(matches, std::back_inserter(inputs), describe);
    std::ranges::transform(matchTensors(node, true, signature), std::back_inserter(outputs), describe);
    static const QRegularExpression unusable("[^A-Za-z0-9_]+");
    constexpr qsizetype longestName = 60;
    const QString name = textOf(node.name).replace(unusable, "_").right(longestName);
    Json written = caseObject("Dump_" + name, signature, inputs, outputs, attributesOf(node, signature, task));
    written["oplab"] = {{"check_overflow", true}};

    std::map<QString, std::pair<TensorFile, DataType>> files;
    QStringList drawn;
    for (std::size_t index = 0; index < matches.size(); ++index) {
        const DumpValue *value = matches[index].value;
        if (value == nullptr)
            continue;
        Json &input = written["input_desc"][index];
        const std::optional<TensorFile> file = openTensor(part, *value);
        if (!file) {
            input["value_range"] = rangeOf(*value);
            drawn << textIn(input, "name");
            continue;
        }
        if (file->elements() != elementCount(value->sizes()))
            throw Error(Tr::tr("%1 has %2 elements, and the dump gives it the shape %3.", file->path(),
                               file->elements(), shapeText(value->sizes())));
        input.erase("data_distribute");
        input.erase("value_range");
        input["value"] = "input_" + toText(index) + ".bin";
        files.emplace(input["value"], std::pair(*file, value->type.value()));
    }
    if (!drawn.isEmpty())
        task.warn({},
                  Tr::tr("The dump has no .npy data for %1, so the case draws random values between the dump's Min "
                         "and Max. They may not overflow alike.",
                         drawn.join(", ")));

    const QString parent = options.outputFolder.isEmpty() ? source.projectRoot + "/testcases/st/" + signature.name
                                                          : absolutePath(options.outputFolder);
    return writeCaseFolder(parent, "dump", written, [&](const QString &folder) {
        for (const auto &[file, data] : files)
            writeRaw(data.first, data.second, folder + u'/' + file, task.cancellation);
    });
}

} // namespace oplab
