#pragma once

#include "cases/arithmetic.h"
#include "cases/suppression.h"
#include "json_editor.h"

#include <functional>

namespace oplab {

/// Changes one case of a case file, to which the path leads.
using CaseEdit = std::function<void(JsonEditor &, const JsonEditor::Path &)>;

// Edits of what a case says about arithmetic and findings. `casePath` leads to the case's object. Each throws
// Error.

/// Sets a member of the "oplab" key, or with null removes it. The key comes and goes as needed.
void setAddition(JsonEditor &editor, const JsonEditor::Path &casePath, const char *key, const Json &value);

/// Takes the place of the one for the same mode and type.
void putTolerance(JsonEditor &editor, const JsonEditor::Path &casePath, const Json &tolerance);

/// Writes "error_threshold", which msopst reads too, unless a tolerance would override that for outputs of `type`.
void putThreshold(JsonEditor &editor, const JsonEditor::Path &casePath, const Rule &rule, DataType type);

/// Takes the place of the one for the same sub-case, output and seed.
void putHash(JsonEditor &editor, const JsonEditor::Path &casePath, const StoredHash &hash);

void addSuppression(JsonEditor &editor, const JsonEditor::Path &casePath, const Suppression &suppression);

/// As much as can be made out of an entry that may have mistakes.
Tolerance looseTolerance(const Json &entry);

} // namespace oplab
