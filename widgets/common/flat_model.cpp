#include "common/flat_model.h"

#include <algorithm>

namespace oplab {

QVariant FlatModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    return orientation == Qt::Horizontal && role == Qt::DisplayRole ? m_titles.value(section) : QVariant();
}

QVariant FlatModel::data(const QModelIndex &index, int role) const
{
    const auto row = static_cast<std::size_t>(index.row());
    return index.isValid() && row < itemCount() ? cell(row, index.column(), role) : QVariant();
}

void FlatModel::announce()
{
    const int count = static_cast<int>(itemCount());
    const int kept = std::min(count, m_rowCount);
    if (count > m_rowCount) {
        beginInsertRows({}, m_rowCount, count - 1);
        m_rowCount = count;
        endInsertRows();
    } else if (count < m_rowCount) {
        beginRemoveRows({}, count, m_rowCount - 1);
        m_rowCount = count;
        endRemoveRows();
    }
    if (kept > 0)
        emit dataChanged(index(0, 0), index(kept - 1, columnCount() - 1));
}

} // namespace oplab
