#pragma once

#include "report/result.h"
#include "support/task.h"

#include <QAbstractItemModel>
#include <QElapsedTimer>
#include <QHash>
#include <QModelIndex>
#include <QString>
#include <QVariant>

#include <cstdint>
#include <memory>
#include <set>
#include <utility>
#include <vector>

namespace oplab {

struct ResultCounts
{
    std::size_t passed = 0;
    std::size_t failed = 0;
    std::size_t unchecked = 0;
    /// Cut short by the user, which says nothing about the kernel.
    std::size_t stopped = 0;

    std::size_t finished() const { return passed + failed + unchecked + stopped; }
    /// Such as "3 passed", for each that is not 0.
    QStringList phrases() const;
};

/// Cases, and under each its sub-cases in the order in which they started.
class ResultsModel : public QAbstractItemModel
{
public:
    enum Column : std::uint8_t { NameColumn, StatusColumn, TimeColumn, DetailColumn, ColumnCount };

    void clear();
    void add(const QString &caseName, const QString &subCase);
    void setStage(const QString &subCase, Stage stage);
    void setResult(const std::shared_ptr<const CaseResult> &result);
    void showElapsedTimes();
    /// For when a run has broken off.
    void abandonUnfinished(bool areSomeNotStarted);

    const ResultCounts &counts() const { return m_counts; }
    QString caseNameAt(const QModelIndex &index) const;
    /// Empty for a case.
    QString subCaseAt(const QModelIndex &index) const;
    /// Null until it has finished. For a case, its first failure, or else its first sub-case.
    std::shared_ptr<const CaseResult> resultAt(const QModelIndex &index) const;
    std::shared_ptr<const CaseResult> resultNamed(const QString &subCase) const;
    bool hasFailure(const QModelIndex &index) const;
    /// The failed sub-case after `from`, or before it. It wraps around, and is invalid if none has failed.
    QModelIndex nextFailure(const QModelIndex &from, bool isBackward) const;
    QStringList failedNames() const;
    /// Takes the name of a case or of a sub-case.
    QString caseOf(const QString &name) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override;
    int columnCount(const QModelIndex & = {}) const override { return ColumnCount; }
    QVariant data(const QModelIndex &index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    enum class State : std::uint8_t { Running, Passed, Failed, Unchecked, Stopped };

    struct Row
    {
        QString name;
        State state = State::Running;
        Stage stage = Stage::Inputs;
        QElapsedTimer clock;
        std::shared_ptr<const CaseResult> result;
    };

    struct Group
    {
        QString name;
        std::vector<Row> rows;
        ResultCounts counts;
        double seconds = 0;
        bool isCutShort = false;

        State state() const;
    };

    /// A group's row, and a row within it. The second is -1 for the group itself.
    using Place = std::pair<int, int>;

    static Place placeOf(const QModelIndex &index);
    static QVariant look(State state, int column, int role);
    QModelIndex indexOf(const Place &place, int column = 0) const;
    const Row *rowAt(const QModelIndex &index) const;
    QString textOf(const Row &row, int column) const;
    QString textOf(const Group &group, int column) const;
    void settle(const Place &place, State state);
    void announceRow(const Place &place);

    std::vector<Group> m_groups;
    QHash<QString, int> m_groupRows;
    QHash<QString, Place> m_places;
    std::set<Place> m_running;
    std::set<Place> m_failures;
    ResultCounts m_counts;
};

} // namespace oplab
