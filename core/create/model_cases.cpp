#include "model_cases.h"

#include "case_objects.h"
#include "cases/case_file.h"
#include "cases/formats.h"
#include "combinations.h"
#include "create_error.h"
#include "declared_values.h"
#include "model_reader.h"
#include "project/source_text.h"
#include "support/files.h"
#include "support/tr.h"

#include <QDirIterator>
#include <QRegularExpression>

namespace oplab {
namespace {

using Tensor = Signature::Tensor;

/// The operator's own name, and the framework's names that the project's plugins map to it.
QStringList nodeTypesOf(const OperatorSource &source)
{
    static const QRegularExpression registration(
        R"re(\bREGISTER_CUSTOM_OP\s*\(([^)]*)\)[^;]*?\bOriginOpType\s*(\((?:[^()]++|(?2))*+\)))re");
    static const QRegularExpression name(R"re("(?:[^"]*::)?([^"]+)")re");
    QStringList types = {source.name};
    for (QDirIterator files(source.projectRoot + "/framework", {"*.cc", "*.cpp"}, QDir::Files,
                            QDirIterator::Subdirectories);
         files.hasNext();) {
        const QByteArray text = readBytes(files.next());
        for (const QRegularExpressionMatch &match : registration.globalMatch(codeOf(text))) {
            const auto written = [&](int group) {
                return QString::fromUtf8(text.mid(match.capturedStart(group), match.capturedLength(group)));
            };
            if (name.match(written(1)).captured(1) != source.name)
                continue;
            for (const QRegularExpressionMatch &origin : name.globalMatch(written(2)))
                types << origin.captured(1);
        }
    }
    types.removeDuplicates();
    return types;
}

bool isKnown(const Shape &shape)
{
    return std::ranges::all_of(shape, [](std::int64_t size) { return size >= 0; });
}

/// One of a node's tensors, in the place of one that the operator declares.
struct Placed
{
    /// Among the operator's inputs and then its outputs.
    qsizetype index = 0;
    /// Within a dynamic input or output.
    std::size_t position = 0;
    std::optional<ModelTensor> tensor;
};

/// By position; the first dynamic one takes what the others leave over. False if they do not fit.
bool place(const std::vector<Tensor> &declared, std::vector<std::optional<ModelTensor>> given, qsizetype firstIndex,
           std::vector<Placed> &placed)
{
    while (!given.empty() && !given.back())
        given.pop_back();
    given.resize(std::max(given.size(), declared.size()));
    std::size_t spare = given.size() - declared.size();
    auto next = given.begin();
    for (qsizetype index = firstIndex; const Tensor &tensor : declared) {
        const std::size_t count = 1 + (tensor.isList ? std::exchange(spare, 0) : 0);
        for (std::size_t position = 0; position < count; ++position, ++next) {
            if (!*next && !tensor.isOptional)
                return false;
            placed.push_back({index, position, *next});
        }
        ++index;
    }
    return spare == 0;
}

/// The case for one node.
class NodeCase
{
public:
    NodeCase(Signature signature, const ModelNode &node, SourceLocation model, Task &task)
        : m_signature(std::move(signature)), m_node(node), m_model(std::move(model)), m_task(task)
    {
        if (m_signature.inputs.empty() && m_signature.outputs.empty()) {
            m_signature.inputs.resize(node.inputs.size(), {.isOptional = true});
            m_signature.outputs.resize(node.outputs.size(), {.isOptional = true});
        }
        m_declared = m_signature.tensors();
    }

    /// Null, with a warning, if the node does not fit the operator.
    Json make(const QString &name)
    {
        if (!placeTensors())
            return {};
        const Combination combination = chooseCombination();
        Json inputs = Json::array();
        Json outputs = Json::array();
        for (const Placed &placed : m_placed)
            (placed.index < std::ssize(m_signature.inputs) ? inputs : outputs)
                .push_back(describe(placed, combination));
        return caseObject(name, m_signature, inputs, outputs, attributeValues());
    }

private:
    void warn(const QString &message) const { m_task.warn({}, message, m_model); }

