#pragma once

#include "signature.h"

namespace oplab {

/// A type and a format for each tensor: the inputs, then the outputs.
struct Combination
{
    QStringList types;
    QStringList formats;

    bool operator==(const Combination &) const = default;
};

/// What one case can list: every row of formats goes with every row of types.
struct CombinationGroup
{
    std::vector<QStringList> typeRows;
    std::vector<QStringList> formatRows;
};

/// In the order of the declaration. A format that is not declared is ND, and such a type follows the longest
/// list, or else is float. Sets of types are walked side by side, not crossed.
std::vector<Combination> combinationsOf(const std::vector<Signature::Tensor> &tensors);

/// Groups whose products hold each of the combinations once, and nothing else.
std::vector<CombinationGroup> groupCombinations(const std::vector<Combination> &combinations);

} // namespace oplab
