#pragma once

#include "cases/case_file.h"

#include <set>

namespace oplab {

struct SelectedCase
{
    const Case *owner = nullptr;
    /// The sub-cases' positions, or empty for all.
    std::set<std::size_t> positions;

    bool includes(std::size_t position) const { return positions.empty() || positions.contains(position); }
    std::size_t count() const { return positions.empty() ? owner->subCaseCount() : positions.size(); }
};

/// `names` is empty, `all`, or case and sub-case names separated by commas. The result is in the file's order.
/// Throws Error for a name that the file does not have.
std::vector<SelectedCase> selectCases(const CaseFile &file, const QString &names);

} // namespace oplab
