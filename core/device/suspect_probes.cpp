#include "suspect_probes.h"

#include "kernel_findings.h"

namespace oplab {

namespace {

enum class Effect : std::uint8_t { None, Path, Outputs };

/// `site` is null for all suspects at once.
Effect effectOf(SimHost &host, const QString &library, Json &request, const Json &site, const Task &task)
{
    std::optional<Json> first;
    Effect effect = Effect::None;
    // As any type, these bytes make zero, a large number and a large negative one.
    for (const int fill : {0x00, 0x7A, 0xFA}) {
        request["probe"] = {{"site", site}, {"fill", fill}};
        Task quiet{.cancellation = task.cancellation, .timeoutSeconds = task.timeoutSeconds};
        const Json digest = host.call("launch", library, request, quiet).value_or(Json());
        if (first && memberOf(digest, "outputs") != memberOf(*first, "outputs"))
            return Effect::Outputs;
        effect = first && digest != *first ? Effect::Path : effect;
        first = first.value_or(digest);
    }
    return effect;
}

} // namespace

std::vector<Finding> probeSuspects(SimHost &host, const QString &library, Json request, const Json &answer,
                                   const Task &task)
{
    const Json &suspects = answer.at("suspects");
    if (suspects.empty())
        return {};
    request.erase("timing");
    request.erase("coverage");
    // A value that makes a loop endless must not cost the whole timeout.
    const Task brief{.cancellation = task.cancellation,
                     .timeoutSeconds = std::min(task.timeoutSeconds, 10 * answer.at("seconds").get<double>() + 2)};
    const Effect ofAll = effectOf(host, library, request, {}, brief);

    constexpr std::size_t mostFindings = 3;
    const std::uint64_t base = answer.at("base");
    std::vector<Finding> findings;
    const auto add = [&](const Json &suspect, Effect effect) {
        Finding finding = Finding::fromEvent(suspect);
        locateFinding(finding, suspect, library, base);
        finding.message +=
            u' '
            + (effect == Effect::Outputs
                   ? Tr::tr("Scalar code takes that value, and other values there change the kernel's result.")
                   : Tr::tr("Scalar code branches on that value."));
        findings.push_back(finding);
    };
    for (std::size_t index = 0;
         ofAll != Effect::None && suspects.size() > 1 && index < suspects.size() && findings.size() < mostFindings;
         ++index) {
        if (const Effect effect = effectOf(host, library, request,
                                           suspects[index].at("stack").front().get<std::uint64_t>() - base, brief);
            effect != Effect::None)
            add(suspects[index], effect);
    }
    // It may take several together.
    if (ofAll != Effect::None && findings.empty())
        add(suspects.front(), ofAll);
    return findings;
}

} // namespace oplab
