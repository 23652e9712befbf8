#include "comparison_page.h"

#include "common/controls.h"
#include <QScopedValueRollback>
#include <array>

namespace oplab {
namespace {

Tick converted(Tick ticks, const Timeline &from, const Timeline &to)
{
    return std::llround(static_cast<long double>(ticks) * to.scale().ticksPerShownUnit()
                        / from.scale().ticksPerShownUnit());
}

} // namespace

ComparisonPage::ComparisonPage(Timeline &timeline, const Timeline &baseline)
    : TimelinePage(timeline, "comparisonPage"), m_baseline(baseline), m_headline(makeNote({}, "heading")),
      m_warnings(makeNote()), m_table(new RowTable("comparison", Tr::tr("The two have no figure in common.")))
{
    const QStringList titles = ProfileComparison::columns();
    m_table->setColumns({{titles[0]}, {titles[1], 8}, {titles[2], 13}, {titles[3], 13}, {titles[4], 11}});
    m_table->allowSorting();
    m_warnings->setObjectName("setupWarning");
    setContent({widgetWith(makeColumn({m_headline, m_warnings}, -1))}, 0, m_table);
}

void ComparisonPage::refresh()
{
    m_table->setRows(0, {});
    m_comparison = ProfileComparison::of(m_baseline.profile(), m_baseline.analysis().totals, m_timeline.profile(),
                                         m_timeline.analysis().totals);
    m_headline->setText(m_comparison.headline);
    showNote(m_warnings,
             m_comparison.warnings.isEmpty() ? QString()
                                             : Tr::tr("Not like for like. %1", m_comparison.warnings.join(u' ')),
             "warning");
    m_table->setRows(m_comparison.lines.size(), [this](std::size_t row, int column) -> RowTable::Entry {
        const ProfileComparison::Line &line = m_comparison.lines[row];
        const double before = line.baseline.value_or(0);
        const double now = line.current.value_or(0);
        return {
            line.cells()[column],
            std::array<std::optional<double>, 5>{{{}, {}, before, now, before != 0 ? now / before : 0}}.at(column)};
    });
}

void keepInStep(Timeline &timeline, Timeline &baseline)
{
    const auto isFollowing = std::make_shared<bool>(false);
    const auto follow = [isFollowing](const Timeline &leader, Timeline &follower) {
        if (*isFollowing || leader.scale().showsCycles() != follower.scale().showsCycles())
            return;
        const QScopedValueRollback following(*isFollowing, true);
        follower.glideTo(
            {converted(leader.view().start, leader, follower), converted(leader.view().end, leader, follower)});
    };
    const auto matchUnits = [&timeline, &baseline, follow, isFollowing] {
        TimeScale scale = baseline.scale();
        scale.show(timeline.scale().showsCycles());
        baseline.setScale(scale);
        if (scale.showsCycles() == timeline.scale().showsCycles()) {
            const QScopedValueRollback following(*isFollowing, true);
            timeline.extendTo(converted(baseline.trace().span, baseline, timeline));
            baseline.extendTo(converted(timeline.trace().span, timeline, baseline));
        }
        follow(timeline, baseline);
    };
    QObject::connect(&timeline, &Timeline::scaleChanged, &baseline, matchUnits);
    QObject::connect(&timeline, &Timeline::viewChanged, &baseline,
                     [&timeline, &baseline, follow] { follow(timeline, baseline); });
    QObject::connect(&baseline, &Timeline::viewChanged, &timeline,
                     [&timeline, &baseline, follow] { follow(baseline, timeline); });
    QObject::connect(&timeline, &Timeline::lanesChanged, &baseline, [&timeline, &baseline] {
        baseline.changeLanes([&](LaneLayout &lanes) {
            lanes.setFilter(timeline.lanes().filter());
            lanes.setShowsFlags(timeline.lanes().showsFlags());
        });
    });
    matchUnits();
    timeline.jumpTo({0, timeline.viewport().extent()});
}

} // namespace oplab
