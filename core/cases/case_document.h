#pragma once

#include "support/finding.h"
#include "text_index.h"

namespace oplab {

/// A case file's text as values and positions, with the problems found in it so far.
class CaseDocument
{
public:
    /// Text that is not JSON gives a null root and an error among the problems.
    CaseDocument(QString path, const QString &text);

    const QString &path() const { return m_path; }
    const Json &root() const { return m_root; }
    SourceLocation locate(const std::string &valuePath) const;
    TextIndex::Span spanOf(const std::string &valuePath) const { return m_index.spanOf(valuePath); }
    const std::vector<Finding> &syntaxProblems() const { return m_problems; }

private:
    void parse();
    void addProblem(Severity severity, std::size_t offset, const QString &message);

    QString m_path;
    std::string m_text;
    TextIndex m_index;
    Json m_root;
    std::vector<Finding> m_problems;
};

} // namespace oplab
