#include "kernel_overflow_view.h"

#include "common/controls.h"
#include "editor/source_as_it_ran.h"
#include "inspect/run_overflow.h"

#include <QFileInfo>

namespace oplab {

KernelOverflowView::KernelOverflowView(const QString &path) : OverflowView(path, QFileInfo(path).completeBaseName())
{
    load([path](const Cancellation &) { return std::make_shared<KernelOverflow>(KernelOverflow::load(path)); });
}

KernelOverflowView::KernelOverflowView(const RunResult &run, const CaseResult &result, const QString &title)
    : OverflowView(overflowPathOf(run, result), title), m_run(run)
{
    QAction *inspect = makeAction(this, "stepInInspector", {}, Tr::tr("Inspector"), {},
                                  [this] { emit elementRequested(reach()->output, reach()->first); });
    inspect->setToolTip(Tr::tr("Inspect the first output element that this reaches"));
    addStepAction(inspect,
                  [this, hasOutputs = result.kernelCompleted] { return hasOutputs && reach() != nullptr; });
    QAction *timeline = makeAction(this, "stepOnTimeline", {}, Tr::tr("Timeline"), {}, [this] { requestSlice(); });
    timeline->setToolTip(Tr::tr("Show this instruction on the timeline"));
    addStepAction(timeline);
    load([run, result](const Cancellation &cancellation) {
        return std::make_shared<KernelOverflow>(overflowOf(run, result, cancellation));
    });
}

const KernelOverflow::Reach *KernelOverflowView::reach() const
{
    const KernelOverflow::Event *event = overflow().eventBehind(current().value());
    return event != nullptr && !event->reaches.empty() ? &event->reaches.front() : nullptr;
}

void KernelOverflowView::requestSlice()
{
    const KernelOverflow::Site &site = overflow().sites()[current().value()];
    const KernelOverflow::Event *event = site.event();
    HistoryStep step;
    step.address = site.address;
    step.core = event != nullptr ? event->facts.core : site.core;
    step.number = event != nullptr ? event->facts.step : site.step;
    emit sliceRequested(step);
}

void KernelOverflowView::openLine(const SourceLocation &location)
{
    m_run ? requestLineOfRun(*this, notice(), *m_run, location) : OverflowView::openLine(location);
}

} // namespace oplab
