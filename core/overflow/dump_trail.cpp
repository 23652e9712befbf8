#include "dump_trail.h"

#include <QDir>

#include <set>

namespace oplab {
namespace {

/// The floating-point output that is bad, or else has the least headroom. Null if there is none.
const DumpValue *tightestOutput(const DumpNode &node)
{
    const auto tightness = [](const DumpValue &value) {
        return std::pair(value.badness(),
                         value.largestMagnitude().value_or(0) / FloatLimits::of(value.type)->largest);
    };
    const DumpValue *tightest = nullptr;
    for (const DumpValue &value : node.values) {
        if (value.isOutput && FloatLimits::of(value.type)
            && (tightest == nullptr || tightness(value) > tightness(*tightest)))
            tightest = &value;
    }
    return tightest;
}

/// Such as "output.0 has NaN".
QString worstText(const DumpNode &node, bool isOutput)
{
    const std::string operation = operationOf(node);
    const auto badnessOf = [&](const DumpValue &value) {
        return value.isOutput != isOutput || isBuffer(operation, value) ? Badness::None : value.badness();
    };
    const auto worst = std::ranges::max_element(node.values, {}, badnessOf);
    constexpr std::array names = {"", "-Inf", "Inf", "NaN"};
    return worst == node.values.end()
               ? QString()
               : Tr::tr("%1 has %2", textOf(worst->slot), names[static_cast<std::size_t>(worst->badness())]);
}

QString explanationOf(const DumpNode &node, const Judgement &judgement)
{
    const QString input = worstText(node, false);
    const QString output = worstText(node, true);
    switch (judgement.reason) {
    case Reason::NoInputs: return Tr::tr("%1, and the dump has none of its inputs.", output);
    case Reason::Flagged: return Tr::tr("The device's overflow flag was raised here.");
    case Reason::FlaggedOnly:
        return Tr::tr("The device's overflow flag was raised here, and the outputs are finite.");
    case Reason::FromMask:
        return Tr::tr("%1, as a mask does, and %2. Is a whole row masked, is the mask multiplied by 0 or summed, "
                      "or do the other elements overflow?",
                      input, output);
    case Reason::Uninitialised: return Tr::tr("%1, but it is memory that nothing has written yet.", output);
    case Reason::OnPurpose: return Tr::tr("%1, which it was told to write.", output);
    case Reason::CarriesHarmless: return Tr::tr("%1, which comes from a mask, a fill or unwritten memory.", output);
    case Reason::InBaseline: return Tr::tr("%1, and so has the same node of the baseline.", output);
    case Reason::FromForward: return Tr::tr("%1, from what its forward pass kept, which was bad already.", output);
    case Reason::FromOtherRank: return Tr::tr("%1, which another rank sent.", output);
    case Reason::FromMissingRank:
        return Tr::tr("%1, which must have come from a rank that the dump lacks.", output);
    case Reason::Plain: break;
    }
    switch (judgement.role) {
    case Role::Origin: return Tr::tr("Its inputs are finite, and %1.", output);
    case Role::Entry:
        return Tr::tr("%1 on arrival, from data, weights or an operation that the dump lacks.", input);
    case Role::PassesOn: return Tr::tr("%1, and it only passes on what went wrong earlier.", output);
    case Role::Contains: return Tr::tr("%1, from a node inside this module.", output);
    case Role::Absorbs: return Tr::tr("%1, and its outputs are finite.", input);
    case Role::AtLimit:
        return Tr::tr("An output reaches the largest number of its type, and no input does. In saturation mode "
                      "that is how an overflow looks.");
    default: return Tr::tr("It has no Inf and no NaN.");
    }
}

QStringList rowOf(const DumpValue &value)
{
    const auto figure = [](std::optional<double> number) { return number ? magnitudeText(*number) : QString(); };
    const QString type = value.type ? infoOf(*value.type).name : textOf(value.typeName);
    if (!value.isTensor())
        return {textOf(value.slot), type, textOf(value.text), {}, {}, {}};
    return {textOf(value.slot), type, shapeText(value.sizes()), figure(value.min), figure(value.max),
            figure(value.mean)};
}

} // namespace

DumpTrail::DumpTrail(const QString &path, const QString &baselinePath, const Cancellation &cancellation)
    : m_dump(Dump::read(path, cancellation)), m_baselinePath(baselinePath)
{
    const std::optional<Dump> baseline =
        baselinePath.isEmpty() ? std::nullopt : std::optional(Dump::read(baselinePath, cancellation));
    m_analysis = DumpAnalysis::of(m_dump, baseline ? &*baseline : nullptr);
    for (const Dump *dump : {&std::as_const(m_dump), baseline ? &*baseline : nullptr}) {
        for (const DumpPart &part : dump != nullptr ? std::span(dump->parts) : std::span<const DumpPart>())
            m_problems << part.problems;
    }
}

std::size_t DumpTrail::indexOf(const QString &name) const
{
    const std::string wanted = name.trimmed().toStdString();
    std::optional<std::size_t> found;
    for (std::size_t index = 0; index < size(); ++index) {
        if (nodeOf(index).name != wanted)
            continue;
        if (m_analysis.judgements[index].role != Role::Good)
            return index;
        found = found.value_or(index);
    }
    if (!found)
        throw Error(Tr::tr("%1 has no node %2.", m_dump.path, name));
    return *found;
}

QString DumpTrail::placeOf(const DumpPart &part) const
{
    QStringList words;
    if (part.step)
        words << Tr::tr("step %1", *part.step);
    if (part.rank)
        words << Tr::tr("rank %1", *part.rank);
    else if (m_dump.parts.size() > 1)
        words << QDir(part.folder).dirName();
    return words.join(", ");
}

TrailStep DumpTrail::step(std::size_t index) const
{
    TrailStep step{textOf(nodeOf(index).name), placeOf(partOf(index)), m_analysis.judgements[index].role};
    if (const DumpValue *output = tightestOutput(nodeOf(index))) {
        step.type = output->type;
        step.largest = output->largestMagnitude();
        step.exceedsLimit = output->badness() != Badness::None;
    }
    return step;
}

QStringList DumpTrail::valueColumns() const
{
    return {Tr::tr("Slot"), Tr::tr("Type"), Tr::tr("Shape or value"), Tr::tr("Min"), Tr::tr("Max"), Tr::tr("Mean")};
}

void DumpTrail::addStack(std::size_t index, StepDetails &details, const Cancellation &cancellation) const
{
    const DumpPart &part = partOf(index);
    const std::string_view name = nodeOf(index).name;
    const std::lock_guard lock(m_stacksMutex);
    const CallStacks &stacks = m_stacks.try_emplace(&part, part.folder + "/stack.json", cancellation).first->second;
    details.stack = stacks.of(name);
    // The framework calls a backward node, so it is the forward call that leads to the user's code.
    if (details.stack.empty())
        details.stack = stacks.of(forwardNameOf(name));
    if (!stacks.problem().isEmpty())
        details.problems << stacks.problem();
    std::set<std::string_view> seen = {name};
    for (auto parent = part.parents.find(name);
         parent != part.parents.end() && !parent->second.empty() && seen.insert(parent->second).second;
         parent = part.parents.find(parent->second))
        details.stack.push_back({{}, textOf(parent->second)});
}

StepDetails DumpTrail::details(std::size_t index, const Cancellation &cancellation) const
{
    const DumpNode &node = nodeOf(index);
    StepDetails details{explanationOf(node, m_analysis.judgements[index])};
    std::ranges::transform(node.values, std::back_inserter(details.values), rowOf);
    addStack(index, details, cancellation);
    try {
        const DumpValue *output = tightestOutput(node);
        if (const std::optional<TensorFile> file =
                output != nullptr ? openTensor(partOf(index), *output) : std::nullopt)
            details.histogram = TensorStatistics::of(*file, cancellation).histogram;
    } catch (const Error &error) {
        details.problems << error.message();
    }
    return details;
}

QString DumpTrail::verdict() const
{
    const auto named = [this](std::size_t index) {
        const TrailStep found = step(index);
        return found.place.isEmpty() ? found.name : found.name + " (" + found.place + u')';
    };
    if (const std::optional<std::size_t> index = first())
        return step(*index).role == Role::Origin
                   ? Tr::tr("The first bad node is %1.", named(*index))
                   : Tr::tr("Inf or NaN first shows in %1, and comes from something that the dump lacks.",
                            named(*index));
    const std::vector<Judgement> &all = m_analysis.judgements;
    if (const auto saturated = std::ranges::find(all, Role::AtLimit, &Judgement::role); saturated != all.end())
        return Tr::tr("No node makes Inf or NaN, but %1 may have saturated.", named(saturated - all.begin()));
    if (!isWhole())
        return Tr::tr("No node makes Inf or NaN in what could be read. The rest is unknown.");
    return std::ranges::count(all, Role::Good, &Judgement::role) == std::ssize(all)
               ? Tr::tr("No node has Inf or NaN.")
               : Tr::tr("Each Inf or NaN is harmless, or reaches no output.");
}

QString DumpTrail::subject() const
{
    const QString text = m_dump.parts.size() == 1
                             ? Tr::tr("Nodes: %1, in %2", size(), m_dump.path)
                             : Tr::tr("Nodes: %1, in %2 folders of %3", size(), m_dump.parts.size(), m_dump.path);
    return m_baselinePath.isEmpty() ? text : Tr::tr("%1; baseline: %2", text, m_baselinePath);
}

} // namespace oplab
