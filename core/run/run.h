#pragma once

#include "report/result.h"
#include "run_options.h"
#include "support/error.h"

namespace oplab {

/// Follows a run. The calls come from several threads, but one at a time.
class RunObserver
{
public:
    virtual ~RunObserver() = default;
    /// `run` has its folder and its warnings, and counts every selected sub-case as not run.
    virtual void runStarted(const RunResult &run) = 0;
    /// Unit tests are counted as their files load. `total` is of the whole run, as far as it is known.
    virtual void totalChanged(std::size_t /*total*/) {}
    /// A line that belongs to no sub-case.
    virtual void runLogged(const QString & /*line*/) {}
    virtual void subCaseStarted(const SubCase &subCase) = 0;
    virtual void stageEntered(const QString & /*subCase*/, Stage) {}
    virtual void lineLogged(const QString &subCase, const QString &line) = 0;
    virtual void subCaseFinished(const CaseResult &result) = 0;
};

/// A file of the user's has errors, each with its line.
class InvalidInput : public Error
{
public:
    explicit InvalidInput(std::vector<Finding> found);

    std::vector<Finding> problems;
};

/// Runs a case file, or unit tests, and writes its reports. Throws Error if it cannot start, or cannot write them.
RunResult runCases(RunOptions options, RunObserver &observer, const Cancellation &cancellation);

} // namespace oplab
