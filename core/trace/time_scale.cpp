#include "time_scale.h"

#include <QLocale>
#include <QRegularExpression>
#include <QRegularExpressionMatch>

#include <algorithm>
#include <cmath>
#include <map>

namespace oplab {

TimeScale::TimeScale(const Trace &trace)
    : m_ticksPerUnit(trace.ticksPerUnit), m_countsCycles(trace.countsCycles), m_showsCycles(trace.countsCycles),
      m_clockMhz(trace.clockMhz)
{
    show(trace.hasPipes);
}

double TimeScale::ticksPer(bool cycle) const
{
    const auto own = static_cast<double>(m_ticksPerUnit);
    return cycle == m_countsCycles ? own : cycle ? own / m_clockMhz : own * m_clockMhz;
}

double TimeScale::ticksPerShownUnit() const
{
    return ticksPer(m_showsCycles);
}

QString TimeScale::unitName() const
{
    return m_showsCycles ? Tr::tr("cycles") : Tr::tr("µs");
}

QString TimeScale::number(Tick ticks) const
{
    // A long double holds every tick exactly.
    const long double shown = static_cast<long double>(std::abs(ticks)) / ticksPerShownUnit();
    const long long rounded = std::llround(m_showsCycles ? shown : shown * 1000);
    const QString whole = (ticks < 0 && rounded > 0 ? "-" : "")
                          + QLocale(QLocale::English).toString(m_showsCycles ? rounded : rounded / 1000);
    return m_showsCycles ? whole : whole + u'.' + toText(rounded % 1000).rightJustified(3, u'0');
}

std::optional<Tick> TimeScale::parse(const QString &text) const
{
    static const QRegularExpression form(
        R"(^\s*(\d{1,3}(?:,\d{3})+(?:\.\d*)?|\d*\.?\d+(?:e[-+]?\d+)?|\d+\.)\s*(\D*?)\s*$)");
    static const std::map<QString, double> microseconds = {{"ns", 1e-3}, {"us", 1},   {"µs", 1},
                                                           {"μs", 1},    {"ms", 1e3}, {"s", 1e6}};
    const QRegularExpressionMatch match = form.match(text.toLower());
    const QString unit = match.captured(2);
    const bool isTime = microseconds.contains(unit);
    const bool isCycles = unit.isEmpty() ? m_showsCycles : !isTime;
    if (!match.hasMatch() || !canShow(isCycles)
        || !(unit.isEmpty() || isTime || QString("cycles").startsWith(unit) || unit == Tr::tr("cycles")))
        return std::nullopt;
    const double ticks =
        match.captured(1).remove(u',').toDouble() * (isTime ? microseconds.at(unit) : 1) * ticksPer(isCycles);
    return std::llround(std::min(ticks, 4e18));
}

} // namespace oplab
