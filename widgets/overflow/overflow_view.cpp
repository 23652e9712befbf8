#include "overflow_view.h"

#include "common/controls.h"
#include "common/icons.h"

#include <QFileInfo>
#include <QSplitter>
#include <QStackedWidget>

namespace oplab {

OverflowView::OverflowView(QString path, const QString &title)
    : m_path(std::move(path)), m_title(fontMetrics().elidedText(title, Qt::ElideMiddle, 320)),
      m_verdict(makeElidingLabel()), m_tools(makeToolBar()), m_notice(new InfoBar), m_waiting(makeNote()),
      m_pages(new QStackedWidget), m_magnitudes(new MagnitudeChart), m_exponents(new ExponentChart),
      m_list(new StepList), m_panel(new StepPanel)
{
    setObjectName("overflowView");
    m_verdict->setObjectName("verdict");
    m_waiting->setObjectName("overflowWaiting");
    m_waiting->setAlignment(Qt::AlignCenter);
    m_waiting->setMargin(24);
    m_pages->addWidget(m_waiting);
    m_pages->addWidget(makeSplitter(Qt::Horizontal, makeSplitter(Qt::Vertical, m_magnitudes, m_list, {3500, 6500}),
                                    makeSplitter(Qt::Vertical, m_exponents, m_panel, {3500, 6500}), {6000, 4000}));
    setLayout(makeColumn({widgetWith(makeColumn({makeHeader(), m_notice, m_pages}, 2), "page")}));
    setFocusPolicy(Qt::StrongFocus);

    connect(m_magnitudes, &MagnitudeChart::stepClicked, this, &OverflowView::select);
    connect(m_list, &StepList::stepChosen, this, &OverflowView::select);
    connect(m_panel, &StepPanel::openRequested, this, &OverflowView::openLine);
}

OverflowView::~OverflowView()
{
    // The list holds the trail too.
    delete m_pages;
    releaseInBackground(std::move(m_trail));
}

QIcon OverflowView::icon() const
{
    return iconNamed("overflow", Tone::Accent);
}

QWidget *OverflowView::makeHeader()
{
    const auto addStepping = [this](const QString &name, const QString &icon, const QString &text,
                                    bool isBackward) {
        QAction *action = makeAction(this, name, icon, text,
                                     isBackward ? QKeySequence(Qt::SHIFT | Qt::Key_F7) : QKeySequence(Qt::Key_F7),
                                     [=, this] { select(notableFrom(*m_current, isBackward).value()); });
        scopeShortcuts(this, {action});
        addStepAction(action, [this] { return m_hasNotable; });
    };
    addStepping("previousNotable", "up", Tr::tr("Previous Step with a Role"), true);
    addStepping("nextNotable", "down", Tr::tr("Next Step with a Role"), false);
    addStepAction(makeAction(this, "firstOverflow", "overflow", Tr::tr("Go to the First Overflow"), {},
                             [this] { select(m_trail->first().value()); }),
                  [this] { return m_trail->first().has_value(); });
    m_tools->addSeparator();
    QAction *source =
        makeAction(this, "stepSource", {}, Tr::tr("Source"), {}, [this] { openLine(m_panel->sourceLine()); });
    source->setToolTip(Tr::tr("Open the line of this step"));
    addStepAction(source, [this] { return !m_detailing.isBusy() && m_panel->sourceLine().line > 0; });
    connect(m_list, &StepList::stepActivated, source, &QAction::trigger);

    QBoxLayout *row = makeRow({m_verdict, m_tools});
    row->setContentsMargins(10, 1, 2, 2);
    return widgetWith(row, "viewBar");
}

void OverflowView::addStepAction(QAction *action, std::function<bool()> isAvailable)
{
    action->setEnabled(false);
    m_tools->addAction(action);
    m_stepActions.emplace_back(action, std::move(isAvailable));
}

void OverflowView::enableActions()
{
    for (const auto &[action, isAvailable] : m_stepActions)
        action->setEnabled(m_current && (!isAvailable || isAvailable()));
}

void OverflowView::load(const Loader &loader)
{
    using Loaded = std::pair<std::shared_ptr<const OverflowTrail>, MagnitudeSeries>;
    m_detailing.cancel();
    m_current.reset();
    m_verdict->clear();
    m_notice->hide();
    showNote(m_waiting, Tr::tr("Looking for overflow…"), "muted");
    m_pages->setCurrentWidget(m_waiting);
    enableActions();
    m_loading.start(
        [loader](const Cancellation &cancellation) {
            const std::shared_ptr<const OverflowTrail> trail = loader(cancellation);
            return Loaded(trail, MagnitudeSeries::of(*trail, cancellation));
        },
        [this](Loaded loaded) { showTrail(std::move(loaded.first), std::move(loaded.second)); },
        [this](const QString &message) { showNote(m_waiting, message); });
}

void OverflowView::showTrail(std::shared_ptr<const OverflowTrail> trail, MagnitudeSeries series)
{
    constexpr qsizetype mostProblems = 3;
    m_list->showTrail(trail);
    releaseInBackground(std::exchange(m_trail, std::move(trail)));
    m_magnitudes->showSeries(std::move(series));
    m_pages->setCurrentIndex(1);
    const bool hadFocus = hasFocus();
    setFocusProxy(m_list);
    if (hadFocus)
        setFocus();

    const std::optional<std::size_t> notable = notableFrom(m_trail->size() - 1, false);
    m_hasNotable = notable.has_value();
    m_verdict->setText(m_trail->verdict());
    m_verdict->setToolTip(plainTip(m_trail->verdict() + u'\n' + m_trail->subject()));
    setLook(m_verdict, "role",
            m_trail->first()                      ? "failed"
            : m_hasNotable || !m_trail->isWhole() ? "warning"
                                                  : "passed");
    if (const QStringList problems = m_trail->problems(); !problems.isEmpty())
        m_notice->showNotice(Tone::Warning,
                             problems.mid(0, mostProblems).join(u'\n')
                                 + (problems.size() > mostProblems
                                        ? u'\n' + Tr::tr("…and %1 more", problems.size() - mostProblems)
                                        : QString()));
    if (m_trail->size() > 0)
        select(m_trail->first().value_or(notable.value_or(0)));
    emit statusChanged();
}

std::optional<std::size_t> OverflowView::notableFrom(std::size_t index, bool isBackward) const
{
    const std::size_t size = m_trail->size();
    for (std::size_t distance = 1; distance <= size; ++distance) {
        if (const std::size_t other = (isBackward ? index + size - distance : index + distance) % size;
            m_trail->roleAt(other) != Role::Good)
            return other;
    }
    return std::nullopt;
}

void OverflowView::select(std::size_t index)
{
    if (std::exchange(m_current, index) == index)
        return;
    m_list->showStep(index);
    m_magnitudes->markStep(index);
    m_detailing.start(
        [trail = m_trail, index](const Cancellation &cancellation) { return trail->details(index, cancellation); },
        [this](StepDetails details) { showDetails(std::move(details)); },
        [this](const QString &message) { showDetails({message}); });
    enableActions();
}

void OverflowView::showDetails(StepDetails details)
{
    const TrailStep step = m_trail->step(m_current.value());
    if (!details.problems.isEmpty())
        details.explanation += u' ' + details.problems.join(u' ');
    m_exponents->showStep(step, std::move(details.histogram));
    m_panel->showDetails(step.name, m_trail->valueColumns(), std::move(details));
    enableActions();
}

void OverflowView::openLine(const SourceLocation &location)
{
    if (QFileInfo(location.file).isFile())
        emit openRequested(location);
    else
        m_notice->showNotice(Tone::Warning, Tr::tr("%1 is not on this machine.", location.file));
}

} // namespace oplab
