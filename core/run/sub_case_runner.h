#pragma once

#include "msopst_config.h"
#include "python/python_worker.h"
#include "run_folder.h"
#include "run_options.h"

namespace oplab {

/// What all of a run's threads share. It does not change while they run.
struct RunContext
{
    const RunOptions &options;
    const Cancellation &cancellation;
    Device &device;
    RunFolder folder;
    Phases phases = Phases::All;
    /// Where the data comes from, for Phases::RunOnEarlierData.
    std::vector<RunFolder> earlierRuns;
    bool needsPython = false;
};

/// Takes sub-cases from their inputs to a verdict, one at a time, on one thread.
class SubCaseRunner
{
public:
    explicit SubCaseRunner(const RunContext &context);

    /// Whatever goes wrong, a cancel included, becomes part of the result.
    CaseResult run(const SubCase &subCase, const std::function<void(const QString &)> &log,
                   const std::function<void(Stage)> &enter);

private:
    void execute(CaseResult &result, const TensorPaths &paths, Task &task);
    void makeInputs(const SubCase &subCase, const TensorPaths &paths, Task &task) const;
    bool makeExpected(const SubCase &subCase, const TensorPaths &paths, Task &task);
    void compareOutput(CaseResult &result, std::size_t index, const TensorPaths &paths, Task &task) const;

    const RunContext &m_context;
    std::optional<PythonWorker> m_python;
    std::unique_ptr<Device::Session> m_session;
};

/// A result that has not run yet, and so counts as failed.
CaseResult startResult(const SubCase &subCase, const RunOptions &options);

} // namespace oplab
