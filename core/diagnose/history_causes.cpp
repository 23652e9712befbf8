#include "evidence.h"
#include "support/tr.h"
#include "tensor/number_text.h"

namespace oplab {
namespace {

using Kind = HistoryStep::Kind;

QString valueText(const HistoryStep &step)
{
    return elementText(step.type.value(), step.value.value());
}

bool isMove(const HistoryStep &step)
{
    return step.kind == Kind::Instruction
           && (step.site.operation.startsWith("DataCopy") || step.site.operation == "Copy");
}

/// Explains an output by the instructions behind one of its wrong elements.
class HistoryExaminer
{
public:
    explicit HistoryExaminer(Evidence &evidence)
        : m_evidence(evidence), m_trace(*evidence.trace), m_element(m_trace.steps.front().index)
    {}

    void examine()
    {
        examineTypes();
        examineTiles();
        // From the loads on, so that of two causes with one weight the origin comes first.
        for (auto step = m_trace.steps.rbegin(); step != m_trace.steps.rend(); ++step) {
            const std::vector<const HistoryStep *> operands = m_trace.operandsOf(*step);
            for (const HistoryStep *operand : operands)
                examineOrigin(*step, *operand);
            const auto isFinite = [](const HistoryStep *operand) {
                return operand->value && std::isfinite(*operand->value);
            };
            if (step->kind != Kind::Instruction || !step->value || operands.empty()
                || !std::ranges::all_of(operands, isFinite))
                continue;
            if (step->site.operation == "Cast")
                examineCast(*step, *operands.front());
            if (!isMove(*step))
                examineArithmetic(*step, operands);
        }
    }

private:
    void conclude(const QString &kind, double weight, const HistoryStep &step, const QString &clause) const
    {
        m_evidence.conclude(kind, weight, Tr::tr("On the way to element %1, %2.", m_element, clause),
                            step.site.location);
    }

    void examineOrigin(const HistoryStep &reader, const HistoryStep &origin) const
    {
        if (origin.kind == Kind::Unwritten)
            conclude(causes::unknown, 0.6, reader,
                     Tr::tr("%1 reads element %2 of %3, which nothing has written", reader.site.operation,
                            origin.index, origin.memory));
        else if (origin.kind == Kind::PastEnd)
            conclude(causes::unknown, 0.6, reader,
                     Tr::tr("%1 reads element %2 of %3, which is past its end", reader.site.operation, origin.index,
                            origin.memory));
        else if (origin.kind == Kind::Padding)
            conclude(causes::unknown, 0.6, reader,
                     Tr::tr("the value comes from the padding of %1", reader.site.operation));
        else if (const auto input = m_trace.inputs.find(origin.memory);
                 origin.kind == Kind::Input && input != m_trace.inputs.end()
                 && input->second.size == m_evidence.size && origin.index != m_element)
            conclude(causes::unknown, 0.35, reader,
                     Tr::tr("%1 loads element %2 of %3, which is right only if the operator moves values",
                            reader.site.operation, origin.index, origin.memory));
    }

    /// Of several inputs that are as large as the output, some are taken from the element's place and one from
    /// another tile's.
    void examineTiles() const
    {
        const auto tile = static_cast<std::int64_t>(m_evidence.layout.tileLength());
        const HistoryStep *stale = nullptr;
        QStringList inPlace;
        for (const HistoryStep &step : m_trace.steps) {
            const auto input = m_trace.inputs.find(step.memory);
            if (step.kind != Kind::Input || input == m_trace.inputs.end() || input->second.size != m_evidence.size
                || tile < 2)
                continue;
            if (step.index == m_element)
                inPlace << step.memory;
            else if ((step.index - m_element) % tile == 0)
                stale = &step;
        }
        if (stale != nullptr && !inPlace.isEmpty() && !inPlace.contains(stale->memory))
            conclude(causes::staleBuffer, 0.82, stale[-1],
                     Tr::tr("the buffer of %1 holds element %2, from another tile, while %3 is in its place",
                            stale->memory, stale->index, inPlace.front()));
    }

    /// Copies and bitwise instructions may take a tensor for any type. Arithmetic may not.
    void examineTypes() const
    {
        static const QStringList blind = {"And",
                                          "Or",
                                          "Not",
                                          "ShiftLeft",
                                          "ShiftRight",
                                          "Select",
                                          "Duplicate",
                                          "SetValue",
                                          "*pointer",
                                          "Xor",
                                          "Gather",
                                          "Gatherb",
                                          "Scatter",
                                          "GatherMask",
                                          "Brcb",
                                          "Transpose",
                                          "TransDataTo5HD",
                                          "Sort32",
                                          "Sort",
                                          "MrgSort",
                                          "Extract",
                                          "Broadcast",
                                          "UnPad",
                                          "Fill",
                                          "LoadData",
                                          "LoadDataWithTranspose",
                                          "Matmul",
                                          "WholeReduceMax",
                                          "WholeReduceMin",
                                          "ReduceMax",
                                          "ReduceMin"};
        const auto computes = [](const HistoryStep &step) {
            return step.kind == Kind::Instruction && step.type && !isMove(step)
                   && !blind.contains(step.site.operation);
        };
        const auto differ = [](DataType one, DataType other) {
            return one != other && one != DataType::Bool && infoOf(one).kind != 'c';
        };
        const auto last = std::ranges::find_if_not(m_trace.steps, isMove);
        if (last != m_trace.steps.end() && computes(*last) && !last->site.operation.startsWith("Compare")
            && differ(m_evidence.type, *last->type))
            return conclude(causes::dtype, 0.93, *last,
                            Tr::tr("%1 makes a %2, whose bits are stored as the output's %3", last->site.operation,
                                   infoOf(*last->type).name, infoOf(m_evidence.type).name));
        for (const HistoryStep &step : m_trace.steps) {
            for (const HistoryStep *source :
                 computes(step) ? m_trace.operandsOf(step) : std::vector<const HistoryStep *>()) {
                while (isMove(*source) && !m_trace.operandsOf(*source).empty())
                    ++source;
                if (const auto declared = m_trace.inputs.find(source->memory);
                    source->kind == Kind::Input && source->type && declared != m_trace.inputs.end()
                    && differ(declared->second.type, *source->type))
                    return conclude(causes::dtype, 0.93, step,
                                    Tr::tr("%1 takes the bits of %2, which is %3, for %4", step.site.operation,
                                           source->memory, infoOf(declared->second.type).name,
                                           infoOf(*source->type).name));
            }
        }
    }