    bool placeTensors()
    {
        if (!place(m_signature.inputs, m_node.inputs, 0, m_placed)
            || !place(m_signature.outputs, m_node.outputs, std::ssize(m_signature.inputs), m_placed)) {
            warn(Tr::tr("The node %1 is skipped: it has %2 inputs and %3 outputs, where %4 declares %5 and %6.",
                        m_node.name, m_node.inputs.size(), m_node.outputs.size(), m_signature.name,
                        m_signature.inputs.size(), m_signature.outputs.size()));
            return false;
        }
        for (const Placed &placed : m_placed) {
            if (placed.tensor && !placed.tensor->type.isEmpty() && !dataTypeNamed(placed.tensor->type)) {
                warn(Tr::tr("The node %1 is skipped: case files have no type \"%2\".", m_node.name,
                            placed.tensor->type));
                return false;
            }
        }
        return true;
    }

    bool hasTypesOf(const Combination &combination) const
    {
        return std::ranges::all_of(m_placed, [&](const Placed &placed) {
            const Tensor &declared = m_declared[placed.index];
            if (!placed.tensor || placed.tensor->type.isEmpty() || declared.types.isEmpty())
                return true;
            return std::ranges::any_of(
                declared.anyOfTypes ? declared.types : QStringList{combination.types[placed.index]},
                [&](const QString &type) { return dataTypeNamed(type) == dataTypeNamed(placed.tensor->type); });
        });
    }

    /// A model's shapes are in a plain layout, with a letter for each axis, and never in a blocked one.
    bool hasLayoutsOf(const Combination &combination) const
    {
        static const QRegularExpression plain("^[NCDHW]+$");
        return std::ranges::all_of(m_placed, [&](const Placed &placed) {
            const QString &format = combination.formats[placed.index];
            return !placed.tensor || format == "ND"
                   || (formatNames().contains(format) && format.contains(plain)
                       && (placed.tensor->shape == Shape{-2} || format.size() == std::ssize(placed.tensor->shape)));
        });
    }

    /// Its formats are the case's, and its types stand in for any that the model does not know.
    Combination chooseCombination() const
    {
        std::vector<Combination> candidates = combinationsOf(m_declared);
        const auto narrow = [&](auto fits) {
            const bool isAny = std::ranges::any_of(candidates, fits);
            if (isAny)
                std::erase_if(candidates, std::not_fn(fits));
            return isAny;
        };
        if (!narrow([&](const Combination &each) { return hasTypesOf(each); }))
            warn(Tr::tr("%1 does not declare the types that the node %2 has.", m_signature.name, m_node.name));
        const QString format = textIn(m_node.attributes, "data_format");
        if (!narrow([&](const Combination &each) { return hasLayoutsOf(each); })) {
            warn(Tr::tr(
                "%1 declares no format that fits the shapes of the node %2. The case has the model's layout.",
                m_signature.name, m_node.name));
            candidates.front().formats.fill("ND");
        }
        narrow([](const Combination &each) { return each.formats.count("ND") == each.formats.size(); });
        Combination chosen = candidates.front();
        if (formatNames().contains(format))
            chosen.formats.fill(format);
        return chosen;
    }

    /// For a tensor whose type the model does not know.
    QString likelyType(const Placed &placed, const Combination &combination) const
    {
        const Tensor &declared = m_declared[placed.index];
        const std::optional<ModelTensor> &first = m_placed.front().tensor;
        if (first && !first->type.isEmpty()
            && (declared.types.isEmpty() || (declared.anyOfTypes && declared.types.contains(first->type))))
            return first->type;
        return combination.types[placed.index];
    }

