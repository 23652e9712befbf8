#pragma once

#include "support/json.h"

namespace oplab {

/// On one line, with a space after each comma and colon.
std::string inlineJson(const Json &value);

/// As people lay out case files: a list of numbers or names stays on one line, and so does a short object.
/// `indent` is that of the line on which the value starts, and `step` what each level adds.
std::string layOutJson(const Json &value, const std::string &indent = "", const std::string &step = "    ");

} // namespace oplab
