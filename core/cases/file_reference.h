#pragma once

#include "field.h"
#include "sub_case.h"

namespace oplab {

/// Resolves a path against the case file's folder. An absolute path that does not exist here is taken to be
/// from another machine, and is looked for beside the case file, with a warning if it is found.
FileReference resolveFile(const Field &field, const QString &writtenPath);

/// Reads `script.py`, `script.py:` or `script.py:function`.
ScriptFunction readScriptFunction(const Field &field, const QString &defaultFunction);

} // namespace oplab
