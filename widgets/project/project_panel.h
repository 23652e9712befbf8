#pragma once

#include "common/empty_state.h"
#include "common/panel.h"
#include "editor/document_tabs.h"
#include "project/file_operations.h"
#include "project/project_model.h"
#include "project/workspace.h"

#include <QAction>
#include <QStringList>
#include <QTreeView>

namespace oplab {

class ProjectPanel : public Panel
{
    Q_OBJECT

public:
    ProjectPanel(Workspace &workspace, DocumentTabs &documents);

    /// In the selected folder, or beside the selected file, or else in the root.
    void newFile();

signals:
    void openRequested(const QString &path);
    void caseRequested(const QString &casePath, const QString &caseName);
    /// No names stand for all.
    void runRequested(const QString &casePath, const QStringList &caseNames);
    void configurationRequested(const QString &casePath, const QStringList &caseNames);
    /// `path` is a test file, or a folder of them.
    void unitTestsRequested(const QString &path, oplab::UnitTestType type, bool withCoverage);
    void unitTestConfigurationRequested(const QString &path, oplab::UnitTestType type);
    /// Either may be empty.
    void newCasesRequested(const QString &sourcePath, const QString &op);
    /// `op` may be empty.
    void newUnitTestsRequested(const QString &op, bool areForTiling);

private:
    /// The keys of the nodes from the top down to one.
    using Trail = QStringList;

    /// A copy without relatives, since a scan may replace the tree while a menu or a question is open.
    ProjectNode currentNode() const;
    QString folderFor(const ProjectNode &node) const;
    bool isOwnEntry(const ProjectNode &node) const;
    bool offersNewCases(const ProjectNode &node) const;
    void activate(const QModelIndex &index);
    void showMenu(const QPoint &position);
    void offerUnitTests(QMenu &menu, const ProjectNode &node);
    void showTree();

    Trail trailTo(QModelIndex index) const;
    QModelIndex follow(const Trail &trail) const;

    Workspace &m_workspace;
    FileOperations m_operations;
    ProjectModel *m_model;
    QTreeView *m_tree;
    EmptyState *m_empty;
    QAction *m_rename;
    QAction *m_remove;
    std::set<Trail> m_expanded;
};

} // namespace oplab
