#pragma once

#include "case.h"

namespace oplab {

constexpr std::size_t caseLimit = 1000;
constexpr std::size_t subCaseLimit = 200'000;

/// A case file, read and checked. Reading runs none of the user's code, and needs no other file.
class CaseFile
{
public:
    /// Throws Error only if the file cannot be read at all.
    static CaseFile load(const QString &path);
    CaseFile(const QString &path, const QString &text);

    const CaseDocument &document() const { return m_document; }
    /// Those that are valid.
    const std::vector<Case> &cases() const { return m_cases; }
    /// In order of line.
    const std::vector<Finding> &problems() const { return m_problems; }

private:
    void readCases();

    CaseDocument m_document;
    std::vector<Case> m_cases;
    std::vector<Finding> m_problems;
};

/// What keeps a case from running on this machine: a missing script, a data file of the wrong size, a tensor
/// past the limit.
std::vector<Finding> checkRunnable(const Case &checked);

} // namespace oplab
