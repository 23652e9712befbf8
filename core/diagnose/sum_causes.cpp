// Sums that drift in a narrow type, stall, or do not start from zero.
#include "evidence.h"
#include "support/tr.h"
#include "tensor/convert.h"
#include "tensor/number_text.h"

#include <cmath>

namespace oplab {

namespace {

using Sample = Evidence::Sample;

bool isInstruction(const HistoryStep &step)
{
    return step.kind == HistoryStep::Kind::Instruction;
}

bool reduces(const HistoryStep &step)
{
    return isInstruction(step) && (step.site.operation.endsWith("Sum") || step.site.operation == "Mmad");
}

/// The operand that holds what has been summed so far, if the step adds to its own destination.
const HistoryStep *accumulatorOf(const KernelTrace &trace, const HistoryStep &step)
{
    static const QStringList adding = {"Add", "Axpy", "MulAddDst", "Mmad", "DataCopy", "DataCopyPad", "Fixpipe"};
    for (const HistoryStep *operand : isInstruction(step) && adding.contains(step.site.operation)
                                          ? trace.operandsOf(step)
                                          : std::vector<const HistoryStep *>()) {
        if (operand->memory == step.memory && operand->index == step.index)
            return operand;
    }
    return nullptr;
}

/// Once a sum's steps are more than twice its terms, adding changes nothing.
void examineStall(Evidence &evidence)
{
    for (const DataType type : {DataType::Float16, DataType::BFloat16}) {
        const double first = 2 / Spacing::of(type).at(1);
        const auto hasStalled = [&](const Sample &sample) {
            int exponent = 0;
            return std::abs(sample.actual) >= first / 8 && std::frexp(std::abs(sample.actual), &exponent) == 0.5
                   && sample.expected / sample.actual > 1.02 && std::isfinite(sample.expected);
        };
        const bool hasSum =
            evidence.trace == nullptr || std::ranges::any_of(evidence.trace->steps, [&](const HistoryStep &step) {
                return reduces(step) || accumulatorOf(*evidence.trace, step) != nullptr
                       || step.kind == HistoryStep::Kind::Cut;
            });
        if (hasSum && isInexact(evidence.type) && (type == DataType::Float16 || evidence.type == type)
            && evidence.shareWhere(hasStalled) >= 0.9)
            return evidence.conclude(
                causes::accumulation, evidence.trace != nullptr ? 0.93 : 0.6,
                Tr::tr(
                    "The wrong elements stop at %1, where a sum in %2 no longer notices its terms. Sum in float32.",
                    figureText(evidence.samples.front().actual), infoOf(type).name));
    }
}

/// Each row or tile holds its own sum plus all those before it.
void examineCarry(Evidence &evidence)
{
    const TensorFile &actual = evidence.tensor.pair().actual;
    for (const std::uint64_t distance : {evidence.layout.tileLength(), evidence.rowLength, std::uint64_t{1}}) {
        const auto carries = [&](const Sample &sample) {
            const double before =
                sample.index >= distance ? readNumbers(actual, sample.index - distance, 1).front() : 0;
            return before != 0
                   && std::abs(sample.actual - before - sample.expected)
                          <= 0.02 * std::min(std::abs(before), std::abs(sample.expected))
                                 + 8 * evidence.spacing.at(sample.actual)
                   && std::abs(before) > 32 * evidence.spacing.at(sample.actual);
        };
        if (distance > 0 && evidence.samples.size() >= 3 && evidence.shareWhere(carries) >= 0.9)
            return evidence.conclude(causes::accumulation, 0.92,
                                     Tr::tr("Each wrong element is its expected value plus the one %1 before it: "
                                            "the sum is not cleared in between.",
                                            distance));
    }
}

void examineSteps(Evidence &evidence, const KernelTrace &trace)
{
    std::map<std::uint64_t, int> rounds;
    for (const HistoryStep &step : trace.steps) {
        const HistoryStep *accumulator = accumulatorOf(trace, step);
        if (accumulator != nullptr && accumulator->kind == HistoryStep::Kind::Unwritten)
            evidence.conclude(causes::accumulation, 0.92,
                              Tr::tr("%1 adds to element %2 of %3, which nothing has cleared.", step.site.operation,
                                     step.index, step.memory),
                              step.site.location);
        rounds[step.address] += accumulator != nullptr ? 1 : 0;
    }

    constexpr int fewestRounds = 8;
    for (const HistoryStep &step : trace.steps) {
        const bool isLong =
            reduces(step) || (accumulatorOf(trace, step) != nullptr && rounds[step.address] >= fewestRounds);
        if (!isLong || !step.type || !isInexact(*step.type) || byteSize(*step.type) > 2)
            continue;
        // Each addition may lose half a step, and a history shows only the first few hundred.
        const double largestDrift =
            std::min(0.3, Spacing::of(*step.type).relative * std::max(rounds[step.address], 32));
        const auto drifts = [&](const Sample &sample) {
            return std::abs(sample.actual - sample.expected)
                   <= largestDrift * std::max(std::abs(sample.expected), evidence.typicalValue);
        };
        if (evidence.shareWhere(drifts) >= 0.9)
            evidence.conclude(causes::accumulation, 0.87,
                              Tr::tr("%1 keeps a long sum in %2, rounding at every step, and the errors are no "
                                     "more than that explains. Sum in float32.",
                                     step.site.operation, infoOf(*step.type).name),
                              step.site.location);
        return;
    }
}

} // namespace

void examineSums(Evidence &evidence)
{
    if (evidence.samples.empty())
        return;
    examineStall(evidence);
    examineCarry(evidence);
    if (evidence.trace != nullptr)
        examineSteps(evidence, *evidence.trace);
}

} // namespace oplab
