#pragma once

#include <QAbstractItemView>
#include <QLabel>
#include <QString>

namespace oplab {

/// Says, in place of an item view's rows, why there are none and what to do.
class EmptyState : public QLabel
{
public:
    /// The view must have its model.
    EmptyState(QAbstractItemView *view, const QString &text);
};

} // namespace oplab
