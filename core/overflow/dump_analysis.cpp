#include "dump_analysis.h"

#include <set>

namespace oplab {
namespace {

bool startsWithAny(std::string_view text, std::initializer_list<std::string_view> starts)
{
    return std::ranges::any_of(starts, [&](std::string_view start) { return text.starts_with(start); });
}

bool isAnyOf(std::string_view text, std::initializer_list<std::string_view> names)
{
    return std::ranges::count(names, text) > 0;
}

bool isModule(const DumpNode &node)
{
    return node.opType.empty() && startsWithAny(node.name, {"Module.", "Cell."});
}

bool communicates(const DumpNode &node)
{
    return startsWithAny(node.name, {"Distributed.", "MintDistributed."})
           || startsWithAny(node.opType,
                            {"Hcom", "AllReduce", "AllGather", "ReduceScatter", "AlltoAll", "Send", "Receive"});
}

bool leavesUninitialised(std::string_view operation)
{
    return startsWithAny(operation, {"empty", "new_empty", "resize"})
           && !startsWithAny(operation, {"resize_b", "resize_n", "resizeb", "resizen"});
}

bool fills(std::string_view operation)
{
    return startsWithAny(operation, {"fill", "full", "new_full", "masked_fill", "maskedfill", "index_fill"})
           && !operation.starts_with("fully");
}

/// Its results are its operands' elements, or some of them.
bool onlyMoves(std::string_view operation)
{
    return operation.empty() || isAnyOf(operation, {"to", "t", "half", "float", "bfloat16", "cuda", "npu", "cpu"})
           || startsWithAny(operation,
                            {"view",      "reshape",     "flatten", "squeeze", "unsqueeze", "expand",  "permute",
                             "transpose", "contiguous",  "clone",   "detach",  "copy",      "getitem", "setitem",
                             "slice",     "narrow",      "select",  "split",   "chunk",     "unbind",  "cat",
                             "concat",    "stack",       "index",   "scatter", "gather",    "cast",    "type",
                             "where",     "masked_fill", "pin"});
}

/// A mask's -Inf would spoil all that it is summed with.
bool sumsUp(std::string_view operation)
{
    return operation.find("loss") != std::string_view::npos || isAnyOf(operation, {"mm", "bmm"})
           || startsWithAny(operation, {"sum", "mean", "reducesum", "reducemean", "linear", "dense", "matmul",
                                        "conv", "logsumexp", "cross_entropy"});
}

/// The worst of a node's values, by their kind.
struct Signs
{
    Badness inputs = Badness::None;
    Badness scalars = Badness::None;
    Badness outputs = Badness::None;
    bool hasInputs = false;
    bool hasOutputStatistics = false;
    bool inputsAreAtLimit = false;
    bool outputsAreAtLimit = false;

    bool isAllGood() const
    {
        return inputs == Badness::None && outputs == Badness::None && (!outputsAreAtLimit || inputsAreAtLimit);
    }
};

Signs signsOf(const DumpNode &node)
{
    Signs signs;
    for (const DumpValue &value : node.values) {
        const Badness badness = value.badness();
        if (value.isOutput) {
            signs.outputs = std::max(signs.outputs, badness);
            signs.hasOutputStatistics = signs.hasOutputStatistics || value.max || value.min;
        } else if (!value.isTensor()) {
            signs.scalars = std::max(signs.scalars, badness);
        } else {
            signs.hasInputs = true;
            if (badness > signs.inputs && !isBuffer(operationOf(node), value))
                signs.inputs = badness;
        }
        // Statistics in a CSV file have six digits.
        constexpr double nearly = 1 - 1e-5;
        const double magnitude = value.largestMagnitude().value_or(0);
        const auto isNear = [&](DataType type) {
            return std::abs(magnitude / FloatLimits::of(type)->largest - 1) < 1 - nearly;
        };
        if (magnitude < FloatLimits::of(DataType::Float16)->largest * nearly)
            continue;
        if (value.isOutput)
            signs.outputsAreAtLimit =
                signs.outputsAreAtLimit || (FloatLimits::of(value.type) && isNear(*value.type));
        else
            signs.inputsAreAtLimit =
                signs.inputsAreAtLimit
                || std::ranges::any_of(std::array{DataType::Float16, DataType::BFloat16, DataType::Float32},
                                       isNear);
    }
    return signs;
}

/// A dump does not say which tensor goes where, so tensors are known by their size, which a view or a cast keeps.
std::uint64_t signatureOf(const DumpValue &value)
{
    return elementCount(value.sizes());
}

class PartJudge
{
public:
    /// `isSpoilt` says whether an earlier step has had a fault.
    PartJudge(const Dump &dump, const DumpPart &part, const std::set<std::string_view> &badInBaseline,
              bool isSpoilt)
        : m_dump(dump), m_part(part), m_badInBaseline(badInBaseline), m_isSpoilt(isSpoilt)
    {}

