#include "project/project_model.h"

#include "common/controls.h"
#include "common/icons.h"
#include "common/latest_job.h"
#include "support/tr.h"

#include <QDir>
#include <QHash>

#include <algorithm>
#include <utility>

namespace oplab {
namespace {

using Kind = ProjectNode::Kind;

ProjectNode caseFileNode(const CaseFileOutline &file, const QString &op)
{
    ProjectNode node{Kind::CaseFile, file.path.section(u'/', -1), file.path, op};
    for (const QString &name : file.caseNames)
        node.children.push_back({Kind::Case, name, file.path, op});
    return node;
}

ProjectNode entryNode(const ProjectTree::Entry &entry, const ProjectTree &tree)
{
    if (const CaseFileOutline *cases =
            entry.path.endsWith(".json", Qt::CaseInsensitive) ? tree.caseFileAt(entry.path) : nullptr)
        return caseFileNode(*cases, {});
    ProjectNode node{entry.isFolder ? Kind::Folder : Kind::File, entry.path.mid(entry.path.lastIndexOf(u'/') + 1),
                     entry.path};
    for (const ProjectTree::Entry &child : entry.children)
        node.children.push_back(entryNode(child, tree));
    return node;
}

ProjectNode operatorNode(const QString &op, const ProjectTree &tree)
{
    ProjectNode node{Kind::Operator, op, {}, op};
    if (const auto source = std::ranges::find(tree.operators, op, &OperatorSource::name);
        source != tree.operators.end())
        node.path = source->path;
    for (const QString &path : tree.sourcesOf(op))
        node.children.push_back({Kind::File, path.section(u'/', -2), path, op});
    for (const CaseFileOutline &file : tree.caseFiles) {
        if (file.operators.contains(op))
            node.children.push_back(caseFileNode(file, op));
    }
    // Copies of one operator have files of the same names.
    QHash<QString, int> uses;
    for (const ProjectNode &child : node.children)
        ++uses[child.text];
    for (ProjectNode &child : node.children)
        child.text = uses[child.text] > 1 ? QDir(tree.root.path).relativeFilePath(child.path) : child.text;
    return node;
}

void adoptChildren(ProjectNode &node)
{
    for (ProjectNode &child : node.children) {
        child.parent = &node;
        adoptChildren(child);
    }
}

QIcon iconOf(const ProjectNode &node)
{
    switch (node.kind) {
    case Kind::Operators: return iconNamed("operator", Tone::Muted);
    case Kind::Operator: return iconNamed("operator", Tone::Accent);
    case Kind::Folder: return iconNamed("folder", Tone::Muted);
    case Kind::CaseFile: return iconNamed("cases", Tone::Passed);
    case Kind::Case: return iconNamed("case", Tone::Muted);
    case Kind::File: break;
    }
    return fileIcon(node.path);
}

} // namespace

void ProjectModel::setTree(const ProjectTree &tree)
{
    ProjectNode operators{Kind::Operators, Tr::tr("Operators")};
    for (const QString &op : tree.operatorNames())
        operators.children.push_back(operatorNode(op, tree));

    beginResetModel();
    releaseInBackground(std::make_shared<ProjectNode>(std::exchange(m_root, {})));
    if (!operators.children.empty())
        m_root.children.push_back(std::move(operators));
    if (!tree.root.path.isEmpty())
        m_root.children.push_back(entryNode(tree.root, tree));
    adoptChildren(m_root);
    endResetModel();
}

const ProjectNode &ProjectModel::nodeAt(const QModelIndex &index) const
{
    return index.isValid() ? *static_cast<const ProjectNode *>(index.constInternalPointer()) : m_root;
}

QModelIndex ProjectModel::index(int row, int column, const QModelIndex &parent) const
{
    return hasIndex(row, column, parent) ? createIndex(row, column, &nodeAt(parent).children[row]) : QModelIndex();
}

QModelIndex ProjectModel::parent(const QModelIndex &index) const
{
    const ProjectNode *above = nodeAt(index).parent;
    if (!above || !above->parent)
        return {};
    return createIndex(static_cast<int>(above - above->parent->children.data()), 0, above);
}

QVariant ProjectModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid())
        return {};
    const ProjectNode &node = nodeAt(index);
    if (role == Qt::FontRole && node.parent == &m_root) {
        QFont font;
        font.setWeight(QFont::DemiBold);
        return font;
    }
    switch (role) {
    case Qt::DisplayRole: return node.text;
    case Qt::DecorationRole: return iconOf(node);
    case Qt::ToolTipRole: return plainTip(node.kind == Kind::Case ? node.text : node.path);
    default: return {};
    }
}

} // namespace oplab
