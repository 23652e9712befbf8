#pragma once

#include <QAbstractItemModel>
#include <QLabel>
#include <QString>
#include <QTableView>
#include <QToolBar>
#include <QWidget>

namespace oplab {

/// A titled part of the case form, with room for tools beside the title.
class FormSection : public QWidget
{
public:
    FormSection(const QString &title, QWidget *content);

    QToolBar *toolBar() const { return m_toolBar; }
    /// Beside the title.
    QLabel *caption() const { return m_caption; }

private:
    QLabel *m_caption;
    QToolBar *m_toolBar;
};

/// A field under its label.
QWidget *labelled(const QString &label, QWidget *field);
/// A table that does not scroll until it has many rows, so that the form does.
QTableView *makeFormTable(const QString &name, QAbstractItemModel *model);
void fitToRows(QTableView *table);

} // namespace oplab
