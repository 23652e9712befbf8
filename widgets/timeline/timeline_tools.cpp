#include "timeline_tools.h"

#include "common/controls.h"
#include <QAction>
#include <QGuiApplication>
#include <QLineEdit>
#include <QMenu>

namespace oplab {

TimelineTools::TimelineTools(Timeline &timeline, QWidget &scope)
    : m_timeline(timeline), m_search(makeSearchField(Tr::tr("Find a name or a line"))),
      m_count(makeLabel({}, "muted")), m_bar(makeToolBar()),
      m_stepping({makeAction(this, "previousMatch", "up", Tr::tr("Previous Match"), {},
                             [this] { m_timeline.goToNextMatch(true); }),
                  makeAction(this, "nextMatch", "down", Tr::tr("Next Match"), {},
                             [this] { m_timeline.goToNextMatch(false); })}),
      m_zoomToSelection(makeAction(this, "zoomToSelection", "zoom-selection", Tr::tr("Zoom to Selection"),
                                   Qt::Key_F, [this] { m_timeline.zoomToSelection(); })),
      m_undoZoom(makeAction(this, "undoZoom", "undo", Tr::tr("Undo Zoom"), Qt::Key_Backspace,
                            [this] { m_timeline.undoZoom(); }))
{
    const auto zoom = [this](double factor) {
        const TickRange view = m_timeline.view();
        m_timeline.jumpTo(m_timeline.viewport().zoomed(factor, view.start + view.length() / 2));
    };
    const QList<QAction *> zooming = {
        makeAction(this, "zoomIn", "zoom-in", Tr::tr("Zoom In"), Qt::Key_Plus, [zoom] { zoom(0.5); }),
        makeAction(this, "zoomOut", "zoom-out", Tr::tr("Zoom Out"), Qt::Key_Minus, [zoom] { zoom(2); }),
        m_zoomToSelection,
        makeAction(this, "zoomToFit", "fit", Tr::tr("Show All"), Qt::Key_0,
                   [this] {
                       m_timeline.jumpTo({0, m_timeline.viewport().extent()});
                   }),
        m_undoZoom};
    zooming.first()->setShortcuts({Qt::Key_Plus, Qt::Key_Equal});
    scopeShortcuts(&scope, zooming);
    m_bar->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    m_bar->addActions(m_stepping);
    m_bar->addSeparator();
    m_bar->addActions(zooming);
    m_bar->addSeparator();
    addMenu("showMenu", Tr::tr("Options"), &TimelineTools::fillShowMenu);
    addMenu("markerMenu", Tr::tr("Markers"), &TimelineTools::fillMarkerMenu);

    m_search->setObjectName("timelineSearch");
    m_search->setToolTip(Tr::tr(
        "Such as DataCopy or add.cpp:35. Enter or F3 goes to the next match, and with Shift to the previous."));
    m_search->setMinimumWidth(90);
    m_search->setMaximumWidth(190);
    m_count->setObjectName("matchCount");
    connect(m_search, &QLineEdit::textEdited, this, &TimelineTools::search);
    connect(m_search, &QLineEdit::returnPressed, this,
            [this] { m_timeline.goToNextMatch(QGuiApplication::keyboardModifiers().testFlag(Qt::ShiftModifier)); });
    setLayout(makeRow({m_count, m_search, m_bar}, -1));
    for (const auto signal :
         {&Timeline::viewChanged, &Timeline::selected, &Timeline::regionChanged, &Timeline::marksChanged})
        connect(&timeline, signal, this, &TimelineTools::showState);
    connect(&timeline, &Timeline::marksChanged, this, [this] {
        if (m_timeline.highlighted() != m_searched)
            m_search->clear();
    });
    showState();
}

void TimelineTools::startSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

void TimelineTools::search()
{
    m_terms.text = m_search->text().trimmed();
    m_searched = m_terms.text.isEmpty() ? LabelSet() : labelsMatching(m_timeline.trace(), m_terms);
    m_timeline.highlight(m_searched);
}

void TimelineTools::showState()
{
    const std::size_t count = m_timeline.matches().size();
    const std::optional<std::size_t> current = m_timeline.currentMatch();
    m_count->setText(m_timeline.highlighted().empty() ? QString()
                     : m_timeline.isSearching()       ? Tr::tr("Searching…")
                     : current                        ? Tr::tr("%1 of %2", *current + 1, count)
                                                      : Tr::tr("Found: %1", count));
    for (QAction *action : std::as_const(m_stepping))
        action->setEnabled(count > 0);
    m_zoomToSelection->setEnabled(m_timeline.selection() || m_timeline.region());
    m_undoZoom->setEnabled(m_timeline.viewport().canUndo());
}

void TimelineTools::addMenu(const QString &name, const QString &text, void (TimelineTools::*fill)(QMenu &))
{
    QAction *action = m_bar->addAction(text);
    action->setObjectName(name);
    connect(action, &QAction::triggered, this, [this, action, fill] {
        QMenu menu(this);
        (this->*fill)(menu);
        menu.exec(m_bar->mapToGlobal(m_bar->actionGeometry(action).bottomLeft()));
    });
}

void TimelineTools::fillShowMenu(QMenu &menu)
{
    const auto addSwitch = [&](const QString &text, bool isOn, const std::function<void(bool)> &set) {
        QAction *action = menu.addAction(text, this, set);
        action->setCheckable(true);
        action->setChecked(isOn);
    };
    const Timeline::Overlays overlays = m_timeline.overlays();
    addSwitch(Tr::tr("Show &Arrows"), overlays.arrows, [this, overlays](bool isOn) {
        m_timeline.setOverlays({isOn, overlays.criticalPath});
    });
    if (m_timeline.trace().hasPipes) {
        addSwitch(Tr::tr("Show &Flags and Waits"), m_timeline.lanes().showsFlags(), [this](bool isOn) {
            m_timeline.changeLanes([&](LaneLayout &lanes) { lanes.setShowsFlags(isOn); });
        });
        addSwitch(Tr::tr("Show the &Critical Path"), overlays.criticalPath, [this, overlays](bool isOn) {
            m_timeline.setOverlays({overlays.arrows, isOn});
        });
    }
    menu.addSeparator();
    for (const auto &[text, term] : {std::pair(Tr::tr("Find: &Match Case"), &m_terms.matchesCase),
                                     std::pair(Tr::tr("Find: &Whole Words"), &m_terms.matchesWholeWord)}) {
        addSwitch(text, *term, [this, flag = term](bool isOn) {
            *flag = isOn;
            search();
        });
    }
}

void TimelineTools::fillMarkerMenu(QMenu &menu)
{
    const TimeScale &scale = m_timeline.scale();
    const TickRange view = m_timeline.view();
    std::optional<Tick> previous;
    for (const auto &[time, name] : m_timeline.markers()) {
        const QString gap = previous ? "  (+" + scale.number(time - *previous) + u')' : QString();
        menu.addAction(withoutMnemonics(name.simplified()) + u'\t' + scale.text(time) + gap, this,
                       [this, view, start = time - view.length() / 2] {
                           m_timeline.jumpTo({start, start + view.length()});
                       });
        previous = time;
    }
    menu.addSeparator();
    const std::optional<SliceRef> selection = m_timeline.selection();
    menu.addAction(Tr::tr("Add &Marker"), this, [this, view, selection] {
        m_timeline.setMarker(selection ? m_timeline.trace().slice(*selection).start
                                       : view.start + view.length() / 2);
    });
    menu.addAction(Tr::tr("&Remove All"), this,
                   [this] {
                       m_timeline.removeMarkers({0, std::numeric_limits<Tick>::max()});
                   })
        ->setEnabled(previous.has_value());
}

} // namespace oplab
