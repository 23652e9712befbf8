#pragma once

#include "timeline.h"

#include <QWidget>

class QAction;
class QLabel;
class QLineEdit;
class QMenu;
class QToolBar;

namespace oplab {

/// The search field, and the buttons for zooming, markers and what is drawn.
class TimelineTools : public QWidget
{
public:
    /// The keys work while the focus is within `scope`.
    TimelineTools(Timeline &timeline, QWidget &scope);

    void startSearch();

private:
    void search();
    void showState();
    void addMenu(const QString &name, const QString &text, void (TimelineTools::*fill)(QMenu &));
    void fillShowMenu(QMenu &menu);
    void fillMarkerMenu(QMenu &menu);

    Timeline &m_timeline;
    QLineEdit *m_search;
    QLabel *m_count;
    QToolBar *m_bar;
    QList<QAction *> m_stepping;
    QAction *m_zoomToSelection;
    QAction *m_undoZoom;
    SearchTerms m_terms;
    /// What the search field last highlighted.
    LabelSet m_searched;
};

} // namespace oplab
