// msopst's console tables. Scripts read their headings, so those are not translated.
#pragma once

#include "compare/comparer.h"

#include <array>

namespace oplab {

constexpr std::array elementColumns = {"Index", "ExpectOut", "RealOut", "FpDiff", "RateDiff"};

/// The index counts from 1 here.
std::array<std::string, elementColumns.size()> cellsOf(const ElementRow &row);

/// A sample of the elements, the verdict, and some of the errors if it failed.
QStringList comparisonTables(const Comparison &comparison);

} // namespace oplab
