#include "dump_view.h"

#include "common/controls.h"
#include "support/files.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace oplab {
namespace {

/// Every dump has the same names inside, so the title begins at the first folder that was named by its user.
QString titleOf(const QString &path)
{
    static const QRegularExpression telling(R"([^/]*(/((step|rank|proc)_?\d*|dump\.json|statistic\.csv))*$)");
    return telling.match(path).captured();
}

} // namespace

DumpView::DumpView(const QString &path)
    : OverflowView(path, titleOf(path)),
      m_baseline(makeAction(this, "dumpBaseline", {}, Tr::tr("Baseline…"), {}, [this] { chooseBaseline(); }))
{
    QAction *create = makeAction(this, "caseFromDump", {}, Tr::tr("Create Case"), {}, [this] {
        emit caseRequested(std::static_pointer_cast<const DumpTrail>(trail()), current().value());
    });
    create->setToolTip(Tr::tr("Make an ST case that gives this node's inputs to an operator of the open project"));
    addStepAction(create);
    m_baseline->setToolTip(Tr::tr("Excuse each Inf or NaN that the dump of a trusted run has too"));
    m_baseline->setCheckable(true);
    tools().addActions(
        {m_baseline, makeAction(this, "reloadDump", "rerun", Tr::tr("Read It Again"), {}, [this] { reload(); })});
    reload();
}

void DumpView::chooseBaseline()
{
    if (!m_baselinePath.isEmpty())
        return setBaseline({});
    m_baseline->setChecked(false);
    if (const QString folder =
            QFileDialog::getExistingDirectory(this, Tr::tr("Choose the Baseline"), folderOf(path()));
        !folder.isEmpty())
        setBaseline(folder);
}

void DumpView::setBaseline(const QString &path)
{
    m_baselinePath = path;
    m_baseline->setChecked(!path.isEmpty());
    reload();
}

void DumpView::reload()
{
    load([path = path(), baseline = m_baselinePath](const Cancellation &cancellation) {
        return std::make_shared<DumpTrail>(path, baseline, cancellation);
    });
}

} // namespace oplab
