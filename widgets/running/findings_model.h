#pragma once

#include "common/flat_model.h"
#include "report/result.h"
#include "support/finding.h"

#include <QHash>
#include <QString>

#include <cstdint>
#include <vector>

namespace oplab {

/// A run's findings, with those that several sub-cases share listed once.
class FindingsModel : public FlatModel
{
public:
    enum Column : std::uint8_t { PlaceColumn, MessageColumn, KindColumn, SubCaseColumn };
    static constexpr std::size_t entryLimit = 5000;

    struct Entry
    {
        Finding finding;
        /// The first that had it, and how many did. Empty and 0 for a finding about the whole run.
        QString subCase;
        std::size_t subCaseCount = 0;
        /// Stands for outputs that are outside the tolerance, for which no source line is surely to blame.
        bool isMismatch = false;
        /// The cases of those sub-cases.
        QStringList cases;
    };

    FindingsModel();

    void clear();
    void addProblems(const std::vector<Finding> &problems);
    void addResult(const CaseResult &result);
    /// Shows what has been added.
    void publish();

    const Entry &entryAt(int row) const { return m_entries.at(row); }
    /// Those to mark in the documents.
    std::vector<Finding> sourceFindings() const;
    QString summary() const;

protected:
    std::size_t itemCount() const override { return m_entries.size(); }
    QVariant cell(std::size_t row, int column, int role) const override;

private:
    void add(Entry entry);

    std::vector<Entry> m_entries;
    QHash<QString, std::size_t> m_rowsByText;
    std::size_t m_errorCount = 0;
    bool m_isCutShort = false;
    bool m_hasNews = false;
};

} // namespace oplab
