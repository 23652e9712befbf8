#pragma once

#include "common/theme.h"
#include "overflow/trail.h"

namespace oplab {

inline Tone toneOf(Role role)
{
    switch (role) {
    case Role::Good: return Tone::Text;
    case Role::Origin:
    case Role::Entry: return Tone::Failed;
    case Role::Absorbs:
    case Role::Harmless: return Tone::Muted;
    default: return Tone::Warning;
    }
}

} // namespace oplab
