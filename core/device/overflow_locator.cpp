#include "overflow_locator.h"

#include "kernel_findings.h"
#include "narrowed_tensors.h"
#include "symbolizer.h"

namespace oplab {
namespace {

/// From [label, first byte, end byte].
Json reachesOf(const Json &ranges, const std::vector<TensorDescription> &outputs)
{
    Json reaches = Json::array();
    for (const Json &range : ranges) {
        for (std::size_t index = 0; index < outputs.size(); ++index) {
            const QString label = tensorLabel("output", outputs[index], index);
            if (!outputs[index].type || range.at(0).get<QString>() != label)
                continue;
            const std::uint64_t size = byteSize(*outputs[index].type);
            reaches.push_back({{"output", index},
                               {"name", label},
                               {"first", range.at(1).get<std::uint64_t>() / size},
                               {"end", (range.at(2).get<std::uint64_t>() + size - 1) / size}});
        }
    }
    return reaches;
}

} // namespace

KernelOverflow locateOverflow(Json sites, const Launch &launch, const SubCase &subCase, bool isWhole)
{
    const Symbolizer symbolizer(launch.library);
    const SubCase launched = launch.isNarrowed ? narrowed(subCase) : subCase;
    for (Json &site : sites) {
        site["stack"] = Json::array();
        for (const SourceLocation &frame : symbolizer.userLocations(site.at("address")))
            site["stack"].push_back({{"file", frame.file}, {"line", frame.line}});
        for (const char *kind : {"overflow", "underflow"}) {
            Json &event = site.at(kind);
            if (event.is_null())
                continue;
            const std::vector<SourceLocation> made = symbolizer.userLocations(event.at("buffer_site"));
            if (const QString name = made.empty() ? QString() : bufferNameAt(made.front()); !name.isEmpty())
                event["buffer"] = name;
            event["reaches"] = reachesOf(event.at("reached"), launched.outputs);
            event.erase("buffer_site");
            event.erase("reached");
        }
    }
    const bool saturates = !textIn(launch.tiling, "saturation").isEmpty();
    return KernelOverflow({{"overflow_format_version", KernelOverflow::formatVersion},
                           {"sub_case", subCase.name},
                           {"soc", launch.soc},
                           {"mode", nameOf(saturates ? OverflowMode::Saturation : OverflowMode::InfNan)},
                           {"is_whole", isWhole},
                           {"sites", std::move(sites)}});
}

} // namespace oplab
