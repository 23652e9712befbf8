#include "step_list.h"

#include "common/controls.h"
#include "role_style.h"

#include <numeric>

namespace oplab {
namespace {

enum Column : std::uint8_t { Number, Name, RoleTitle, Place, Type, Largest, Headroom };

} // namespace

StepList::StepList()
    : m_search(makeSearchField(Tr::tr("Filter by name, role or place"))),
      m_table(new RowTable("overflowSteps", Tr::tr("No step is listed.")))
{
    m_search->setObjectName("stepFilter");
    QBoxLayout *row = makeRow({m_search});
    row->setContentsMargins(6, 4, 6, 4);
    setLayout(makeBox(QBoxLayout::TopToBottom, {widgetWith(row), m_table}, 1, 0));
    setFocusProxy(m_table);
    m_table->onChosen([this](std::size_t chosen) { emit stepChosen(m_indexes[chosen]); });
    connect(m_table, &QTreeView::doubleClicked, this, &StepList::stepActivated);
    connect(m_search, &QLineEdit::textChanged, this, &StepList::filter);
}

void StepList::showTrail(std::shared_ptr<const OverflowTrail> trail)
{
    m_trail = std::move(trail);
    const QString place = m_trail->size() > 0 ? m_trail->step(m_trail->size() - 1).place : QString();
    m_table->setColumns({{"#", static_cast<int>(toText(m_trail->size()).size()) + 3},
                         {Tr::tr("Name")},
                         {Tr::tr("Role"), 12},
                         {Tr::tr("Place"), std::min(static_cast<int>(place.size()) + 3, 30)},
                         {Tr::tr("Type"), 9},
                         {Tr::tr("Largest"), 12},
                         {Tr::tr("Headroom"), 12}});
    m_table->setColumnHidden(Place, place.isEmpty());
    fitToWidth();
    filter();
}

void StepList::resizeEvent(QResizeEvent *event)
{
    QWidget::resizeEvent(event);
    fitToWidth();
}

void StepList::fitToWidth()
{
    constexpr int roomyCharacters = 90;
    for (const Column column : {Type, Largest})
        m_table->setColumnHidden(column, width() < roomyCharacters * fontMetrics().horizontalAdvance(u'x'));
}

void StepList::filter()
{
    const QString text = m_search->text().trimmed();
    if (!m_trail)
        return;
    if (text.isEmpty()) {
        m_filtering.cancel();
        std::vector<std::size_t> all(m_trail->size());
        std::iota(all.begin(), all.end(), 0);
        return showRows(std::move(all));
    }
    m_filtering.start(
        [trail = m_trail, text](const Cancellation &cancellation) {
            std::vector<std::size_t> matches;
            for (std::size_t index = 0; index < trail->size(); ++index) {
                cancellation.throwIfRequested();
                const TrailStep step = trail->step(index);
                if (QStringList{step.name, titleOf(step.role), step.place}.join(u'\n').contains(
                        text, Qt::CaseInsensitive))
                    matches.push_back(index);
            }
            return matches;
        },
        [this](std::vector<std::size_t> matches) { showRows(std::move(matches)); },
        [this](const QString &) { showRows({}); });
}

void StepList::showRows(std::vector<std::size_t> indexes)
{
    m_indexes = std::move(indexes);
    m_table->setRows(m_indexes.size(),
                     [this](std::size_t row, int column) { return entryOf(m_indexes[row], column); });
    showStep(m_current);
}

void StepList::showStep(std::size_t index)
{
    m_current = index;
    const auto found = std::ranges::lower_bound(m_indexes, index);
    m_table->showRow(found != m_indexes.end() && *found == index ? std::optional(found - m_indexes.begin())
                                                                 : std::nullopt);
}

void StepList::startSearch()
{
    m_search->setFocus();
    m_search->selectAll();
}

RowTable::Entry StepList::entryOf(std::size_t index, int column) const
{
    const TrailStep step = m_trail->step(index);
    const Tone tone = toneOf(step.role);
    switch (column) {
    case Number: return {toText(index + 1), 0, 0, Tone::Muted};
    case Name: return {step.name, {}, 0, tone == Tone::Failed ? tone : Tone::Text};
    case RoleTitle: return {titleOf(step.role), {}, 0, tone};
    case Place: return {step.place};
    case Type: return {step.type ? QString(infoOf(*step.type).name) : QString()};
    case Largest: return {step.largest ? magnitudeText(*step.largest) : QString(), 0};
    default: return {headroomText(step), 0, 0, step.exceedsLimit ? tone : Tone::Text};
    }
}

} // namespace oplab