    Json describe(const Placed &placed, const Combination &combination) const
    {
        const Tensor &declared = m_declared[placed.index];
        if (!placed.tensor)
            return tensorObject(declared, placed.position, {leftOut}, {leftOut}, {});
        const ModelTensor &tensor = *placed.tensor;
        Json object = tensorObject(declared, placed.position, {combination.formats[placed.index]},
                                   {tensor.type.isEmpty() ? likelyType(placed, combination) : tensor.type},
                                   tensor.shape == Shape{-2} ? Shape() : tensor.shape);
        if (!isKnown(tensor.shape))
            warn(Tr::tr("The model does not tell the whole shape of %1 in the node %2. Fill it in.",
                        object.value("name", Tr::tr("tensor %1", placed.index + 1)), m_node.name));
        if (!tensor.value.is_null())
            object.update({{"value", tensor.value}, {"is_const", true}});
        return object;
    }

    Json attributeValues() const
    {
        Json values = Json::object();
        for (const Signature::Attribute &attribute : m_signature.attributes) {
            const std::string name = attribute.name.toStdString();
            if (!m_node.attributes.contains(name))
                continue;
            if (const Json value = attributeValue(m_node.attributes.at(name), attribute.type); !value.is_null())
                values[name] = value;
            else
                warn(Tr::tr("The attribute %1 of the node %2 is not used, because it is not of the type %3.",
                            attribute.name, m_node.name, attribute.type));
        }
        return values;
    }

    Signature m_signature;
    const ModelNode &m_node;
    SourceLocation m_model;
    Task &m_task;
    std::vector<Tensor> m_declared;
    std::vector<Placed> m_placed;
};

/// An unknown shape that the user can settle is an error, since it would spoil every case after it.
void requireInputShapes(const ModelContent &content, const SourceLocation &model)
{
    const auto open = std::ranges::find_if_not(content.inputs, isKnown, &ModelInput::shape);
    if (open == content.inputs.end())
        return;
    for (const ModelNode &node : content.nodes) {
        if (std::ranges::any_of(node.inputs, [](const auto &input) { return input && !isKnown(input->shape); }))
            throw CreateError(
                Tr::tr("The shapes of the node %1 are unknown while the model's input %2 has the shape %3. "
                       "Give all its sizes, on the command line with --input-shape %2=SIZES.",
                       node.name, open->name, shapeText(open->shape)),
                model);
    }
}

QString caseNameFor(QString nodeName, const QStringList &taken)
{
    // Files are named for a sub-case with some more words, and must stay within a file name's 255 bytes.
    constexpr qsizetype longestName = 150;
    static const QRegularExpression unfit("[^A-Za-z0-9_-]");
    const QString base = "Test_" + nodeName.replace(unfit, "_").right(longestName);
    QString name = base;
    for (int number = 2; taken.contains(name); ++number)
        name = base + u'_' + toText(number);
    return name;
}

} // namespace

Json modelCases(const Signature &signature, const CreateOptions &options, Task &task)
{
    const SourceLocation model{absolutePath(options.modelPath)};
    const QStringList nodeTypes = nodeTypesOf(options.source);
    const ModelContent content = readModelNodes(options, nodeTypes, task);
    for (const ModelInput &input : content.inputs)
        task.log(Tr::tr("Model input %1: %2 %3", input.name, input.type, shapeText(input.shape)));
    requireInputShapes(content, model);
    if (content.nodes.empty())
        task.warn({},
                  Tr::tr("The model has no %1 node, so the cases have no shapes. It has: %2.", nodeTypes.join(u'/'),
                         content.nodeTypes.join(", ")),
                  model);

    Json cases = Json::array();
    QStringList names;
    for (const ModelNode &node : content.nodes) {
        if (cases.size() == caseLimit) {
            task.warn({},
                      Tr::tr("A file holds %1 cases, so the nodes from %2 on are left out.", caseLimit, node.name),
                      model);
            break;
        }
        const QString name = caseNameFor(node.name, names);
        if (Json made = NodeCase(signature, node, model, task).make(name); !made.is_null()) {
            cases.push_back(std::move(made));
            names << name;
        }
    }
    return cases;
}

} // namespace oplab
