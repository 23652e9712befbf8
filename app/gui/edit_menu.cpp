#include "gui/edit_menu.h"

#include "common/controls.h"
#include "editor/line_edits.h"
#include "overflow/overflow_view.h"
#include "support/tr.h"

#include "timeline/timeline_view.h"
#include <QApplication>
#include <QInputDialog>
#include <QMetaObject>

namespace oplab {

EditMenu::EditMenu(Workbench &workbench, QWidget *parent) : QMenu(Tr::tr("&Edit"), parent), m_workbench(workbench)
{
    m_undo = addForText("undo", "undo", Tr::tr("&Undo"), QKeySequence::Undo, &TextView::undo);
    m_redo = addForText("redo", "redo", Tr::tr("&Redo"), Qt::CTRL | Qt::SHIFT | Qt::Key_Z, &TextView::redo);
    m_redo->setShortcuts({m_redo->shortcut(), Qt::CTRL | Qt::Key_Y});
    addSeparator();
    addForFocus(Tr::tr("Cu&t"), QKeySequence::Cut, "cut");
    addForFocus(Tr::tr("&Copy"), QKeySequence::Copy, "copy");
    addForFocus(Tr::tr("&Paste"), QKeySequence::Paste, "paste");
    addForFocus(Tr::tr("Select &All"), QKeySequence::SelectAll, "selectAll");
    addSeparator();
    addAction(makeAction(this, "find", "search", Tr::tr("&Find…"), QKeySequence::Find, [this] {
        LogPanel &log = m_workbench.log();
        auto *overflow = qobject_cast<OverflowView *>(m_workbench.documents().current());
        if (log.isAncestorOf(QApplication::focusWidget()) || !(textView() || timelineView() || overflow))
            log.startSearch();
        else if (overflow)
            overflow->startSearch();
        else if (TimelineView *timeline = timelineView())
            timeline->startSearch();
        else
            textView()->findBar().activate(false);
    }));
    addForText("replace", {}, Tr::tr("R&eplace…"), Qt::CTRL | Qt::Key_H,
               [](TextView &view) { view.findBar().activate(true); });
    m_finding = {makeAction(this, "findNext", {}, Tr::tr("Find &Next"), Qt::Key_F3, [this] { findNext(false); }),
                 makeAction(this, "findPrevious", {}, Tr::tr("Find Pre&vious"), Qt::SHIFT | Qt::Key_F3,
                            [this] { findNext(true); })};
    addActions(m_finding);
    addForText("goToLine", {}, Tr::tr("&Go to Line…"), Qt::CTRL | Qt::Key_L,
               [this](TextView &view) { goToLine(view); });
    addSeparator();
    m_comment =
        addForText("toggleComment", {}, Tr::tr("Toggle Co&mment"), Qt::CTRL | Qt::Key_Slash,
                   [](TextView &view) { toggleComment(view.editor().textCursor(), languageOf(view.path())); });

    connect(&workbench.documents(), &DocumentTabs::stateChanged, this, &EditMenu::enableActions);
    enableActions();
}

TextView *EditMenu::textView() const
{
    return qobject_cast<TextView *>(m_workbench.documents().current());
}

TimelineView *EditMenu::timelineView() const
{
    return qobject_cast<TimelineView *>(m_workbench.documents().current());
}

void EditMenu::findNext(bool isBackward)
{
    if (TimelineView *timeline = timelineView())
        timeline->findNext(isBackward);
    else
        textView()->findBar().findNext(isBackward);
}

QAction *EditMenu::addForText(const QString &name, const QString &icon, const QString &text,
                              const QKeySequence &shortcut, const std::function<void(TextView &)> &work)
{
    QAction *action = makeAction(this, name, icon, text, shortcut, [this, work] { work(*textView()); });
    addAction(action);
    m_textActions << action;
    return action;
}

void EditMenu::addForFocus(const QString &text, QKeySequence::StandardKey key, const char *slot)
{
    const auto target = [this] { return m_workbench.window()->focusWidget(); };
    QAction *action = makeAction(this, slot, {}, text, key, [=] { QMetaObject::invokeMethod(target(), slot); });
    // The key is only shown here. Each widget answers it itself.
    action->setShortcutContext(Qt::WidgetShortcut);
    addAction(action);
    connect(this, &QMenu::aboutToShow, action, [=] {
        action->setEnabled(target()
                           && target()->metaObject()->indexOfMethod((QByteArray(slot) + "()").constData()) >= 0);
    });
}

void EditMenu::goToLine(TextView &view)
{
    const int last = view.editor().blockCount();
    bool isAccepted = false;
    const int line = QInputDialog::getInt(&view, Tr::tr("Go to Line"), Tr::tr("Line (1 to %1):", last),
                                          view.editor().currentLine(), 1, last, 1, &isAccepted);
    if (isAccepted)
        view.showLine(line);
}

void EditMenu::enableActions()
{
    TextView *view = textView();
    for (QAction *action : std::as_const(m_textActions))
        action->setEnabled(view != nullptr);
    for (QAction *action : std::as_const(m_finding))
        action->setEnabled(view || timelineView());
    if (!view)
        return;
    m_undo->setEnabled(view->editor().document()->isUndoAvailable() || view->hasRefusedEdit());
    m_redo->setEnabled(view->editor().document()->isRedoAvailable());
    m_comment->setEnabled(languageOf(view->path()) != Language::Other && view->editor().isVisibleTo(view)
                          && view->textDocument()->isEditable());
}

} // namespace oplab
