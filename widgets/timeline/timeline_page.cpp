#include "timeline_page.h"

#include "common/controls.h"
#include "tensor/number_text.h"
#include <QBoxLayout>
#include <QLocale>
#include <QShowEvent>

namespace oplab {

TimelinePage::TimelinePage(Timeline &timeline, const QString &name) : m_timeline(timeline)
{
    setObjectName(name);
    refreshOn({&Timeline::scaleChanged});
}

void TimelinePage::refreshOn(std::initializer_list<void (Timeline::*)()> changes)
{
    for (const auto change : changes)
        connect(&m_timeline, change, this, &TimelinePage::invalidate);
}

void TimelinePage::invalidate()
{
    m_isStale = !isVisible();
    if (!m_isStale)
        refresh();
}

void TimelinePage::showEvent(QShowEvent *)
{
    if (std::exchange(m_isStale, false))
        refresh();
}

void TimelinePage::setContent(const QList<QWidget *> &bar, int stretching, QWidget *body)
{
    QBoxLayout *row = makeRow(bar, stretching);
    row->setContentsMargins(8, 3, 4, 3);
    setLayout(makeColumn({widgetWith(row), body}, 1));
}

RowTable::Entry TimelinePage::timeEntry(Tick ticks, Tick whole) const
{
    const auto number = static_cast<double>(ticks);
    return {m_timeline.scale().number(ticks), number, whole > 0 ? number / static_cast<double>(whole) : 0};
}

RowTable::Entry TimelinePage::shareEntry(double share)
{
    return {shareText(share), share, share};
}

RowTable::Entry TimelinePage::countEntry(std::uint64_t count)
{
    return {count > 0 ? QLocale(QLocale::English).toString(qulonglong{count}) : QString(),
            static_cast<double>(count)};
}

} // namespace oplab
