#include "cases/case_list.h"

#include "cases/case_draft.h"
#include "common/controls.h"
#include "common/flat_model.h"
#include "common/icons.h"
#include "common/theme.h"
#include "edit/case_analysis.h"
#include "edit/json_editor.h"
#include "edit/new_items.h"
#include "support/finding.h"
#include "support/json.h"
#include "support/tr.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QItemSelectionModel>
#include <QKeySequence>
#include <QScopedValueRollback>
#include <QToolBar>

#include <algorithm>

namespace oplab {

namespace {

class CaseListModel : public FlatModel
{
public:
    CaseListModel(CaseDraft &draft, QObject *parent)
        : FlatModel({Tr::tr("Case"), Tr::tr("Sub-cases")}, parent), m_draft(draft)
    {}

    using FlatModel::announce;

private:
    std::size_t itemCount() const override { return m_draft.cases().size(); }

    QVariant cell(std::size_t row, int column, int role) const override
    {
        const CaseAnalysis::Entry *entry = m_draft.entryAt(static_cast<int>(row));
        const QString name = textIn(m_draft.cases()[row], "case_name");
        if (column == 1) {
            switch (role) {
            case Qt::DisplayRole: return entry && entry->read ? toText(entry->read->subCaseCount()) : QString();
            case Qt::ForegroundRole: return colorOf(Tone::Muted);
            case Qt::TextAlignmentRole: return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
            case Qt::ToolTipRole: return Tr::tr("Sub-cases");
            default: return {};
            }
        }
        switch (role) {
        case Qt::DisplayRole: return name.isEmpty() ? Tr::tr("(no name)") : name;
        case Qt::ToolTipRole: return plainTip(name);
        case Qt::DecorationRole:
            return entry && !entry->problems.empty()
                       ? severityIcon(hasErrors(entry->problems) ? Severity::Error : Severity::Warning)
                       : iconNamed("case", Tone::Muted);
        default: return {};
        }
    }

    const CaseDraft &m_draft;
};

} // namespace

CaseList::CaseList(CaseDraft &draft)
    : m_draft(draft), m_filtered(new QSortFilterProxyModel(this)),
      m_filter(makeSearchField(Tr::tr("Filter cases"))), m_view(makeTree("caseList", m_filtered))
{
    auto *model = new CaseListModel(draft, this);
    m_filtered->setSourceModel(model);
    m_filtered->setFilterCaseSensitivity(Qt::CaseInsensitive);
    m_view->setRootIsDecorated(false);
    m_view->setHeaderHidden(true);
    m_view->setTextElideMode(Qt::ElideMiddle);
    m_view->header()->setStretchLastSection(false);
    m_view->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_view->setColumnWidth(1, fontMetrics().horizontalAdvance("00000"));

    m_duplicate = makeAction(this, "duplicateCase", "copy", Tr::tr("Duplicate Case"), Qt::CTRL | Qt::Key_D,
                             [this] { duplicate(); });
    m_remove = makeAction(this, "removeCase", "remove", Tr::tr("Remove Case"), QKeySequence::Delete, [this] {
        m_view->setFocus();
        m_draft.edit([this](JsonEditor &editor) { editor.remove(m_draft.currentPath()); });
    });
    m_up = makeAction(this, "moveCaseUp", "up", Tr::tr("Move Up"), Qt::CTRL | Qt::SHIFT | Qt::Key_Up,
                      [this] { moveBy(-1); });
    m_down = makeAction(this, "moveCaseDown", "down", Tr::tr("Move Down"), Qt::CTRL | Qt::SHIFT | Qt::Key_Down,
                        [this] { moveBy(1); });
    const QList<QAction *> actions = {
        makeAction(this, "addCase", "add", Tr::tr("Add Case"), Qt::Key_Insert, [this] { add(); }), m_duplicate,
        m_remove, m_up, m_down};
    scopeShortcuts(m_view, actions);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);
    QToolBar *tools = makeToolBar();
    tools->addActions(actions);
    QBoxLayout *filterRow = makeRow({m_filter});
    filterRow->setContentsMargins(6, 0, 6, 4);
    setLayout(makeColumn({widgetWith(makeColumn({tools, widgetWith(filterRow)}), "page"), m_view}, 1));
    setFocusProxy(m_view);

    connect(m_filter, &QLineEdit::textChanged, this, [this](const QString &text) {
        m_filtered->setFilterFixedString(text);
        followDraft();
    });
    connect(&draft, &CaseDraft::changed, this, [this, model] {
        // Rows that go would otherwise move the selection, and with it the draft.
        const QScopedValueRollback following(m_isFollowing, true);
        model->announce();
        followDraft();
    });
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex &index) {
                if (index.isValid() && !m_isFollowing)
                    m_draft.select(m_filtered->mapToSource(index).row());
            });
    followDraft();
}

void CaseList::followDraft()
{
    const int row = m_draft.currentIndex();
    if (const QModelIndex index = m_filtered->mapFromSource(m_filtered->sourceModel()->index(row, 0));
        index.row() != m_view->currentIndex().row())
        m_view->setCurrentIndex(index);
    m_duplicate->setEnabled(row >= 0);
    m_remove->setEnabled(row >= 0);
    m_up->setEnabled(row > 0);
    m_down->setEnabled(row >= 0 && row + 1 < std::ssize(m_draft.cases()));
}

// Each tool first takes the focus, so that a half-typed field goes to the case that it was typed for.
void CaseList::add()
{
    m_view->setFocus();
    m_filter->clear();
    if (m_draft.edit([this](JsonEditor &editor) {
            editor.append(JsonEditor::Path(), caseLike(m_draft.current(), m_draft.cases()));
        }))
        m_draft.select(static_cast<int>(m_draft.cases().size()) - 1);
}

void CaseList::duplicate()
{
    m_view->setFocus();
    const int copy = m_draft.currentIndex() + 1;
    const auto change = [&](JsonEditor &editor) {
        const QString name =
            unusedName(textIn(m_draft.current(), "case_name").trimmed(), m_draft.cases(), "case_name");
        editor.duplicate(m_draft.currentPath());
        editor.set(JsonEditor::Path() / static_cast<std::size_t>(copy) / "case_name", name);
    };
    if (m_draft.edit(change))
        m_draft.select(copy);
}

void CaseList::moveBy(int step)
{
    m_view->setFocus();
    const int target = m_draft.currentIndex() + step;
    const auto upper = static_cast<std::size_t>(std::min(target, m_draft.currentIndex()));
    if (m_draft.edit([&](JsonEditor &editor) { editor.swapWithNext(JsonEditor::Path() / upper); }))
        m_draft.select(target);
}

} // namespace oplab
