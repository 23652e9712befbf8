#include "slice_details.h"

#include "common/controls.h"
#include "trace/json_stream.h"
#include "trace/related_slices.h"
#include <QBoxLayout>
#include <QLocale>

namespace oplab {
namespace {

struct Fact
{
    QString name;
    QString value;
    std::optional<SliceRef> slice;
    SourceLocation location;
};

QString titleOf(const Trace &trace, SliceRef ref)
{
    const Track &track = trace.tracks[ref.track];
    return Tr::tr("%1 on %2", trace.label(ref).title(), trace.groups[track.group].name + u' ' + track.name);
}

std::vector<Fact> mainFactsOf(const Timeline &timeline, SliceRef ref)
{
    const Trace &trace = timeline.trace();
    const Slice &slice = trace.slice(ref);
    const Label &label = trace.label(ref);
    TimeScale other = timeline.scale();
    other.show(!other.showsCycles());
    QString duration = timeline.scale().text(slice.duration());
    if (other.showsCycles() != timeline.scale().showsCycles())
        duration += " (" + other.text(slice.duration()) + u')';

    std::vector<Fact> facts = {
        {Tr::tr("Duration"), trace.isModelled() ? Tr::tr("%1, modelled", duration) : duration},
        {Tr::tr("Start"), timeline.scale().text(slice.start)}};
    if (slice.bytes > 0)
        facts.push_back({Tr::tr("Bytes"), QLocale(QLocale::English).toString(slice.bytes)});
    if (!label.stack.empty())
        facts.push_back({Tr::tr("Line"), shortLocation(label.location()), {}, label.location()});
    for (const RelatedSlice &related : slicesRelatedTo(trace, ref))
        facts.push_back({related.relation, describeSlice(trace, related.slice), related.slice});
    return facts;
}

} // namespace

QString sliceSummary(const Timeline &timeline, SliceRef slice)
{
    QStringList lines = {titleOf(timeline.trace(), slice)};
    for (const Fact &fact : mainFactsOf(timeline, slice))
        lines << Tr::tr("%1: %2", fact.name, fact.value);
    return lines.join(u'\n');
}

SliceDetails::SliceDetails(Timeline &timeline)
    : m_timeline(timeline), m_title(makeNote()), m_explanation(makeNote()), m_table(new RowTable("sliceFacts", {}))
{
    setObjectName("sliceDetails");
    m_table->setHeaderHidden(true);
    m_table->setColumns({{{}, 14}, {}});
    QBoxLayout *notes = makeBox(QBoxLayout::TopToBottom, {m_title, m_explanation}, -1, 4);
    notes->setContentsMargins(8, 6, 8, 4);
    setLayout(makeColumn({widgetWith(notes), m_table}, 1));
    connect(&timeline, &Timeline::selected, this, &SliceDetails::showSelection);
    connect(&timeline, &Timeline::scaleChanged, this, &SliceDetails::showSelection);
    showSelection();
}

void SliceDetails::showSelection()
{
    const Trace &trace = m_timeline.trace();
    const std::optional<SliceRef> ref = m_timeline.selection();
    showNote(m_title, ref ? titleOf(trace, *ref).left(300) : Tr::tr("Click a slice to see what it is."),
             ref ? "" : "muted");
    showNote(m_explanation,
             ref ? explainSync(trace, *ref, m_timeline.scale())
                 : Tr::tr("The wheel, W and S zoom. Dragging, A and D pan. Shift with a drag selects a range. "
                          "Right-click a slice for its code."),
             ref ? "accent" : "muted");
    std::vector<Fact> facts;
    if (ref) {
        facts = mainFactsOf(m_timeline, *ref);
        const Label &label = trace.label(*ref);
        for (const SourceLocation &frame : label.stack) {
            if (frame.file != label.location().file || frame.line != label.location().line)
                facts.push_back({Tr::tr("Call stack"), shortLocation(frame), {}, frame});
        }
        const Json event = eventOf(trace, *ref);
        const Json &arguments = memberOf(event, "args");
        for (auto entry = arguments.begin(); arguments.is_object() && entry != arguments.end(); ++entry) {
            if (entry.key() != "code" && entry.key() != "bytes" && *entry != "")
                facts.push_back({QString::fromStdString(entry.key()), entry->is_string()
                                                                          ? entry->get<QString>()
                                                                          : QString::fromStdString(entry->dump())});
        }
    }
    m_table->setRows(facts.size(), [facts](std::size_t row, int column) -> RowTable::Entry {
        const Fact &fact = facts[row];
        if (column == 0)
            return {.text = fact.name, .tone = Tone::Muted};
        return {.text = fact.value, .tone = fact.slice || fact.location.line > 0 ? Tone::Accent : Tone::Text};
    });
    m_table->onClicked([this, facts](std::size_t row) {
        if (const Fact &fact = facts[row]; fact.slice)
            m_timeline.goTo(*fact.slice);
        else if (fact.location.line > 0)
            emit sourceRequested(fact.location);
    });
}

} // namespace oplab
