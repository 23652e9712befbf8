#include "profile_panes.h"

#include "common/controls.h"
#include "comparison_page.h"
#include "disassembly_page.h"
#include "metrics_page.h"
#include "range_bar.h"
#include "slice_details.h"
#include "slice_lists.h"
#include "source_page.h"
#include "summary_page.h"
#include "timeline_canvas.h"
#include "totals_page.h"
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QSplitter>
#include <QTabWidget>

namespace oplab {

ProfilePanes::ProfilePanes(std::shared_ptr<const AnalysedProfile> data)
    : m_timeline(std::move(data)), m_tabs(new QTabWidget)
{
    m_tabs->setObjectName("profileTabs");
    addPages();
    if (m_timeline.profile().hasTimeline()) {
        auto *details = new SliceDetails(m_timeline);
        connect(details, &SliceDetails::sourceRequested, this, &ProfilePanes::showSource);
        m_body = makeSplitter(Qt::Vertical, makeLanes(),
                              makeSplitter(Qt::Horizontal, m_tabs, details, {7000, 3000}), {6200, 3800});
    } else {
        m_body = makeSplitter(Qt::Vertical, m_tabs, makeSummaryPage(m_timeline), {7000, 3000});
    }
    setLayout(makeColumn({m_body}));
}

ProfilePanes::~ProfilePanes()
{
    // The views go before the timelines that they show.
    m_tabs->disconnect(this);
    delete m_body;
}

QWidget *ProfilePanes::makeLanes()
{
    auto *canvas = new TimelineCanvas(m_timeline);
    connect(canvas, &TimelineCanvas::sliceMenuOpening, this, &ProfilePanes::addSliceActions);
    setFocusProxy(canvas);
    m_lanes = new QSplitter(Qt::Vertical);
    m_lanes->addWidget(canvas);
    return widgetWith(makeColumn({new RangeBar(m_timeline), m_lanes}, 1));
}

void ProfilePanes::addPages()
{
    const Trace &trace = m_timeline.trace();
    if (m_timeline.profile().hasTimeline()) {
        auto *totals = new TotalsPage(m_timeline);
        m_instructions = new InstructionsPage(m_timeline);
        m_tabs->addTab(makeSummaryPage(m_timeline), Tr::tr("Summary"));
        m_tabs->addTab(totals, Tr::tr("Totals"));
        m_tabs->addTab(m_instructions, trace.hasPipes ? Tr::tr("Instructions") : Tr::tr("Slices"));
        connect(&m_timeline, &Timeline::regionChanged, totals, [this, totals] {
            if (m_timeline.region())
                m_tabs->setCurrentWidget(totals);
        });
    }
    if (!m_timeline.analysis().criticalPath.empty()) {
        const int tab = m_tabs->addTab(new CriticalPathPage(m_timeline), Tr::tr("Critical Path"));
        // The path is drawn for as long as its list is shown.
        connect(m_tabs, &QTabWidget::currentChanged, this, [this, tab, previous = 0](int current) mutable {
            if (std::exchange(previous, current) == tab || current == tab)
                m_timeline.setOverlays({m_timeline.overlays().arrows, current == tab});
        });
    }
    if (auto source = std::make_unique<SourcePage>(m_timeline); source->hasLines()) {
        m_source = source.release();
        m_tabs->addTab(m_source, Tr::tr("Source"));
        connect(m_source, &SourcePage::openRequested, this, &ProfilePanes::openRequested);
    }
    if (trace.hasPipes) {
        m_disassembly = new DisassemblyPage(m_timeline);
        m_tabs->addTab(m_disassembly, Tr::tr("Disassembly"));
    }
    if (!m_timeline.profile().tables.empty())
        m_tabs->addTab(new MetricsPage(m_timeline), Tr::tr("Metrics"));
}

void ProfilePanes::addSliceActions(QMenu &menu)
{
    const SliceRef slice = m_timeline.selection().value_or(SliceRef());
    const Label &label = m_timeline.trace().label(slice);
    menu.addAction(Tr::tr("Show in the Instruction &List"), this,
                   [this] { m_tabs->setCurrentWidget(m_instructions); });
    menu.addAction(Tr::tr("Show the &Source Line"), this, [this, &label] { showSource(label.location()); })
        ->setEnabled(m_source && !label.stack.empty());
    menu.addAction(Tr::tr("Show the &Disassembly"), this, [this] { m_tabs->setCurrentWidget(m_disassembly); })
        ->setEnabled(m_disassembly && m_timeline.trace().slice(slice).address != 0);
}

void ProfilePanes::showSource(const SourceLocation &location)
{
    if (!m_source)
        return;
    m_tabs->setCurrentWidget(m_source);
    m_source->showLine(location);
}

void ProfilePanes::compareWith(std::shared_ptr<const AnalysedProfile> data)
{
    qDeleteAll(std::exchange(m_comparing, {}));
    m_baseline = data ? std::make_unique<Timeline>(std::move(data)) : nullptr;
    m_timeline.extendTo(0);
    if (!m_baseline)
        return;
    m_comparing << new ComparisonPage(m_timeline, *m_baseline);
    m_tabs->setCurrentIndex(m_tabs->addTab(m_comparing.last(), Tr::tr("Comparison")));
    if (!m_lanes || !m_baseline->profile().hasTimeline())
        return;
    QLabel *caption = makeElidingLabel();
    caption->setText(Tr::tr("Baseline: %1", m_baseline->profile().path));
    QBoxLayout *bar = makeRow({caption});
    bar->setContentsMargins(8, 2, 8, 2);
    m_comparing << widgetWith(makeColumn({widgetWith(bar, "viewBar"), new TimelineCanvas(*m_baseline)}, 1),
                              "baselineLanes");
    m_lanes->addWidget(m_comparing.last());
    m_lanes->setSizes({5000, 5400});
    static_cast<TimelineCanvas *>(m_lanes->widget(0))->scrollToOpenGroup();
    keepInStep(m_timeline, *m_baseline);
}

} // namespace oplab
