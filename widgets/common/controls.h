#pragma once

#include <QAbstractItemModel>
#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QKeySequence>
#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QList>
#include <QObject>
#include <QPushButton>
#include <QString>
#include <QStringList>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QToolBar>
#include <QTreeView>
#include <QVariant>
#include <QWidget>

#include <cstdint>
#include <functional>
#include <vector>

class QSplitter;

namespace oplab {

/// Never takes its text for markup. `role` picks a look in resources/style/window.qss.
QLabel *makeLabel(const QString &text = {}, const char *role = "");
/// A muted label that takes what room there is, and shortens its text to fit.
QLabel *makeElidingLabel();
/// A label that wraps, and whose text can be selected.
QLabel *makeNote(const QString &text = {}, const char *role = "muted");
/// Sets the text and the look, and hides the label if there is no text.
void showNote(QLabel *label, const QString &text, const char *role = "failed");
/// Sets a property that the style sheet selects by.
void setLook(QWidget *widget, const char *property, const QVariant &value);
/// A tool tip that shows `text` as it is.
QString plainTip(const QString &text);
/// For a menu or a tab, where an ampersand would mark a shortcut.
QString withoutMnemonics(QString text);
QString sizeText(std::uint64_t bytes);

/// `name` is the action's object name. An empty `icon` gives none.
QAction *makeAction(QObject *owner, const QString &name, const QString &icon, const QString &text,
                    const QKeySequence &shortcut, const std::function<void()> &triggered);
/// Makes the shortcuts of `actions` work only while the focus is within `widget`.
void scopeShortcuts(QWidget *widget, const QList<QAction *> &actions);
QToolBar *makeToolBar();
QLineEdit *makeSearchField(const QString &placeholder);
/// Its width does not depend on its items, and the wheel scrolls the page unless it has the focus.
QComboBox *makeComboBox(const QString &name, int characters = 14);
QPushButton *makeButton(const QString &name, const QString &text, const std::function<void()> &clicked);
/// With no frame, and rows of one height.
QTreeView *makeTree(const QString &name, QAbstractItemModel *model);
/// Its last column takes the spare room.
QTableWidget *makeTable(const QString &name, const QStringList &columnTitles);
/// Selects the entry whose data is `value`. A value that the list lacks is added, so that showing it loses nothing.
void chooseOrAdd(QComboBox *list, const QString &value);
/// Widths are in characters. The column whose width is 0 takes the spare room.
void fitColumns(QTreeView *view, const std::vector<int> &widths);
/// Cuts off the end of a text, whatever its view does with the other columns.
QStyledItemDelegate *makeEndEliding(QObject *owner);
/// Keeps the wheel from changing a field that the user is only scrolling past.
void ignoreWheelUnlessFocused(QWidget *field);

/// With no margins. The item at `stretching` takes the spare room.
QBoxLayout *makeBox(QBoxLayout::Direction direction, const QList<QWidget *> &widgets, int stretching, int spacing);
QBoxLayout *makeRow(const QList<QWidget *> &widgets, int stretching = 0);
QBoxLayout *makeColumn(const QList<QWidget *> &widgets, int stretching = 0);
QWidget *widgetWith(QLayout *layout, const QString &name = {});
QSplitter *makeSplitter(Qt::Orientation orientation, QWidget *first, QWidget *second, const QList<int> &shares);

} // namespace oplab
