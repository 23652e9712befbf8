// The files that msopst writes, for the scripts that read them.
#pragma once

#include "result.h"

namespace oplab {

Json stReportJson(const RunResult &run);

/// result.txt, whose pass and fail only say whether the kernel ran to its end.
QByteArray resultText(const RunResult &run);

constexpr std::uint64_t errorRowsPerFile = 50'000;
/// Ten million rows are already more than anyone reads.
constexpr std::uint64_t errorFileLimit = 200;

/// Writes `<pathStem>.csv`, or `<pathStem>0.csv` and onward if one file cannot hold the errors.
QStringList writeErrorReports(const Comparer &comparer, std::uint64_t errorCount, const QString &pathStem,
                              const Cancellation &cancellation);

} // namespace oplab
