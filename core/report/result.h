// The one result type. The console, the JSON files and JUnit all render it.
#pragma once

#include "cases/sub_case.h"
#include "compare/comparer.h"
#include "diagnose/cause.h"
#include "support/coverage.h"
#include "sweep_summary.h"
#include "timing/timing_options.h"

namespace oplab {

enum class Status : std::uint8_t { Passed, Failed, Unchecked };

QString statusName(Status status);

/// Paths are empty for files that were never made or were not kept.
struct OutputResult
{
    QString name;
    QString actualPath;
    QString expectedPath;
    QString unwrittenPath;
    /// Nothing if there was nothing to judge it by.
    std::optional<bool> passed;
    std::uint64_t errorCount = 0;
    std::optional<Comparison> comparison;
    QStringList errorReports;
    /// Nothing if no values were compared.
    std::optional<Rule> rule;
    /// Of the case's tolerance, if the rule came from one.
    QString toleranceOwner;
    QString toleranceReason;
    /// Of the actual tensor, in strict mode.
    QString sha256;
};

struct CaseResult
{
    SubCase subCase;
    std::uint64_t seed = 0;
    /// Against the case's expectation: an expected failure that came is Passed.
    Status status = Status::Failed;
    /// What happened, whatever was expected.
    bool wentWrong = true;
    bool kernelCompleted = false;
    QString soc;
    int cores = 0;
    /// On this machine, compiling included. It says nothing about a device's speed.
    double wallSeconds = 0;
    /// One entry per tensor of the sub-case.
    QStringList inputPaths;
    std::vector<OutputResult> outputs;
    std::vector<Finding> findings;
    QString logPath;
    QString replayCommand;
    /// By output, and for each the most likely first.
    std::vector<Cause> causes;
    std::optional<FpMode> fpMode;
    /// The simulator's own time for the kernel.
    double kernelSeconds = 0;
    /// A derived sub-case that the operator or the reference does not take. It is unchecked, and no failure.
    bool isRefused = false;
    Target target = Target::Function;
    std::optional<ModelledTime> time;
    /// Empty unless the run asked for it.
    QString debugCommand;
    /// Empty unless the run looked for overflow.
    QString overflowPath;
    /// A unit test that judges itself, with no comparison of ours.
    bool isSelfChecked = false;

    bool isTimed() const { return time && !time->isPartial; }

    /// The run was not meant to compare anything.
    bool isOnlyTimed() const { return fpMode == FpMode::Benchmark || target == Target::ScheduleOnly; }
    /// Such as "1200 cycles, 1.22 µs (modelled)". Empty if there is no time.
    QString timeText() const;

    /// It failed only because the run was cancelled, which says nothing about the kernel.
    bool wasStopped() const;
    /// Whether `cause`, one of this result's, is the first for its output.
    bool isLikeliest(const Cause &cause) const
    {
        return &cause == &*std::ranges::find(causes, cause.output, &Cause::output);
    }
    /// The first error's message, or what the comparison found.
    QString failureSummary() const;
    /// The likeliest cause if one is known, else failureSummary().
    QString diagnosis() const;
    Json toJson() const;
};

struct RunResult
{
    static constexpr int formatVersion = 1;

    QString command;
    QString casePath;
    QString projectPath;
    QString device;
    QString runFolder;
    QString reportPath;
    QString inputFolder;
    std::vector<CaseResult> cases;
    /// Warnings about the case file and the settings.
    std::vector<Finding> problems;
    /// Sub-cases that were selected and have no result.
    std::size_t notRun = 0;
    bool isFinished = false;
    bool isCancelled = false;
    std::vector<SweepSummary> sweeps;
    std::optional<Coverage> coverage;
    /// Such as ut_impl. Empty for a case file.
    QString testType;

    /// Empty if there is no coverage.
    QString coveragePagePath() const { return coverage ? runFolder + "/coverage/index.html" : QString(); }
    /// What to log of the coverage, if there is any.
    QStringList coverageLines() const;

    std::size_t count(Status status) const;
    /// Leaves out those that were refused.
    std::size_t uncheckedCount() const;
    /// Every selected sub-case ran, and none failed.
    bool isAsExpected(bool requireChecked) const;
    Json toJson() const;
};

Json problemsJson(const std::vector<Finding> &problems);

} // namespace oplab
