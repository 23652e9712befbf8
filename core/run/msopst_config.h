#pragma once

#include "support/finding.h"

#include <map>

namespace oplab {

enum class Phases : std::uint8_t { All, GenerateOnly, RunOnEarlierData };

/// What an msopst.ini asks for.
struct MsopstConfig
{
    Phases phases = Phases::All;
    /// The toolkit's logging variables, which the operator's host code may read.
    std::map<QString, QString> variables;
    /// Bad values are errors; unknown keys, and settings that the simulator cannot honour, are warnings.
    std::vector<Finding> problems;

    static MsopstConfig parse(const QString &path, const QString &text);
};

} // namespace oplab
