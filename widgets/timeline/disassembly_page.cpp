#include "disassembly_page.h"

#include "common/controls.h"

namespace oplab {

DisassemblyPage::Listing DisassemblyPage::Listing::of(const Profile &profile, const Cancellation &cancellation)
{
    const Trace &trace = profile.trace;
    Listing listing{Disassembly::of(profile, cancellation)};
    trace.forEachRow(trace.allTracks(), [&](SliceRef ref, const Row &row) {
        cancellation.throwIfRequested();
        for (; ref.index < row.slices().size(); ++ref.index) {
            const Slice &slice = row.slices()[ref.index];
            if (slice.address == 0)
                continue;
            AtAddress &cost = listing.costs[slice.address];
            if (cost.count++ == 0 || slice.duration() > trace.slice(cost.longest).duration())
                cost.longest = ref;
            listing.most = std::max(listing.most, cost.total += slice.duration());
        }
    });
    return listing;
}

DisassemblyPage::DisassemblyPage(Timeline &timeline)
    : TimelinePage(timeline, "disassemblyPage"), m_caption(makeNote()), m_table(new RowTable("disassembly", {}))
{
    m_table->setFont(codeFont());
    m_table->setColumns(
        {{Tr::tr("Total"), 12}, {Tr::tr("Count"), 8}, {Tr::tr("Address"), 10}, {Tr::tr("Instruction")}});
    m_table->onChosen([this](std::size_t line) {
        if (const AtAddress *cost = costOf(line))
            m_timeline.goTo(cost->longest);
    });
    setContent({m_caption}, 0, m_table);
    refreshOn({&Timeline::selected});
}

void DisassemblyPage::refresh()
{
    if (!m_listing.code.lines.empty()) {
        std::optional<SliceRef> selection = m_timeline.selection();
        for (const auto &[address, cost] : m_listing.costs) {
            if (!selection && cost.total == m_listing.most)
                selection = cost.longest;
        }
        m_table->showRow(selection ? m_listing.code.lineOf(m_timeline.trace().slice(*selection)) : std::nullopt);
        m_table->viewport()->update();
    } else if (m_caption->text().isEmpty()) {
        m_caption->setText(Tr::tr("Disassembling…"));
        m_reading.start([data = m_timeline.data()](
                            const Cancellation &cancellation) { return Listing::of(data->profile, cancellation); },
                        [this](Listing listing) {
                            m_listing = std::move(listing);
                            m_caption->setText(m_listing.code.remark);
                            m_table->setRows(m_listing.code.lines.size(), [this](std::size_t line, int column) {
                                return entryOf(line, column);
                            });
                            invalidate();
                        },
                        [this](const QString &message) { m_caption->setText(message); });
    }
}

const DisassemblyPage::AtAddress *DisassemblyPage::costOf(std::size_t line) const
{
    const auto cost = m_listing.costs.find(m_listing.code.sliceAddressOf(line));
    return cost != m_listing.costs.end() ? &cost->second : nullptr;
}

RowTable::Entry DisassemblyPage::entryOf(std::size_t line, int column) const
{
    const Disassembly::Line &code = m_listing.code.lines[line];
    const AtAddress *cost = costOf(line);
    if (column == 3)
        return {.text = code.text, .tone = code.address == 0 ? Tone::Accent : Tone::Text};
    if (column == 2)
        return {.text = code.address == 0 ? QString() : QString::number(code.address, 16), .tone = Tone::Muted};
    return !cost ? countEntry(0) : column == 0 ? timeEntry(cost->total, m_listing.most) : countEntry(cost->count);
}

} // namespace oplab