    void examineCast(const HistoryStep &cast, const HistoryStep &operand) const
    {
        const long double before = *operand.value;
        const long double after = *cast.value;
        const DataType type = cast.type.value();
        const QString change =
            Tr::tr("Cast turns %1 into the %2 value %3", valueText(operand), infoOf(type).name, valueText(cast));
        if (before == after || !std::isfinite(after) || m_evidence.samples.empty())
            return;
        if (isInteger(type) && std::abs(after - before) >= 1)
            return conclude(causes::overflow, 0.88, cast, change);

        const double step = Spacing::of(type).at(static_cast<double>(before));
        const Evidence::Sample &probe = m_evidence.samples.front();
        const auto isSmall = [&](const Evidence::Sample &sample) {
            return std::abs(sample.actual - sample.expected)
                   <= 8
                          * std::max(
                              step / static_cast<double>(std::abs(before)) * std::abs(probe.expected),
                              Spacing::of(type).at(std::max(std::abs(sample.expected), m_evidence.typicalValue)));
        };
        const bool keepsFractions = m_evidence.shareWhere([](const Evidence::Sample &sample) {
            return sample.expected != std::trunc(sample.expected);
        }) > 0.5;
        const bool isCoarser =
            isInexact(type) ? step > 2 * m_evidence.spacing.at(static_cast<double>(before)) : keepsFractions;
        // In a quantiser, one step of the integer is one fixed distance in the output.
        const double distance = std::abs(probe.actual - probe.expected);
        const bool isOneStep = m_evidence.shareWhere([&](const Evidence::Sample &sample) {
            const double difference = std::abs(sample.actual - sample.expected);
            if (!std::isfinite(difference))
                return false;
            return isInteger(type)
                       ? std::abs(difference - distance) <= 0.05 * distance
                             && (distance == 1 || m_evidence.errorShare() < 0.8)
                       : difference
                             <= m_evidence.spacing.at(std::max(std::abs(sample.actual), std::abs(sample.expected)));
        }) > 0.97;
        const bool isNearest = cast.mode == "CAST_RINT" || cast.mode == "CAST_NONE";
        if (isOneStep && (!isNearest || isInteger(type)))
            conclude(causes::rounding, 0.9, cast,
                     Tr::tr("%1 with %2, and every error is one such step", change, cast.mode));
        else if (isCoarser && m_evidence.shareWhere(isSmall) > 0.9)
            conclude(
                causes::dtype, 0.87, cast,
                Tr::tr("%1, which has less precision than the output's %2", change, infoOf(m_evidence.type).name));
    }

    static std::optional<long double> exactResult(const QString &operation, long double left, long double right)
    {
        if (operation == "Add" || operation == "Adds")
            return left + right;
        if (operation == "Sub")
            return left - right;
        if (operation == "Mul" || operation == "Muls")
            return left * right;
        return std::nullopt;
    }

    void examineArithmetic(const HistoryStep &step, const std::vector<const HistoryStep *> &operands) const
    {
        const QString &operation = step.site.operation;
        const long double result = *step.value;
        const long double left = *operands.front()->value;
        const long double right = *operands.back()->value;
        QStringList values;
        for (const HistoryStep *operand : operands)
            values << valueText(*operand);
        const char *typeName = infoOf(step.type.value()).name;
        const QString change =
            operands.front()->kind == Kind::ScalarLoad
                ? Tr::tr("scalar code loads %1 and stores %2 in %3", values.join(", "), valueText(step), typeName)
                : Tr::tr("%1 of %2 gives %3 in %4", operation, values.join(", "), valueText(step), typeName);
        const std::optional<long double> exact = exactResult(operation, left, right);
        if (isInteger(*step.type) && exact && *exact != result)
            conclude(causes::overflow, 0.91, step, change);
        else if (std::isinf(result) && right != 0)
            conclude(causes::overflow, 0.88, step, change);
        else if (!std::isfinite(result))
            conclude(causes::unknown, 0.8, step, change);
        else if (result == 0 && left != 0 && right != 0 && isInexact(*step.type)
                 && QStringList{"Mul", "Muls", "Div", "Cast", "Exp"}.contains(operation))
            conclude(causes::overflow, 0.76, step, Tr::tr("%1, by underflow", change));
    }

    Evidence &m_evidence;
    const KernelTrace &m_trace;
    std::int64_t m_element;
};

} // namespace

void examineHistory(Evidence &evidence)
{
    if (evidence.trace != nullptr && !evidence.trace->steps.empty())
        HistoryExaminer(evidence).examine();
}

} // namespace oplab
