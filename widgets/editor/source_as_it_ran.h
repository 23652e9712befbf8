#pragma once

#include "common/info_bar.h"
#include "document_view.h"
#include "report/result.h"

namespace oplab {

/// Has `view` ask for a line that a run names. If the file has changed since, `notice` offers both versions.
void requestLineOfRun(DocumentView &view, InfoBar &notice, const RunResult &run, const SourceLocation &location);

} // namespace oplab
