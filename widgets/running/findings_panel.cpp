#include "running/findings_panel.h"

#include "common/controls.h"
#include "common/empty_state.h"
#include "findings_model.h"
#include "support/tr.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QItemSelection>
#include <QItemSelectionModel>
#include <QKeySequence>
#include <QLabel>
#include <QTreeView>

namespace oplab {

FindingsPanel::FindingsPanel(RunSession &session) : Panel("findings", Tr::tr("Findings"))
{
    FindingsModel &model = session.findings();
    QTreeView *tree = makeTree("findingsTree", &model);
    tree->setRootIsDecorated(false);
    fitColumns(tree, {22, 0, 15, 14});
    // The whole of a long message, which its row cuts off.
    QLabel *detail = makeNote({}, "");
    detail->setObjectName("findingDetail");
    detail->setContentsMargins(10, 6, 10, 6);
    detail->setMaximumHeight(4 * detail->fontMetrics().lineSpacing() + 12);
    detail->setAlignment(Qt::AlignTop);
    detail->hide();
    setWidget(widgetWith(makeColumn({tree, detail})));
    widget()->setFocusProxy(tree);
    auto *empty = new EmptyState(tree, {});

    const auto open = [this, &model](const QModelIndex &index) {
        if (const SourceLocation location = model.entryAt(index.row()).finding.location; !location.file.isEmpty())
            emit openRequested(location);
    };
    connect(tree, &QTreeView::clicked, this, open);
    connect(tree, &QTreeView::activated, this, open);
    connect(tree->selectionModel(), &QItemSelectionModel::selectionChanged, this,
            [=, &model](const QItemSelection &selected) {
                showNote(detail,
                         selected.isEmpty() ? QString() : model.entryAt(selected.first().top()).finding.message,
                         "");
            });
    const auto copy = [tree, &model] {
        if (tree->currentIndex().isValid())
            QGuiApplication::clipboard()->setText(model.entryAt(tree->currentIndex().row()).finding.toText());
    };
    scopeShortcuts(tree, {makeAction(this, "copyFinding", "copy", Tr::tr("Copy"), QKeySequence::Copy, copy)});
    tree->setContextMenuPolicy(Qt::ActionsContextMenu);

    const auto showState = [=, this, &model, &session] {
        caption()->setText(model.summary());
        setTabTitle(model.rowCount() > 0 ? Tr::tr("Findings (%1)", model.rowCount()) : Tr::tr("Findings"));
        empty->setText(session.total() > 0 && !session.isBusy()
                           ? Tr::tr("This run has no findings.")
                           : Tr::tr("Compiler errors, asserts and the simulator's findings appear here."));
    };
    connect(&session, &RunSession::progressed, this, showState);
    showState();
}

} // namespace oplab
