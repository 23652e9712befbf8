#include "trail.h"

#include <QLocale>

namespace oplab {

QString keyOf(Role role)
{
    constexpr std::array keys = {"good",    "origin",   "entry",    "propagation", "contains",
                                 "absorbs", "harmless", "at-limit", "underflow"};
    return keys[static_cast<std::size_t>(role)];
}

QString titleOf(Role role)
{
    switch (role) {
    case Role::Origin: return Tr::tr("Origin");
    case Role::Entry: return Tr::tr("Enters here");
    case Role::PassesOn: return Tr::tr("Passes on");
    case Role::Contains: return Tr::tr("Holds origin");
    case Role::Absorbs: return Tr::tr("Absorbs");
    case Role::Harmless: return Tr::tr("Harmless");
    case Role::AtLimit: return Tr::tr("At the limit");
    case Role::Underflow: return Tr::tr("Underflow");
    default: return {};
    }
}

QString magnitudeText(double value)
{
    return QLocale::c().toString(value, 'g', 5).remove(u',');
}

QString headroomText(const TrailStep &step)
{
    const std::optional<FloatLimits> limits = FloatLimits::of(step.type);
    if (step.exceedsLimit)
        return Tr::tr("none");
    if (!limits || !step.largest || *step.largest == 0)
        return {};
    return Tr::tr("%1 bits", QString::number(std::max(limits->headroomBits(*step.largest), 0.0), 'f', 1));
}

} // namespace oplab
