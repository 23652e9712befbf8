#include "project/project_panel.h"

#include "common/controls.h"
#include "common/icons.h"
#include "project/project_model.h"
#include "support/files.h"
#include "support/tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QItemSelectionModel>
#include <QMenu>
#include <QScrollBar>

#include <algorithm>
#include <utility>

namespace oplab {

using Kind = ProjectNode::Kind;

ProjectPanel::ProjectPanel(Workspace &workspace, DocumentTabs &documents)
    : Panel("project", Tr::tr("Project")), m_workspace(workspace), m_operations(workspace, documents),
      m_model(new ProjectModel(this)), m_tree(makeTree("projectTree", m_model)), m_empty(new EmptyState(m_tree, {}))
{
    setWidget(m_tree);
    m_tree->setHeaderHidden(true);
    m_tree->setTextElideMode(Qt::ElideMiddle);
    m_tree->setExpandsOnDoubleClick(false);
    m_tree->setContextMenuPolicy(Qt::CustomContextMenu);
    const auto forEntry = [this](void (FileOperations::*operation)(const QString &)) {
        return [this, operation] {
            if (const ProjectNode node = currentNode(); isOwnEntry(node))
                (m_operations.*operation)(node.path);
        };
    };
    m_rename =
        makeAction(this, "renameEntry", "edit", Tr::tr("Rename…"), Qt::Key_F2, forEntry(&FileOperations::rename));
    m_remove = makeAction(this, "deleteEntry", "remove", Tr::tr("Delete…"), QKeySequence::Delete,
                          forEntry(&FileOperations::remove));
    scopeShortcuts(m_tree, {m_rename, m_remove});

    connect(m_tree, &QTreeView::activated, this, &ProjectPanel::activate);
    connect(m_tree, &QTreeView::expanded, this,
            [this](const QModelIndex &index) { m_expanded.insert(trailTo(index)); });
    connect(m_tree, &QTreeView::collapsed, this,
            [this](const QModelIndex &index) { m_expanded.erase(trailTo(index)); });
    connect(m_tree, &QWidget::customContextMenuRequested, this, &ProjectPanel::showMenu);
    connect(&workspace, &Workspace::treeChanged, this, &ProjectPanel::showTree);
    showTree();
}

void ProjectPanel::newFile()
{
    m_operations.newFile(folderFor(currentNode()));
}

ProjectNode ProjectPanel::currentNode() const
{
    const ProjectNode &node = m_model->nodeAt(m_tree->currentIndex());
    return {node.kind, node.text, node.path, node.op};
}

QString ProjectPanel::folderFor(const ProjectNode &node) const
{
    if (node.path.isEmpty())
        return m_workspace.root();
    return node.kind == Kind::Folder ? node.path : folderOf(node.path);
}

bool ProjectPanel::isOwnEntry(const ProjectNode &node) const
{
    return (node.kind == Kind::Folder || node.kind == Kind::File || node.kind == Kind::CaseFile)
           && node.path.startsWith(m_workspace.root() + u'/');
}

bool ProjectPanel::offersNewCases(const ProjectNode &node) const
{
    if (node.kind == Kind::File)
        return !node.op.isEmpty()
               || std::ranges::count(m_workspace.tree()->operators, node.path, &OperatorSource::path) > 0;
    return node.kind != Kind::CaseFile && node.kind != Kind::Case;
}

void ProjectPanel::activate(const QModelIndex &index)
{
    const ProjectNode node = currentNode();
    if (node.kind == Kind::Case)
        emit caseRequested(node.path, node.text);
    else if (node.kind == Kind::File || node.kind == Kind::CaseFile)
        emit openRequested(node.path);
    else
        m_tree->setExpanded(index, !m_tree->isExpanded(index));
}

void ProjectPanel::showMenu(const QPoint &position)
{
    if (!m_workspace.isOpen())
        return;
    m_tree->setCurrentIndex(m_tree->indexAt(position));
    const ProjectNode node = currentNode();
    const QStringList caseNames = node.kind == Kind::Case ? QStringList{node.text} : QStringList();
    QMenu menu(this);
    if (node.kind == Kind::CaseFile || node.kind == Kind::Case) {
        menu.addAction(iconNamed("run", Tone::Passed), withoutMnemonics(Tr::tr("Run ST Case '%1'", node.text)),
                       [&] { emit runRequested(node.path, caseNames); });
        menu.addAction(Tr::tr("Create Run Configuration…"),
                       [&] { emit configurationRequested(node.path, caseNames); });
        menu.addSeparator();
    }
    offerUnitTests(menu, node);
    if (offersNewCases(node)) {
        QMenu *cases = menu.addMenu(Tr::tr("New Cases"));
        cases->addAction(iconNamed("new-cases"), Tr::tr("ST Case…"),
                         [&] { emit newCasesRequested(node.path, node.op); });
        cases->addAction(Tr::tr("TBE UT Case…"), [&] { emit newUnitTestsRequested(node.op, false); });
        cases->addAction(Tr::tr("TBE OP TILING UT Case…"), [&] { emit newUnitTestsRequested(node.op, true); });
    }
    QMenu *adding = menu.addMenu(Tr::tr("New"));
    adding->addAction(iconNamed("new-file"), Tr::tr("File…"), [&] { m_operations.newFile(folderFor(node)); });
    adding->addAction(iconNamed("folder"), Tr::tr("Folder…"), [&] { m_operations.newFolder(folderFor(node)); });
    if (isOwnEntry(node)) {
        menu.addSeparator();
        menu.addActions({m_rename, m_remove});
    }
    menu.addSeparator();
    if (!node.path.isEmpty())
        menu.addAction(iconNamed("copy"), Tr::tr("Copy Path"),
                       [&] { QGuiApplication::clipboard()->setText(node.path); });
    menu.addAction(Tr::tr("Refresh"), &m_workspace, &Workspace::refresh);
    menu.exec(m_tree->viewport()->mapToGlobal(position));
}

void ProjectPanel::offerUnitTests(QMenu &menu, const ProjectNode &node)
{
    const QStringList titles = {Tr::tr("UT Impl"), Tr::tr("UT Proto"), Tr::tr("UT Tiling"), Tr::tr("AI CPU UT")};
    const QString path = node.kind == Kind::File || node.kind == Kind::Folder ? node.path : QString();
    std::vector<std::pair<UnitTestType, QString>> offered;
    for (int number = 0; number < titles.size() && !path.isEmpty(); ++number) {
        const auto type = static_cast<UnitTestType>(number);
        QStringList operators = m_workspace.tree()->unitTestsAt(path, type);
        std::ranges::transform(operators, operators.begin(), operatorOfTest);
        operators.removeDuplicates();
        if (operators.isEmpty())
            continue;
        offered.emplace_back(
            type, withoutMnemonics(Tr::tr("'%1' %2", operators.size() == 1 ? operators.front() : Tr::tr("All"),
                                          titles[number])));
        menu.addAction(iconNamed("run", Tone::Passed), Tr::tr("Run %1", offered.back().second),
                       [=, this] { emit unitTestsRequested(path, type, false); });
    }
    if (offered.empty())
        return;
    QMenu *covering = menu.addMenu(Tr::tr("Run with Coverage"));
    QMenu *configuring = menu.addMenu(Tr::tr("Create Run Configuration"));
    for (const auto &offer : offered) {
        covering->addAction(offer.second, [=, this] { emit unitTestsRequested(path, offer.first, true); });
        configuring->addAction(offer.second + u'…',
                               [=, this] { emit unitTestConfigurationRequested(path, offer.first); });
    }
    menu.addSeparator();
}

void ProjectPanel::showTree()
{
    const bool wasEmpty = m_model->rowCount() == 0;
    const Trail current = trailTo(m_tree->currentIndex());
    const int scrolled = m_tree->verticalScrollBar()->value();
    const std::set<Trail> expanded = std::exchange(m_expanded, {});
    m_model->setTree(*m_workspace.tree());
    for (const Trail &trail : expanded)
        m_tree->expand(follow(trail));
    if (wasEmpty) {
        constexpr int mostOpenedOperators = 3;
        for (int row = 0; row < m_model->rowCount(); ++row)
            m_tree->expand(m_model->index(row, 0));
        if (const QModelIndex top = m_model->index(0, 0);
            m_model->nodeAt(top).kind == Kind::Operators && m_model->rowCount(top) <= mostOpenedOperators)
            m_tree->expandRecursively(top, 1);
    }
    m_tree->selectionModel()->setCurrentIndex(follow(current), QItemSelectionModel::ClearAndSelect);
    m_tree->doItemsLayout();
    m_tree->verticalScrollBar()->setValue(scrolled);

    m_empty->setText(m_workspace.isOpen()
                         ? Tr::tr("Reading the folder…")
                         : Tr::tr("No project is open. Choose File > Open Project, or drop a folder here."));
    caption()->setText(m_workspace.tree()->isCutShort ? Tr::tr("Only the first %1 entries", ProjectTree::entryLimit)
                                                      : QString());
}

ProjectPanel::Trail ProjectPanel::trailTo(QModelIndex index) const
{
    Trail trail;
    for (; index.isValid(); index = index.parent())
        trail.prepend(m_model->nodeAt(index).key());
    return trail;
}

QModelIndex ProjectPanel::follow(const Trail &trail) const
{
    QModelIndex index;
    for (const QString &key : trail) {
        const std::vector<ProjectNode> &children = m_model->nodeAt(index).children;
        const auto child = std::ranges::find(children, key, &ProjectNode::key);
        if (child == children.end())
            return {};
        index = m_model->index(static_cast<int>(child - children.begin()), 0, index);
    }
    return index;
}

} // namespace oplab
