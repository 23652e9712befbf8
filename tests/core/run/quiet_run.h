#pragma once

#include "run/run.h"

namespace oplab {

inline RunResult runQuietly(const RunOptions &options)
{
    struct Silence : RunObserver
    {
        void runStarted(const RunResult &) override {}
        void subCaseStarted(const SubCase &) override {}
        void lineLogged(const QString &, const QString &) override {}
        void subCaseFinished(const CaseResult &) override {}
    } silence;
    return runCases(options, silence, Cancellation());
}

} // namespace oplab
