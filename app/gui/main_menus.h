#pragma once

#include "editor/document_tabs.h"

#include <QAction>
#include <QList>
#include <QMenu>
#include <QObject>
#include <QToolBar>

#include <utility>

namespace oplab {

class MainWindow;

/// Fills a window's menu bar and tool bar.
class MainMenus : public QObject
{
public:
    explicit MainMenus(MainWindow &window);

    QList<QAction *> openingActions() const { return m_opening; }
    QToolBar &toolBar() const { return *m_toolBar; }
    void enableActions();

private:
    using Condition = std::function<bool()>;

    QAction *add(QMenu &menu, QAction *action, Condition isAvailable = {});
    void addFileMenu();
    void addOpening(QMenu &menu);
    void addRecent(QMenu &menu);
    void addViewMenu();
    void addHelpMenu();
    DocumentTabs &documents() const;

    MainWindow &m_window;
    QToolBar *m_toolBar;
    QList<QAction *> m_opening;
    std::vector<std::pair<QAction *, Condition>> m_conditions;
};

} // namespace oplab
