#pragma once

#include "support/finding.h"

namespace oplab {

/// The part of a log line that names a file, or a line of one.
struct LogLink
{
    qsizetype start = 0;
    qsizetype length = 0;
    SourceLocation target;
};

/// Finds `path:line`, Python's `File "path", line N`, and an absolute path that ends the line. A path may hold
/// spaces, so only one that leads to a file counts. Relative ones start from `folder`.
std::vector<LogLink> linksIn(const QString &line, const QString &folder);

} // namespace oplab
