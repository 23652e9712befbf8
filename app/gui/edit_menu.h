#pragma once

#include "editor/text_view.h"
#include "gui/workbench.h"

#include <QAction>
#include <QKeySequence>
#include <QList>
#include <QMenu>
#include <QString>

namespace oplab {

class TimelineView;

/// Its actions work on the current document, or on the widget that has the focus.
class EditMenu : public QMenu
{
public:
    EditMenu(Workbench &workbench, QWidget *parent);

    QList<QAction *> undoActions() const { return {m_undo, m_redo}; }

private:
    TextView *textView() const;
    TimelineView *timelineView() const;
    void findNext(bool isBackward);
    QAction *addForText(const QString &name, const QString &icon, const QString &text, const QKeySequence &shortcut,
                        const std::function<void(TextView &)> &work);
    void addForFocus(const QString &text, QKeySequence::StandardKey key, const char *slot);
    void goToLine(TextView &view);
    void enableActions();

    Workbench &m_workbench;
    QList<QAction *> m_textActions;
    QList<QAction *> m_finding;
    QAction *m_undo;
    QAction *m_redo;
    QAction *m_comment;
};

} // namespace oplab
