#pragma once

#include "cases/case.h"
#include "cases/case_file.h"
#include "edit/project_tree.h"

#include <QAbstractItemModel>
#include <QModelIndex>
#include <QVariant>

namespace oplab {

struct ProjectNode
{
    enum class Kind : std::uint8_t { Operators, Operator, Folder, File, CaseFile, Case };

    Kind kind = Kind::Folder;
    QString text;
    /// For an operator, a file that declares it, if there is one. For a case, its file.
    QString path;
    /// The operator that it is listed under, if any.
    QString op;
    std::vector<ProjectNode> children;
    const ProjectNode *parent = nullptr;

    /// Tells it from its siblings, and stays the same from one scan to the next.
    QString key() const { return kind == Kind::Operator || kind == Kind::Case ? text : path; }
};

/// The operators with their sources and cases, and below them the folder as it is.
class ProjectModel : public QAbstractItemModel
{
public:
    using QAbstractItemModel::QAbstractItemModel;

    void setTree(const ProjectTree &tree);
    /// The invisible root for an invalid index.
    const ProjectNode &nodeAt(const QModelIndex &index) const;

    QModelIndex index(int row, int column, const QModelIndex &parent = {}) const override;
    QModelIndex parent(const QModelIndex &index) const override;
    int rowCount(const QModelIndex &parent = {}) const override
    {
        return static_cast<int>(nodeAt(parent).children.size());
    }
    int columnCount(const QModelIndex & = {}) const override { return 1; }
    QVariant data(const QModelIndex &index, int role) const override;

private:
    ProjectNode m_root;
};

} // namespace oplab