    bool isSpoilt() const { return m_isSpoilt; }

    void judge(std::span<Judgement> judgements)
    {
        for (Judgement &judgement : judgements) {
            const DumpNode &node = m_part.nodes[judgement.node];
            const Signs signs = signsOf(node);
            if (signs.isAllGood() && !node.isFlagged) {
                m_previous = nullptr;
                continue;
            }
            std::tie(judgement.role, judgement.reason) = roleOf(node, signs);
            remember(node, signs, judgement);
            m_previous = signs.outputs != Badness::None ? &judgement : nullptr;
        }
        // Older releases list a module before what it holds.
        for (Judgement &judgement : judgements) {
            if (judgement.role == Role::Origin && m_holdingOrigins.contains(m_part.nodes[judgement.node].name))
                judgement.role = Role::Contains;
        }
    }

private:
    using Verdict = std::pair<Role, Reason>;

    Verdict roleOf(const DumpNode &node, const Signs &signs) const
    {
        const std::string operation = operationOf(node);
        if (signs.outputs == Badness::None && node.isFlagged)
            return signs.hasOutputStatistics ? Verdict(Role::Harmless, Reason::FlaggedOnly)
                                             : Verdict(Role::Origin, Reason::Flagged);
        if (signs.outputs == Badness::None && signs.inputs == Badness::None)
            return {signs.hasInputs && !leavesUninitialised(operation) && !fills(operation) && !isModule(node)
                            && signs.scalars == Badness::None
                        ? Role::AtLimit
                        : Role::Good,
                    Reason::Plain};
        if (signs.outputs == Badness::None)
            return {Role::Absorbs, Reason::Plain};
        if (leavesUninitialised(operation))
            return {Role::Harmless, Reason::Uninitialised};
        if (m_badInBaseline.contains(node.name))
            return {Role::Harmless, Reason::InBaseline};
        return signs.inputs != Badness::None ? roleWithBadInputs(node, signs, operation)
                                             : roleWithGoodInputs(node, signs, operation);
    }

    Verdict roleWithBadInputs(const DumpNode &node, const Signs &signs, const std::string &operation) const
    {
        if (m_isSpoilt)
            return {Role::PassesOn, Reason::Plain};
        // Attention masks hold -Inf, and are often made where no dump sees it.
        if (signs.inputs == Badness::NegativeInfinity) {
            const bool isNewInfinity =
                signs.outputs == Badness::Infinity && !isAnyOf(operation, {"neg", "abs", "sub", "rsub"});
            return signs.outputs == Badness::NotANumber || isNewInfinity || sumsUp(operation)
                       ? Verdict(Role::Origin, Reason::FromMask)
                       : Verdict(Role::Harmless, Reason::CarriesHarmless);
        }
        const bool areAllHarmless = std::ranges::all_of(node.values, [&](const DumpValue &value) {
            if (value.isOutput || !value.isTensor() || value.badness() <= Badness::NegativeInfinity)
                return true;
            const auto known = m_harmlessTensors.find(signatureOf(value));
            return known != m_harmlessTensors.end()
                   && (known->second == Reason::InBaseline || onlyMoves(operation)
                       || (known->second != Reason::Uninitialised && signs.outputs <= signs.inputs
                           && !sumsUp(operation)));
        });
        return areAllHarmless ? Verdict(Role::Harmless, Reason::CarriesHarmless)
                              : Verdict(Role::Entry, Reason::Plain);
    }

