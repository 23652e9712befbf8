#include "kernel_findings.h"

#include "support/files.h"
#include "symbolizer.h"

#include <QFileInfo>
#include <QRegularExpression>

namespace oplab {

namespace {

/// By name, each family's types.
const std::map<std::string, Json> &apiTable()
{
    static const std::map<std::string, Json> table = [] {
        std::map<std::string, Json> byName;
        const Json all = Json::parse(readBytes(dataPath("simulator/api.json")));
        for (const Json &group : all.at("groups")) {
            for (const Json &api : group.at("apis"))
                byName[api.at("name")] = api.at("types");
        }
        return byName;
    }();
    return table;
}

} // namespace

QString bufferNameAt(const SourceLocation &location)
{
    static const QRegularExpression call(R"(\bInitBuffer\s*(?:<[^(]*>)?\(\s*(?:this\s*->\s*)?([^,;]+?)\s*,)");
    if (location.line == 0 || !QFileInfo(location.file).isFile())
        return {};
    const QString text = readText(location.file).section(u'\n', location.line - 1, location.line);
    const qsizetype calls = text.section(u'\n', 0, 0).count("InitBuffer");
    return calls == 1 ? call.match(text).captured(1).simplified() : QString();
}

void locateFinding(Finding &finding, const Json &event, const QString &library, std::uint64_t base)
{
    const auto locate = [&](const Json &addresses) {
        std::vector<std::uint64_t> offsets;
        for (const Json &address : addresses)
            offsets.push_back(address.get<std::uint64_t>() - base);
        return innermostUserLocation(library, offsets);
    };
    finding.location = locate(event.at("stack"));
    if (!event.contains("step"))
        return;

    KernelFacts &facts =
        finding.facts.emplace(KernelFacts{event.at("core"), event.at("step"), textIn(event, "buffer")});
    if (!facts.buffer.isEmpty()) {
        facts.bytes = event.at("bytes");
        if (const QString name = bufferNameAt(locate(Json::array({event.at("buffer_site")}))); !name.isEmpty()) {
            const QString named = name + " (" + facts.buffer + u')';
            finding.message.replace(std::exchange(facts.buffer, name), named);
        }
    }
    if (const Json &other = memberOf(event, "other"); !other.is_null()) {
        facts.other = {locate(Json::array({other.at("site")})), other.at("core"), other.at("step")};
        if (facts.other->location.line > 0)
            finding.message += u' ' + Tr::tr("The other access is at %1.", shortLocation(facts.other->location));
    }
}

void foldRepeats(std::vector<Finding> &findings)
{
    const auto identity = [](const Finding &finding) {
        const KernelFacts &facts = finding.facts.value();
        const SourceLocation other = facts.other ? facts.other->location : SourceLocation();
        // Without its numbers, a message tells one check from another.
        static const QRegularExpression number(R"(-?\d+)");
        return std::tuple(finding.kind, finding.severity, finding.location.file, finding.location.line, other.file,
                          other.line, QString(finding.message).remove(number));
    };
    std::vector<Finding> folded;
    for (Finding &finding : findings) {
        const auto same = std::ranges::find_if(folded, [&](const Finding &kept) {
            return kept.facts && finding.facts && identity(kept) == identity(finding);
        });
        if (same != folded.end())
            same->facts->count += finding.facts->count;
        else
            folded.push_back(std::move(finding));
    }
    findings = std::move(folded);
}

std::vector<Finding> checkUsedApi(const Json &used, const Soc &soc, const QString &library)
{
    std::vector<Finding> findings;
    const std::string family = soc.facts.value("api_of", soc.family.toStdString());
    for (const Json &use : used) {
        const auto api = apiTable().find(use.at(0));
        if (api == apiTable().end())
            continue;
        const QString name = use.at(0);
        const QString type = use.at(1);
        const QStringList types = textIn(api->second, family.c_str()).split(u' ', Qt::SkipEmptyParts);
        if (types.contains("any") || types.contains(type) || (type == "struct" && !types.isEmpty()))
            continue;
        findings.push_back(
            {kinds::unsupportedApi, Severity::Warning,
             types.isEmpty() ? Tr::tr(
                 "By the vendor's documentation, %1 has no %2. The simulator ran it all the same.", soc.name, name)
                             : Tr::tr("By the vendor's documentation, %1 has %2 for %3, and not for %4. The "
                                      "simulator ran it all the same.",
                                      soc.name, name, types.join(", "), type),
             innermostUserLocation(library, {use.at(2).get<std::uint64_t>()})});
    }
    return findings;
}

} // namespace oplab
