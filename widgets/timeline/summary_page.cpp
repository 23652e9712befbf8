#include "summary_page.h"

#include "common/controls.h"
#include <QBoxLayout>
#include <QLabel>
#include <QScrollArea>

namespace oplab {

QWidget *makeSummaryPage(const Timeline &timeline)
{
    const Bottleneck &bottleneck = timeline.analysis().bottleneck;
    const auto listed = [](const QStringList &lines) {
        return lines.isEmpty() ? QString() : "•  " + lines.join("\n•  ");
    };
    QStringList setup;
    for (const auto &[label, value] : timeline.profile().setup())
        setup << Tr::tr("%1: %2", label, value);
    if (timeline.profile().hasTimeline())
        setup << Tr::tr("Slices: %1; lanes: %2; span: %3", timeline.trace().sliceCount, timeline.trace().laneCount,
                        TimeScale(timeline.trace()).text(timeline.trace().span));

    QLabel *verdict = makeNote(bottleneck.verdict, "heading");
    verdict->setObjectName("bottleneck");
    QList<QWidget *> notes = {verdict};
    for (const auto &[text, role] :
         {std::pair(listed(bottleneck.evidence), ""), std::pair(listed(timeline.profile().problems), "warning"),
          std::pair(setup.join(u'\n'), "muted")}) {
        if (!text.isEmpty())
            notes << makeNote(text, role);
    }
    QBoxLayout *column = makeBox(QBoxLayout::TopToBottom, notes, static_cast<int>(notes.size()), 8);
    column->setContentsMargins(10, 8, 10, 8);
    auto *area = new QScrollArea;
    area->setObjectName("summaryPage");
    area->setFrameShape(QFrame::NoFrame);
    area->setWidgetResizable(true);
    area->setWidget(widgetWith(column, "page"));
    return area;
}

} // namespace oplab
