// Turns what the simulator's program reports into findings that name the user's own lines and buffers.
#pragma once

#include "soc.h"
#include "support/finding.h"

namespace oplab {

/// What the InitBuffer call on a line calls its queue. Empty if that cannot be told.
QString bufferNameAt(const SourceLocation &location);

/// Adds the place and the facts of a "finding" or "signal" event. `base` is where the library was loaded.
void locateFinding(Finding &finding, const Json &event, const QString &library, std::uint64_t base);

/// Joins findings that are one fault met at several addresses, as when a function is inlined twice.
void foldRepeats(std::vector<Finding> &findings);

/// Warnings for what a launch's "used" list has and the SoC lacks, by resources/simulator/api.json.
std::vector<Finding> checkUsedApi(const Json &used, const Soc &soc, const QString &library);

} // namespace oplab
