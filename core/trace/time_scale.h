#pragma once

#include "trace.h"

namespace oplab {

/// Such as "12.5%".
inline QString shareText(double share)
{
    return QString::number(100 * share, 'f', 1) + u'%';
}

/// Words a trace's times as cycles or as time, and reads them back.
class TimeScale
{
public:
    TimeScale() = default;
    /// In cycles if the trace is a simulator's and they can be had.
    explicit TimeScale(const Trace &trace);

    bool showsCycles() const { return m_showsCycles; }
    /// 0 if it is not known. Without it, only the file's own unit can be shown.
    double clockMhz() const { return m_clockMhz; }
    void setClock(double megahertz) { m_clockMhz = megahertz; }
    bool canShow(bool cycles) const { return cycles == m_countsCycles || m_clockMhz > 0; }
    void show(bool cycles) { m_showsCycles = canShow(cycles) ? cycles : m_showsCycles; }

    /// In the unit shown: a cycle or a microsecond.
    double ticksPerShownUnit() const;
    QString unitName() const;
    /// With no unit: whole cycles, or microseconds to the nanosecond.
    QString number(Tick ticks) const;
    QString text(Tick ticks) const { return number(ticks) + u' ' + unitName(); }
    /// A number, in the unit shown unless one follows it. Nothing if the text is not of that form.
    std::optional<Tick> parse(const QString &text) const;

private:
    double ticksPer(bool cycle) const;

    Tick m_ticksPerUnit = 1'000'000;
    bool m_countsCycles = false;
    bool m_showsCycles = false;
    double m_clockMhz = 0;
};

} // namespace oplab
