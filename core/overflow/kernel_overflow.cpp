#include "kernel_overflow.h"

#include "support/language.h"
#include "tensor/convert.h"

#include <QFileInfo>

namespace oplab {
namespace {

using Event = KernelOverflow::Event;

bool isFault(const std::optional<Event> &event)
{
    return event && event->matters && !event->isInReference;
}

bool matters(const std::optional<Event> &event)
{
    return event && event->matters;
}

QString operandsText(const Event &event)
{
    QStringList texts;
    for (const double operand : event.operands)
        texts << magnitudeText(operand);
    return texts.join(", ");
}

QString whatHappened(const QString &name, const Event &event)
{
    const int core = event.facts.core;
    if (event.cause == "underflow")
        return Tr::tr("%1 on core %2 underflows %3", name, core, event.type);
    if (event.cause == "invalid")
        return Tr::tr("%1 on core %2 has no result for its operands", name, core);
    if (event.cause == "division")
        return Tr::tr("%1 on core %2 has an infinite result for a zero", name, core);
    if (event.cause == "partial-sum")
        return Tr::tr("%1 on core %2 has a partial sum that overflows %3", name, core, event.type);
    if (event.cause == "scalar")
        return Tr::tr("%1 on core %2 is given a value that overflowed in the scalar code before it", name, core);
    return Tr::tr("%1 on core %2 overflows %3", name, core, event.type);
}

QString placeText(const KernelOverflow::Site &site)
{
    return site.location().line > 0 ? Tr::tr("%1 at %2", site.name, shortLocation(site.location())) : site.name;
}

bool isNonFiniteThroughout(const KernelOverflow::Reach &reach, const SubCase &subCase, const QStringList &paths)
{
    const QString path = paths.value(static_cast<qsizetype>(reach.output));
    if (!QFileInfo(path).isFile())
        return false;
    const TensorFile expected = TensorFile::openRaw(path, subCase.outputs.at(reach.output).type.value());
    constexpr std::uint64_t chunk = 1 << 16;
    for (std::uint64_t first = reach.first; first < reach.end; first += chunk) {
        if (reach.end > expected.elements()
            || std::ranges::any_of(readNumbers(expected, first, std::min(chunk, reach.end - first)),
                                   [](double value) { return std::isfinite(value); }))
            return false;
    }
    return true;
}

} // namespace

const Event *KernelOverflow::Site::event() const
{
    if (overflow && (overflow->matters || !matters(underflow)))
        return &*overflow;
    return underflow ? &*underflow : nullptr;
}

void KernelOverflow::compareWithReference(const SubCase &subCase, const QStringList &expectedPaths)
{
    for (Site &site : m_sites) {
        if (site.overflow && !site.overflow->reaches.empty())
            site.overflow->isInReference = std::ranges::all_of(site.overflow->reaches, [&](const Reach &reach) {
                return isNonFiniteThroughout(reach, subCase, expectedPaths);
            });
    }
}

QString KernelOverflow::describe(const Site &site, const Event &event) const
{
    const QString what = whatHappened(site.name, event);
    const QString buffer = localized(event.facts.buffer);
    const QString result = magnitudeText(event.result);
    QStringList sentences = {event.operands.empty()
                                 ? Tr::tr("%1: element %2 of %3 becomes %4.", what, event.element, buffer, result)
                                 : Tr::tr("%1: from %2, element %3 of %4 becomes %5.", what, operandsText(event),
                                          event.element, buffer, result)};
    if (event.lanes > 1)
        sentences << Tr::tr("Lanes that do so on this line: %1.", event.lanes);
    if (!event.reaches.empty())
        sentences << Tr::tr("It reaches element %1 of %2.", event.reaches.front().first,
                            localized(event.reaches.front().name));
    else if (event.matters)
        sentences << Tr::tr("Scalar code reads it.");
    else
        sentences << Tr::tr("No output depends on it, so it is padding or unused.");
    if (event.isInReference)
        sentences << Tr::tr("The reference has Inf or NaN there too.");
    return sentences.join(u' ');
}

std::vector<Finding> KernelOverflow::findings() const
{
    std::vector<Finding> found;
    for (const Site &site : m_sites) {
        if (matters(site.overflow))
            found.push_back({"overflow", isFault(site.overflow) ? Severity::Error : Severity::Warning,
                             describe(site, *site.overflow), site.location(), site.overflow->facts});
        if (matters(site.underflow))
            found.push_back({"underflow", Severity::Warning, describe(site, *site.underflow), site.location(),
                             site.underflow->facts});
    }
    std::ranges::stable_sort(found, {}, [](const Finding &finding) { return finding.facts.value().step; });
    return found;
}

const KernelOverflow::Site *KernelOverflow::sourceOf(const Site &site) const
{
    const auto source =
        std::ranges::find_if(site.carries, [this](std::size_t index) { return matters(m_sites[index].overflow); });
    return source != site.carries.end() ? &m_sites[*source] : nullptr;
}

const Event *KernelOverflow::eventBehind(std::size_t index) const
{
    const Site &site = m_sites.at(index);
    return (roleOf(site) == Role::PassesOn ? *sourceOf(site) : site).event();
}

Role KernelOverflow::roleOf(const Site &site) const
{
    if (matters(site.overflow))
        return isFault(site.overflow) ? Role::Origin : Role::Harmless;
    if (sourceOf(site) != nullptr)
        return Role::PassesOn;
    if (matters(site.underflow))
        return Role::Underflow;
    return site.overflow ? Role::Harmless : Role::Good;
}

TrailStep KernelOverflow::step(std::size_t index) const
{
    const Site &site = m_sites.at(index);
    const bool hasFinite = site.largest > 0 || site.histogram.zeros > 0;
    return {site.name,
            shortLocation(site.location()),
            roleOf(site),
            site.type,
            site.type && hasFinite ? std::optional(site.largest) : std::nullopt,
            matters(site.overflow) || (site.type && !hasFinite && sourceOf(site) != nullptr)};
}

QStringList KernelOverflow::valueColumns() const
{
    return {Tr::tr("Event"),    Tr::tr("Core"),   Tr::tr("Element"),
            Tr::tr("Operands"), Tr::tr("Result"), Tr::tr("Lanes")};
}

StepDetails KernelOverflow::details(std::size_t index, const Cancellation &) const
{
    const Site &site = m_sites.at(index);
    StepDetails details;
    QStringList sentences;
    if (const Site *source = sourceOf(site); source != nullptr && !matters(site.overflow))
        sentences << Tr::tr("It only passes on what overflowed in %1.", placeText(*source));
    for (const auto &[title, event] :
         {std::pair(Tr::tr("Overflow"), site.overflow), std::pair(Tr::tr("Underflow"), site.underflow)}) {
        if (!event)
            continue;
        sentences << describe(site, *event);
        details.values.push_back({title, toText(event->facts.core),
                                  event->facts.buffer + u'[' + toText(event->element) + u']', operandsText(*event),
                                  magnitudeText(event->result), toText(event->lanes)});
    }
    if (sentences.isEmpty())
        sentences << Tr::tr("Nothing overflows or underflows here. Instructions: %1.", site.instructions);
    details.explanation = sentences.join(u' ');
    for (const SourceLocation &frame : site.stack)
        details.stack.push_back({frame});
    if (site.type)
        details.histogram = site.histogram;
    return details;
}

std::optional<std::size_t> KernelOverflow::first() const
{
    std::optional<std::size_t> earliest;
    for (std::size_t index = 0; index < m_sites.size(); ++index) {
        const std::optional<Event> &event = m_sites[index].overflow;
        if (isFault(event) && (!earliest || event->facts.step < m_sites[*earliest].overflow->facts.step))
            earliest = index;
    }
    return earliest;
}

QString KernelOverflow::verdict() const
{
    if (const std::optional<std::size_t> index = first())
        return Tr::tr("The first overflow is in %1.", placeText(m_sites[*index]));
    if (std::ranges::any_of(m_sites, matters, &Site::overflow))
        return Tr::tr("It overflows only where the reference does too.");
    if (const auto site = std::ranges::find_if(m_sites, matters, &Site::underflow); site != m_sites.end())
        return Tr::tr("Nothing overflows. The first underflow is in %1.", placeText(*site));
    return isWhole() ? Tr::tr("Nothing overflows or underflows.")
                     : Tr::tr("Nothing overflows, as far as the kernel got.");
}

QString KernelOverflow::subject() const
{
    return Tr::tr("%1, simulated as %2 in the mode %3", subCaseName(), textIn(m_stored, "soc"),
                  textIn(m_stored, "mode"));
}

QStringList KernelOverflow::problems() const
{
    return isWhole() ? QStringList() : QStringList{Tr::tr("The kernel did not get to its end.")};
}

} // namespace oplab
