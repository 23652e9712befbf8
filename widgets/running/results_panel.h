#pragma once

#include "common/empty_state.h"
#include "common/info_bar.h"
#include "common/panel.h"
#include "run_session.h"
#include "running/run_session.h"
#include "support/finding.h"

#include <QAction>
#include <QList>
#include <QModelIndex>
#include <QPoint>
#include <QTreeView>

namespace oplab {

class ResultsPanel : public Panel
{
    Q_OBJECT

public:
    explicit ResultsPanel(RunSession &session);

    /// For actions that the window owns.
    void addTools(const QList<QAction *> &actions) { toolBar()->insertActions(m_failuresOnly, actions); }
    /// Selects it, and opens the line that it blames.
    void showNextFailure(bool isBackward);

signals:
    /// Both are empty when nothing is selected, and the second for a case.
    void selected(const QString &caseName, const QString &subCase);
    void openRequested(const oplab::SourceLocation &location);
    void caseRequested(const QString &casePath, const QString &caseName);
    void rerunRequested(const QStringList &names);

private:
    class FailureFilter;

    QModelIndex current() const;
    void open(const QModelIndex &index);
    void showMenu(const QPoint &position);
    void showState();

    RunSession &m_session;
    FailureFilter *m_filter;
    QTreeView *m_tree;
    EmptyState *m_empty;
    InfoBar *m_notice;
    QAction *m_failuresOnly;
};

} // namespace oplab