    Verdict roleWithGoodInputs(const DumpNode &node, const Signs &signs, const std::string &operation) const
    {
        const bool isGivenAsScalar =
            signs.scalars != Badness::None
            && (signs.outputs != Badness::NotANumber || signs.scalars == Badness::NotANumber);
        if (isGivenAsScalar
            || (fills(operation) && (signs.outputs != Badness::NotANumber || !operation.starts_with("masked"))))
            return m_isSpoilt && !fills(operation) ? Verdict(Role::PassesOn, Reason::Plain)
                                                   : Verdict(Role::Harmless, Reason::OnPurpose);
        if (const auto forward = m_badNodes.find(forwardNameOf(node.name));
            forward != m_badNodes.end() && forward->second != Role::Harmless && m_isSpoilt)
            return {Role::PassesOn, Reason::FromForward};
        if (!signs.hasInputs)
            return m_isSpoilt ? Verdict(Role::PassesOn, Reason::Plain) : Verdict(Role::Origin, Reason::NoInputs);
        if (isModule(node) && m_holdingHarmless.contains(node.name) && !m_isSpoilt
            && signs.outputs == Badness::NegativeInfinity)
            return {Role::Harmless, Reason::CarriesHarmless};
        // With no construct.json, a module is known to hold the node before it.
        if (isModule(node) && m_previous != nullptr
            && !m_part.parents.contains(m_part.nodes[m_previous->node].name))
            return m_previous->role == Role::Harmless ? Verdict(Role::Harmless, Reason::CarriesHarmless)
                                                      : Verdict(Role::Contains, Reason::Plain);
        if (communicates(node) && isSentBad(node, operation))
            return {Role::PassesOn, Reason::FromOtherRank};
        if (communicates(node) && operation.find("reduce") == std::string::npos)
            return {Role::Entry, Reason::FromMissingRank};
        return {Role::Origin, Reason::Plain};
    }

    /// Whether another rank of this step gave bad values to the same collective, or sent some.
    bool isSentBad(const DumpNode &node, const std::string &operation) const
    {
        const bool receives = isAnyOf(operation, {"recv", "irecv", "receive"});
        return std::ranges::any_of(m_dump.parts, [&](const DumpPart &other) {
            return &other != &m_part && other.step == m_part.step
                   && std::ranges::any_of(other.nodes, [&](const DumpNode &sender) {
                          return communicates(sender)
                                 && (receives ? operationOf(sender).ends_with("send") : sender.name == node.name)
                                 && signsOf(sender).inputs != Badness::None;
                      });
        });
    }

    void remember(const DumpNode &node, const Signs &signs, const Judgement &judgement)
    {
        const Role role = judgement.role;
        const bool isFault = role == Role::Origin || role == Role::Entry || role == Role::PassesOn;
        m_isSpoilt = m_isSpoilt || isFault;
        if (signs.inputs != Badness::None || signs.outputs != Badness::None)
            m_badNodes.emplace(node.name, role);
        for (const DumpValue &value : node.values) {
            if (role == Role::Harmless && value.isOutput && value.badness() > Badness::NegativeInfinity)
                m_harmlessTensors.try_emplace(signatureOf(value), judgement.reason);
        }
        if (role != Role::Origin && role != Role::Harmless)
            return;
        std::set<std::string_view> &holding = role == Role::Origin ? m_holdingOrigins : m_holdingHarmless;
        auto parent = m_part.parents.find(node.name);
        while (parent != m_part.parents.end() && parent->second != node.name
               && holding.insert(parent->second).second)
            parent = m_part.parents.find(parent->second);
    }

