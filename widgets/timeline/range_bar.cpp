#include "range_bar.h"

#include "common/controls.h"
#include "common/icons.h"
#include "common/theme.h"
#include "overview_strip.h"
#include "timeline_canvas.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QInputDialog>
#include <QLineEdit>

namespace oplab {

RangeBar::RangeBar(Timeline &timeline)
    : m_timeline(timeline), m_start(makeTimeField("viewStart", Tr::tr("Start"), &TickRange::start)),
      m_end(makeTimeField("viewEnd", Tr::tr("End"), &TickRange::end)), m_unit(makeComboBox("timeUnit", 4))
{
    auto *filter = new QLineEdit;
    filter->setObjectName("laneFilter");
    filter->setPlaceholderText(Tr::tr("Filter lanes"));
    filter->setAccessibleName(filter->placeholderText());
    filter->setToolTip(Tr::tr("Such as: core0 mte, vector"));
    filter->addAction(iconNamed("filter", Tone::Muted), QLineEdit::LeadingPosition);
    filter->setFixedWidth(TimelineCanvas::namesWidth - 10);
    connect(filter, &QLineEdit::textEdited, this, [this](const QString &text) {
        m_timeline.changeLanes([&](LaneLayout &lanes) { lanes.setFilter(text); });
    });
    connect(&timeline, &Timeline::lanesChanged, filter, [this, filter] {
        if (filter->text() != m_timeline.lanes().filter())
            filter->setText(m_timeline.lanes().filter());
    });

    m_unit->setAccessibleName(Tr::tr("Unit"));
    m_unit->addItem(Tr::tr("cycles"), true);
    m_unit->addItem(Tr::tr("µs"), false);
    connect(m_unit, &QComboBox::activated, this, [this] { chooseUnit(m_unit->currentData().toBool()); });

    QBoxLayout *row = makeRow({filter, m_start, new OverviewStrip(timeline), m_end, m_unit}, 2);
    row->setContentsMargins(4, 3, 4, 3);
    setLayout(makeColumn({widgetWith(row, "viewBar")}));
    connect(&timeline, &Timeline::viewChanged, this, &RangeBar::showView);
    connect(&timeline, &Timeline::scaleChanged, this, &RangeBar::showView);
    showView();
}

QLineEdit *RangeBar::makeTimeField(const QString &name, const QString &title, Tick TickRange::*edge)
{
    auto *field = new QLineEdit;
    field->setObjectName(name);
    field->setAccessibleName(title);
    field->setPlaceholderText(title);
    field->setToolTip(
        Tr::tr("%1 of what is in sight. Type a number, with a unit if you like: 1200, 3.5 us, 2 ms", title));
    field->setAlignment(Qt::AlignRight);
    field->setFixedWidth(
        fontMetrics().horizontalAdvance(m_timeline.scale().number(m_timeline.viewport().extent()) + "000") + 20);
    connect(field, &QLineEdit::editingFinished, this, [this, field, edge] {
        if (!field->isModified())
            return;
        const TickRange whole{0, m_timeline.viewport().extent()};
        const std::optional<Tick> time =
            field->text().trimmed().isEmpty() ? whole.*edge : m_timeline.scale().parse(field->text());
        setLook(field, "isInvalid", !time);
        if (!time)
            return;
        TickRange range = m_timeline.view();
        const Tick length = range.length();
        range.*edge = std::min(*time, whole.end);
        // An edge that passes the other takes the view along.
        if (range.length() <= 0)
            range = edge == &TickRange::start ? TickRange{range.start, std::min(range.start + length, whole.end)}
                                              : TickRange{std::max<Tick>(range.end - length, 0), range.end};
        m_timeline.jumpTo(range);
    });
    return field;
}

void RangeBar::showView()
{
    for (const auto &[field, time] :
         {std::pair(m_start, m_timeline.view().start), std::pair(m_end, m_timeline.view().end)}) {
        field->setText(m_timeline.scale().number(time));
        if (field->property("isInvalid").toBool())
            setLook(field, "isInvalid", false);
    }
    m_unit->setCurrentIndex(m_unit->findData(m_timeline.scale().showsCycles()));
}

void RangeBar::chooseUnit(bool cycles)
{
    TimeScale scale = m_timeline.scale();
    if (!scale.canShow(cycles)) {
        bool isGiven = false;
        const double megahertz = QInputDialog::getDouble(
            this, Tr::tr("Clock"), Tr::tr("The trace does not give its clock. In MHz, it is:"), 1800, 1, 100'000, 1,
            &isGiven);
        scale.setClock(isGiven ? megahertz : 0);
    }
    scale.show(cycles);
    m_timeline.setScale(scale);
}

} // namespace oplab
