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
#include <QToolBar>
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
                         selected.isEmpty() ? QString()
                                            : model.entryAt(selected.first().top()).finding.fullMessage(),
                         "");
            });
    const auto copy = [tree, &model] {
        if (tree->currentIndex().isValid())
            QGuiApplication::clipboard()->setText(model.entryAt(tree->currentIndex().row()).finding.toText());
    };
    scopeShortcuts(tree, {makeAction(this, "copyFinding", "copy", Tr::tr("Copy"), QKeySequence::Copy, copy)});
    tree->setContextMenuPolicy(Qt::ActionsContextMenu);

    const auto current = [tree, &model] { return model.entryAt(tree->currentIndex().row()); };
    QAction *other = makeAction(this, "otherAccess", {}, Tr::tr("Go to the Other Access"), {}, [=, this] {
        emit openRequested(current().finding.facts.value().other.value().location);
    });
    QAction *timeline = makeAction(this, "findingOnTimeline", "timeline", Tr::tr("Show on the Timeline"), {},
                                   [=, this] { emit timelineRequested(current().subCase, current().finding); });
    QAction *suppress = makeAction(this, "suppressFinding", {}, Tr::tr("Suppress…"), {}, [=, this] {
        const FindingsModel::Entry entry = current();
        emit suppressRequested(entry.finding, entry.cases);
    });
    tree->addActions({other, timeline, suppress});
    toolBar()->addActions({timeline, suppress});
    const auto enableActions = [=, &session] {
        const FindingsModel::Entry entry = tree->currentIndex().isValid() ? current() : FindingsModel::Entry();
        const Finding &finding = entry.finding;
        const std::shared_ptr<const CaseResult> result = session.results().resultNamed(entry.subCase);
        other->setEnabled(finding.facts && finding.facts->other && finding.facts->other->location.line > 0);
        timeline->setEnabled(finding.facts && result);
        suppress->setEnabled(session.run().testType.isEmpty() && result && result->kernelCompleted
                             && finding.location.line > 0 && finding.suppressedFor.isEmpty()
                             && Suppression::kinds().contains(finding.kind));
    };
    connect(tree->selectionModel(), &QItemSelectionModel::currentChanged, this, enableActions);
    connect(&session, &RunSession::progressed, this, enableActions);
    enableActions();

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
