// Gives each node of a dump its role. docs/overflow.md states the rules.
#pragma once

#include "dump.h"
#include "trail.h"

namespace oplab {

/// Why a node has its role, where the role alone does not say.
enum class Reason : std::uint8_t {
    Plain,
    NoInputs,
    Flagged,
    FlaggedOnly,
    FromMask,
    Uninitialised,
    OnPurpose,
    CarriesHarmless,
    InBaseline,
    FromForward,
    FromOtherRank,
    FromMissingRank,
};

struct Judgement
{
    std::uint32_t part = 0;
    std::uint32_t node = 0;
    Role role = Role::Good;
    Reason reason = Reason::Plain;
};

struct DumpAnalysis
{
    /// Part after part.
    std::vector<Judgement> judgements;
    std::optional<std::size_t> first;

    /// `baseline` is a dump of a run that is trusted, or null.
    static DumpAnalysis of(const Dump &dump, const Dump *baseline);
};

/// Such as "masked_fill" for Tensor.masked_fill_.3.forward. Empty for a module.
std::string operationOf(const DumpNode &node);

/// Such as Module.a.forward.0 for Module.a.backward.0. Empty for a node that is not a backward one.
std::string forwardNameOf(std::string_view name);

/// Whether the node only writes to this argument.
bool isBuffer(const std::string &operation, const DumpValue &value);

} // namespace oplab
