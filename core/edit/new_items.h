#pragma once

#include "support/json.h"

namespace oplab {

// What an editor adds to a case file. The values that these start from may be incomplete or malformed.

/// `wanted` if no item of `list` has it under `key`; else with its final number raised, or one added.
QString unusedName(const QString &wanted, const Json &list, const char *key);
/// A nameless tensor whose lists are as long as those of the case's other tensors.
Json tensorLike(const Json &caseObject, bool isInput);
/// A case of one small sub-case, with the operator, tensors, attributes and reference of `model`.
Json caseLike(const Json &model, const Json &cases);

} // namespace oplab
