#pragma once

#include <QAbstractTableModel>
#include <QModelIndex>
#include <QObject>
#include <QStringList>
#include <QVariant>

namespace oplab {

/// The part that all models of plain rows under fixed column titles have in common.
class FlatModel : public QAbstractTableModel
{
public:
    FlatModel(QStringList titles, QObject *parent) : QAbstractTableModel(parent), m_titles(std::move(titles)) {}

    int rowCount(const QModelIndex &parent = {}) const override { return parent.isValid() ? 0 : m_rowCount; }
    int columnCount(const QModelIndex &parent = {}) const override
    {
        return parent.isValid() ? 0 : static_cast<int>(m_titles.size());
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex &index, int role) const override;

protected:
    virtual std::size_t itemCount() const = 0;
    /// `row` is below itemCount().
    virtual QVariant cell(std::size_t row, int column, int role) const = 0;
    /// Tells the views that the items have changed. Unlike a reset, it leaves their selection and editors alone.
    void announce();

private:
    QStringList m_titles;
    /// As the views know it.
    int m_rowCount = 0;
};

} // namespace oplab