    const Dump &m_dump;
    const DumpPart &m_part;
    const std::set<std::string_view> &m_badInBaseline;
    bool m_isSpoilt;
    /// The node before, if its outputs are bad.
    const Judgement *m_previous = nullptr;
    std::unordered_map<std::string_view, Role> m_badNodes;
    /// By signature, why the first such tensor was harmless.
    std::map<std::uint64_t, Reason> m_harmlessTensors;
    std::set<std::string_view> m_holdingOrigins;
    std::set<std::string_view> m_holdingHarmless;
};

std::set<std::string_view> badNodesOf(const Dump *baseline, const DumpPart &part)
{
    std::set<std::string_view> names;
    for (const DumpPart &trusted : baseline != nullptr ? std::span(baseline->parts) : std::span<const DumpPart>()) {
        if ((trusted.step && part.step && trusted.step != part.step)
            || (trusted.rank && part.rank && trusted.rank != part.rank))
            continue;
        for (const DumpNode &node : trusted.nodes) {
            if (signsOf(node).outputs != Badness::None)
                names.insert(node.name);
        }
    }
    return names;
}

/// Ranks run side by side, and only their communications say what came first.
std::optional<std::size_t> earliestOf(const Dump &dump, const std::vector<Judgement> &judgements, Role role)
{
    using Time = std::tuple<std::optional<std::int64_t>, std::size_t, bool, std::size_t>;
    std::optional<std::pair<Time, std::size_t>> earliest;
    std::size_t communications = 0;
    std::size_t sinceLast = 0;
    for (std::size_t index = 0; index < judgements.size(); ++index) {
        const DumpPart &part = dump.parts[judgements[index].part];
        const bool isCommunication = communicates(part.nodes[judgements[index].node]);
        if (judgements[index].node == 0)
            communications = sinceLast = 0;
        const Time time(part.step, communications, isCommunication, sinceLast++);
        if (judgements[index].role == role && (!earliest || time < earliest->first))
            earliest = {time, index};
        if (isCommunication) {
            ++communications;
            sinceLast = 0;
        }
    }
    return earliest ? std::optional(earliest->second) : std::nullopt;
}

} // namespace

std::string operationOf(const DumpNode &node)
{
    std::string_view name = node.opType;
    if (name.empty() && !isModule(node)) {
        name = node.name;
        for (int dropped = 0; dropped < 2; ++dropped)
            name = name.substr(0, name.rfind('.'));
        name.remove_prefix(name.rfind('.') + 1);
    }
    name.remove_prefix(std::min(name.find_first_not_of('_'), name.size()));
    name = name.substr(0, name.find_last_not_of('_') + 1);
    return textOf(name).toLower().toStdString();
}

std::string forwardNameOf(std::string_view name)
{
    constexpr std::string_view backward = ".backward";
    const std::size_t place = name.rfind(backward);
    return place == std::string_view::npos ? std::string()
                                           : std::string(name).replace(place, backward.size(), ".forward");
}

bool isBuffer(const std::string &operation, const DumpValue &value)
{
    const auto isIn = [&](std::string_view slot) {
        return value.slot.starts_with(slot) && (value.slot.size() == slot.size() || value.slot[slot.size()] == '.');
    };
    const bool overwritesFirst =
        isAnyOf(operation, {"recv", "irecv", "copy", "zero", "fill", "normal", "uniform", "scatter_base"})
        || startsWithAny(operation, {"all_gather", "reduce_scatter", "all_to_all"}) || operation.ends_with("_like");
    return isIn("input_kwargs.out") || (overwritesFirst && isIn("input_args.0"))
           || (isAnyOf(operation, {"recv", "irecv"}) && isIn("input_kwargs.tensor"));
}

DumpAnalysis DumpAnalysis::of(const Dump &dump, const Dump *baseline)
{
    DumpAnalysis analysis;
    std::optional<std::int64_t> firstSpoiltStep;
    for (std::uint32_t index = 0; const DumpPart &part : dump.parts) {
        for (std::uint32_t node = 0; node < part.nodes.size(); ++node)
            analysis.judgements.push_back({index, node});
        ++index;
        const std::set<std::string_view> badInBaseline = badNodesOf(baseline, part);
        PartJudge judge(dump, part, badInBaseline, firstSpoiltStep && firstSpoiltStep < part.step);
        judge.judge(std::span(analysis.judgements).last(part.nodes.size()));
        if (judge.isSpoilt() && !firstSpoiltStep)
            firstSpoiltStep = part.step;
    }
    // Bad values that nothing explains are never passed over, whatever role they were left with.
    for (const Role role : {Role::Origin, Role::Entry, Role::Contains, Role::PassesOn})
        analysis.first = analysis.first ? analysis.first : earliestOf(dump, analysis.judgements, role);
    return analysis;
}

} // namespace oplab
