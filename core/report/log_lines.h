#pragma once

#include "result.h"

namespace oplab {

enum class LogLevel : std::uint8_t { Info, Warning, Error };

struct LogLine
{
    QString text;
    LogLevel level = LogLevel::Info;

    static LogLine of(const Finding &finding);
    /// A line that a compiler, a kernel or a script printed, with the level that its wording suggests.
    static LogLine printed(const QString &text);
};

/// What the console and the window say when a sub-case ends. A failure always has its tables.
std::vector<LogLine> resultLines(const CaseResult &result, bool withTablesOfPasses);

} // namespace oplab
