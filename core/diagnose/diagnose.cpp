#include "diagnose.h"

#include "evidence.h"
#include "support/tr.h"

namespace oplab {

namespace {

/// For a cause that only the values showed. A wrong factor or offset most likely came in as a scalar operand.
SourceLocation likeliestLine(const Cause &cause, const KernelTrace &trace)
{
    for (const HistoryStep &step : trace.steps) {
        if (cause.kind == causes::scale
            && std::ranges::count(trace.operandsOf(step), HistoryStep::Kind::Scalar, &HistoryStep::kind) > 0)
            return step.site.location;
    }
    return trace.steps.empty() || cause.kind == causes::noise ? SourceLocation()
                                                              : trace.steps.front().site.location;
}

} // namespace

std::optional<std::uint64_t> elementToTrace(const MarkedTensor &tensor)
{
    const std::vector<Evidence::Sample> samples = Evidence::sampleErrors(tensor, 1);
    return samples.empty() ? std::nullopt : std::optional(samples.front().index);
}

std::vector<Cause> diagnose(const MarkedTensor &tensor, const KernelTrace *trace)
{
    constexpr std::size_t causeLimit = 3;
    /// A runner-up that is this much weaker would only distract.
    constexpr double largestLag = 0.25;
    if (tensor.errorCount() == 0)
        return {};
    Evidence evidence(tensor, trace);
    for (const auto examine :
         {examineGaps, examinePositions, examineMovement, examineValues, examineSums, examineHistory})
        examine(evidence);
    evidence.conclude(causes::unknown, 0,
                      Tr::tr("%1 of the %2 elements are wrong, from %3 to %4, in no pattern that Oplab knows.",
                             tensor.errorCount(), tensor.size(), tensor.nthError(0),
                             tensor.nthError(tensor.errorCount() - 1)));

    std::ranges::stable_sort(evidence.causes, std::greater(), &Cause::weight);
    std::vector<Cause> kept;
    for (const Cause &cause : evidence.causes) {
        const auto same = std::ranges::find(kept, cause.kind, &Cause::kind);
        if (same != kept.end() && same->location.line == 0)
            same->location = cause.location;
        else if (same == kept.end() && kept.size() < causeLimit
                 && cause.weight >= evidence.causes.front().weight - largestLag
                 && (kept.empty() || cause.kind != causes::unknown))
            kept.push_back(cause);
    }
    for (Cause &cause : kept)
        cause.location =
            cause.location.line == 0 && trace != nullptr ? likeliestLine(cause, *trace) : cause.location;
    return kept;
}

} // namespace oplab
