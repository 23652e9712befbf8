#include "totals_page.h"

#include "common/controls.h"
#include "tensor/number_text.h"
#include <array>

#include <QSplitter>

namespace oplab {

TotalsPage::TotalsPage(Timeline &timeline)
    : TimelinePage(timeline, "totalsPage"), m_caption(makeNote()), m_pipes(new RowTable("pipes", {})),
      m_instructions(new RowTable("totals", Tr::tr("Nothing runs in this range.")))
{
    const QString lane = timeline.trace().hasPipes ? Tr::tr("Pipe") : Tr::tr("Lane");
    m_pipes->setColumns({{lane}, {Tr::tr("Busy"), 9}, {Tr::tr("Waiting"), 10}});
    m_instructions->setColumns({{Tr::tr("Name"), 24},
                                {lane, 10},
                                {Tr::tr("Total"), 12},
                                {Tr::tr("Count"), 9},
                                {Tr::tr("Mean"), 10},
                                {Tr::tr("Longest"), 10},
                                {Tr::tr("Bytes"), 12},
                                {Tr::tr("Line"), 24}});
    m_pipes->allowSorting();
    m_instructions->allowSorting();
    m_instructions->onChosen([this](std::size_t row) {
        const SliceRef longest = m_totals.instructions[row].longestSlice;
        m_timeline.highlightOnly(m_totals.instructions[row].labels);
        m_timeline.goTo(longest);
    });
    setContent({m_caption}, 0, makeSplitter(Qt::Horizontal, m_pipes, m_instructions, {3000, 7000}));
    refreshOn({&Timeline::regionChanged});
}

void TotalsPage::refresh()
{
    Timeline::Region region = m_timeline.region().value_or(Timeline::Region{{0, m_timeline.trace().span}});
    if (region.tracks.empty())
        region.tracks = m_timeline.lanes().shownTracks();
    if (!m_timeline.region() && region.tracks.size() == m_timeline.trace().tracks.size()) {
        m_counting.cancel();
        return showTotals(m_timeline.analysis().totals);
    }
    m_counting.start(
        [data = m_timeline.data(), region](const Cancellation &cancellation) {
            return RangeTotals::of(data->profile.trace, region.range, region.tracks, cancellation);
        },
        [this](RangeTotals totals) { showTotals(std::move(totals)); },
        [this](const QString &message) { m_caption->setText(message); });
}

void TotalsPage::showTotals(RangeTotals totals)
{
    m_pipes->setRows(0, {});
    m_instructions->setRows(0, {});
    m_totals = std::move(totals);
    const TimeScale &scale = m_timeline.scale();
    QString caption = m_timeline.region() ? Tr::tr("From %1 to %2.", scale.number(m_totals.range.start),
                                                   scale.text(m_totals.range.end))
                                          : Tr::tr("The whole trace, %1.", scale.text(m_totals.range.length()));
    if (!m_timeline.lanes().filter().trimmed().isEmpty())
        caption += u' ' + Tr::tr("Only the lanes that pass the filter count.");
    QStringList shares;
    for (std::size_t count = 0; count < m_totals.parallelism.size(); ++count) {
        if (m_totals.parallelism[count] > 0)
            shares << Tr::tr("%1 for %2", count, shareText(m_totals.parallelism[count]));
    }
    if (!shares.isEmpty())
        caption += u' '
                   + Tr::tr("Pipes busy at once: %1 on average (%2).",
                            QString::number(m_totals.meanParallelism(), 'f', 2), shares.join(", "));
    m_caption->setText(caption);
    m_pipes->setRows(m_totals.pipes.size(),
                     [this](std::size_t row, int column) { return pipeEntry(m_totals.pipes[row], column); });
    m_instructions->setRows(m_totals.instructions.size(), [this](std::size_t row, int column) {
        return instructionEntry(m_totals.instructions[row], column);
    });
}

RowTable::Entry TotalsPage::pipeEntry(const RangeTotals::OfPipe &pipe, int column) const
{
    return column == 0 ? RowTable::Entry{pipe.name} : shareEntry(column == 1 ? pipe.busy : pipe.waiting);
}

RowTable::Entry TotalsPage::instructionEntry(const RangeTotals::OfInstruction &instruction, int column) const
{
    const Label &label = m_timeline.trace().labels[instruction.labels.front()];
    return std::array<RowTable::Entry, 8>{
        {{.text = label.title(), .tone = label.kind == SliceKind::Work ? Tone::Text : Tone::Muted},
         {instruction.pipe},
         timeEntry(instruction.total, m_totals.instructions.front().total),
         countEntry(instruction.count),
         timeEntry(instruction.total / static_cast<Tick>(instruction.count)),
         timeEntry(instruction.longest),
         countEntry(instruction.bytes),
         {shortLocation(label.location())}}}
        .at(column);
}

} // namespace oplab
