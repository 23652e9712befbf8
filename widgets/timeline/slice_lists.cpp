#include "slice_lists.h"

#include "common/controls.h"
#include "tensor/number_text.h"
#include <array>

namespace oplab {

InstructionsPage::InstructionsPage(Timeline &timeline)
    : TimelinePage(timeline, "instructionsPage"), m_caption(makeElidingLabel()),
      m_table(new RowTable("instructions", Tr::tr("There are no slices.")))
{
    m_table->setColumns({{Tr::tr("Start"), 13},
                         {Tr::tr("Duration"), 11},
                         {timeline.trace().hasPipes ? Tr::tr("Pipe") : Tr::tr("Lane"), 12},
                         {Tr::tr("Name")},
                         {Tr::tr("Bytes"), 10},
                         {Tr::tr("Line"), 22}});
    m_table->onChosen([this](std::size_t row) { m_timeline.goTo(m_slices[row]); });
    setContent({m_caption}, 0, m_table);
    refreshOn({&Timeline::selected});
    connect(&timeline, &Timeline::scaleChanged, m_table->viewport(), qOverload<>(&QWidget::update));
}

void InstructionsPage::refresh()
{
    // On either side of the selection. Choosing a row at an end of the list moves the list on.
    constexpr std::size_t reach = 5000;
    const Trace &trace = m_timeline.trace();
    const std::optional<SliceRef> selection = m_timeline.selection();
    const auto rowOfSelection = [&] {
        return static_cast<std::size_t>(std::ranges::find(m_slices, selection) - m_slices.begin());
    };
    if (const std::size_t row = rowOfSelection();
        !trace.tracks.empty() && (m_slices.empty() || (selection && (row == 0 || row + 1 >= m_slices.size())))) {
        const Group &group = trace.groups[trace.tracks[selection.value_or(SliceRef()).track].group];
        m_table->setRows(0, {});
        m_slices = slicesAround(trace, group, selection ? trace.slice(*selection).start : 0, reach);
        m_caption->setText(m_slices.size() < reach
                               ? Tr::tr("All the slices of %1", group.name)
                               : Tr::tr("%1 slices of %2, around the selection", m_slices.size(), group.name));
        m_table->setRows(m_slices.size(), [this, &trace](std::size_t shown, int column) {
            const SliceRef ref = m_slices[shown];
            const Slice &slice = trace.slice(ref);
            const Label &label = trace.label(ref);
            return std::array<RowTable::Entry, 6>{
                {timeEntry(slice.start),
                 timeEntry(slice.duration()),
                 {trace.tracks[ref.track].name},
                 {.text = label.title(), .tone = label.kind == SliceKind::Work ? Tone::Text : Tone::Muted},
                 countEntry(slice.bytes),
                 {shortLocation(label.location())}}}
                .at(column);
        });
    }
    m_table->showRow(rowOfSelection() < m_slices.size() ? std::optional(rowOfSelection()) : std::nullopt);
}

CriticalPathPage::CriticalPathPage(Timeline &timeline)
    : TimelinePage(timeline, "criticalPathPage"), m_caption(makeNote()), m_table(new RowTable("criticalPath", {}))
{
    const std::vector<PathStep> &path = timeline.analysis().criticalPath;
    const Trace &trace = timeline.trace();
    Tick longest = 0;
    for (const PathStep &step : path)
        longest = std::max(longest, step.part.length());
    m_table->setColumns({{Tr::tr("Start"), 13},
                         {Tr::tr("On the Path"), 13},
                         {Tr::tr("Lane"), 24},
                         {Tr::tr("Name")},
                         {Tr::tr("Line"), 22}});
    m_table->setRows(path.size(), [this, &path, &trace, longest](std::size_t row, int column) {
        const PathStep &step = path[row];
        const Label &label = trace.label(step.slice);
        return std::array<RowTable::Entry, 5>{
            {timeEntry(step.part.start),
             timeEntry(step.part.length(), longest),
             {m_timeline.lanes().fullNameOf({LaneLayout::Lane::OfTrack, step.slice.track})},
             {.text = label.title(), .tone = label.kind == SliceKind::Work ? Tone::Text : Tone::Muted},
             {shortLocation(label.location())}}}
            .at(column);
    });
    m_table->onChosen([this, &path](std::size_t row) { m_timeline.goTo(path[row].slice); });
    setContent({m_caption}, 0, m_table);
}

void CriticalPathPage::refresh()
{
    m_caption->setText(
        m_timeline.analysis().bottleneck.pathShares + u' '
        + (m_timeline.trace().isModelled()
               ? Tr::tr("Only shortening these ends the run sooner.")
               : Tr::tr("The path is inferred from flags, and from what ends as something else starts.")));
    m_table->viewport()->update();
}

} // namespace oplab
