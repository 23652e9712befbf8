#pragma once

#include "support/finding.h"

#include <QProcessEnvironment>

namespace oplab {

/// What a result becomes when it is too large for its type.
enum class OverflowMode : std::uint8_t { InfNan, Saturation };

inline const QStringList overflowModeNames = {"infnan", "saturation"};

inline QString nameOf(OverflowMode mode)
{
    return overflowModeNames[static_cast<int>(mode)];
}

/// The mode that CANN's and MindSpore's variables ask for, if they do. Throws Error for a value that means nothing,
/// and for two that disagree in a run that `checksOverflow`; in another that is a warning among `problems`.
std::optional<OverflowMode> overflowModeOf(const QProcessEnvironment &environment, bool checksOverflow,
                                           std::vector<Finding> &problems);

} // namespace oplab
