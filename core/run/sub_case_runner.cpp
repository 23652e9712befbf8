#include "sub_case_runner.h"

#include "cases/input_data.h"
#include "python/user_functions.h"
#include "report/vendor_reports.h"
#include "support/error.h"
#include "support/files.h"
#include "support/tr.h"
#include "verdict.h"

#include <QElapsedTimer>
#include <QFileInfo>

#include <bit>
#include <filesystem>

namespace oplab {
namespace {

QString ifPresent(const QString &path)
{
    return QFileInfo::exists(path) ? path : QString();
}

void requireDiskSpace(const SubCase &subCase, const QString &folder)
{
    std::uint64_t needed = 0;
    for (const TensorDescription &input : subCase.inputs)
        needed += input.bytes();
    for (const TensorDescription &output : subCase.outputs)
        needed += output.bytes() * (subCase.settings->reference ? 2 : 1);
    std::error_code unknown;
    if (const std::uintmax_t available =
            std::filesystem::space(QFile::encodeName(folder).toStdString(), unknown).available;
        needed > available)
        throw Error(Tr::tr("The tensors need %1 MiB, and the disk of %2 has %3 MiB free.", (needed >> 20) + 1,
                           folder, available >> 20));
}

TensorPaths earlierData(const std::vector<RunFolder> &runs, const SubCase &subCase)
{
    for (const RunFolder &run : runs) {
        TensorPaths paths = run.pathsFor(subCase);
        const QStringList needed = subCase.settings->reference ? paths.inputs + paths.expected : paths.inputs;
        if (std::ranges::all_of(needed,
                                [](const QString &path) { return path.isEmpty() || QFileInfo::exists(path); }))
            return paths;
    }
    throw Error(Tr::tr("No earlier run has this sub-case's data. Make it with only_gen_without_run."));
}

/// Copies what an earlier run generated, so that this run's folder stands on its own.
void copyEarlierData(const QStringList &earlier, const QStringList &paths,
                     const std::vector<TensorDescription> &tensors)
{
    for (qsizetype index = 0; index < paths.size(); ++index) {
        if (paths[index].isEmpty())
            continue;
        copyFile(earlier[index], paths[index]);
        if (std::cmp_not_equal(QFileInfo(paths[index]).size(), tensors[index].bytes()))
            throw Error(Tr::tr("%1 does not have the size that the case now gives it.", earlier[index]));
    }
}

Rule ruleFor(const RunOptions &options, const CaseSettings &settings, DataType type)
{
    const auto threshold = options.errorThreshold ? options.errorThreshold : settings.errorThreshold;
    if (options.standard != Standard::St || !threshold)
        return Rule::make(options.standard, {}, type);
    return Rule::make(Standard::St, {{"diff_thd", threshold->at(0)}, {"pct_thd", threshold->at(1)}}, type);
}

/// Records the files that exist, and fails the outputs that no comparison was needed to fail.
void recordFiles(CaseResult &result, const TensorPaths &paths, bool shouldHaveRun)
{
    for (const QString &path : paths.inputs)
        result.inputPaths << ifPresent(path);
    for (qsizetype index = 0; OutputResult & output : result.outputs) {
        const TensorDescription &tensor = result.subCase.outputs[index];
        output.actualPath = ifPresent(paths.outputs[index]);
        output.expectedPath = ifPresent(paths.expected[index]);
        output.unwrittenPath = ifPresent(paths.unwritten[index++]);
        if (tensor.type && shouldHaveRun && !result.kernelCompleted) {
            output.passed = false;
            output.errorCount = elementCount(tensor.shape);
        } else if (!output.comparison && !output.unwrittenPath.isEmpty()) {
            output.passed = false;
            for (const char byte : readBytes(output.unwrittenPath))
                output.errorCount += std::popcount(static_cast<unsigned char>(byte));
        }
    }
}

} // namespace

CaseResult startResult(const SubCase &subCase, const RunOptions &options)
{
    CaseResult result{subCase, options.seed};
    result.replayCommand = options.replayCommand(subCase.name);
    for (const TensorDescription &output : subCase.outputs)
        result.outputs.push_back({output.name});
    return result;
}

SubCaseRunner::SubCaseRunner(const RunContext &context)
    : m_context(context), m_session(context.device.openSession())
{
    if (context.needsPython)
        m_python.emplace(context.options.interpreter, context.options.environment());
}

CaseResult SubCaseRunner::run(const SubCase &subCase, const std::function<void(const QString &)> &log,
                              const std::function<void(Stage)> &enter)
{
    QElapsedTimer timer;
    timer.start();
    CaseResult result = startResult(subCase, m_context.options);
    const TensorPaths paths = m_context.folder.pathsFor(subCase);
    QFile logFile(m_context.folder.logPath(subCase));
    const auto logAndKeep = [&](const QString &line) {
        if (logFile.isOpen() || logFile.open(QIODevice::WriteOnly))
            logFile.write(line.toUtf8() + '\n');
        log(line);
    };
    Task task{m_context.cancellation, logAndKeep, m_context.options.timeoutSeconds, enter};

    try {
        execute(result, paths, task);
    } catch (const Cancelled &) {
        task.fail(kinds::cancelled, Tr::tr("The run was stopped before this sub-case ended."));
    } catch (const std::exception &error) {
        task.fail(kinds::setupError, QString::fromUtf8(error.what()));
    }

    const bool shouldHaveRun = m_context.phases != Phases::GenerateOnly;
    result.findings = std::move(task.findings);
    recordFiles(result, paths, shouldHaveRun);
    decideStatus(result, shouldHaveRun);
    result.logPath = logFile.isOpen() ? logFile.fileName() : QString();
    result.wallSeconds = static_cast<double>(timer.nsecsElapsed()) / 1e9;
    return result;
}

void SubCaseRunner::execute(CaseResult &result, const TensorPaths &paths, Task &task)
{
    const SubCase &subCase = result.subCase;
    requireDiskSpace(subCase, m_context.folder.path());
    makeInputs(subCase, paths, task);
    if (m_context.phases != Phases::GenerateOnly) {
        const Execution execution = m_session->run(subCase, paths, task);
        result.kernelCompleted = execution.completed;
        result.soc = execution.soc;
        result.cores = execution.cores;
        if (!execution.completed)
            return;
    }
    if (!subCase.settings->reference || !makeExpected(subCase, paths, task) || !result.kernelCompleted)
        return;
    task.enter(Stage::Comparing);
    for (std::size_t index = 0; index < subCase.outputs.size(); ++index) {
        if (subCase.outputs[index].type)
            compareOutput(result, index, paths, task);
    }
}

void SubCaseRunner::makeInputs(const SubCase &subCase, const TensorPaths &paths, Task &task) const
{
    if (m_context.phases == Phases::RunOnEarlierData)
        return copyEarlierData(earlierData(m_context.earlierRuns, subCase).inputs, paths.inputs, subCase.inputs);
    for (qsizetype index = 0; index < paths.inputs.size(); ++index) {
        if (subCase.inputs[index].type)
            writeInput(subCase, index, m_context.options.seed, paths.inputs[index], task.cancellation);
    }
}

bool SubCaseRunner::makeExpected(const SubCase &subCase, const TensorPaths &paths, Task &task)
{
    task.enter(Stage::Reference);
    if (m_context.phases != Phases::RunOnEarlierData)
        return computeExpected(m_python.value(), subCase, paths, m_context.options.seed, task);
    copyEarlierData(earlierData(m_context.earlierRuns, subCase).expected, paths.expected, subCase.outputs);
    return true;
}

void SubCaseRunner::compareOutput(CaseResult &result, std::size_t index, const TensorPaths &paths, Task &task) const
{
    const auto position = static_cast<qsizetype>(index);
    const TensorDescription &tensor = result.subCase.outputs[index];
    const DataType type = tensor.type.value();
    std::optional<TensorFile> unwritten;
    if (QFileInfo::exists(paths.unwritten[position]))
        unwritten = TensorFile::openRaw(paths.unwritten[position], DataType::UInt8);
    Comparer comparer(ruleFor(m_context.options, *result.subCase.settings, type),
                      TensorFile::openRaw(paths.expected[position], type),
                      TensorFile::openRaw(paths.outputs[position], type), unwritten);

    OutputResult &output = result.outputs[index];
    const Comparison &comparison = output.comparison.emplace(comparer.run(task.cancellation));
    output.passed = comparison.passed;
    output.errorCount = comparison.tally.errors;
    std::ranges::copy(comparison.findings(tensorLabel("output", tensor, index)), std::back_inserter(task.findings));
    if (!comparison.passed && comparison.sizesMatch && m_context.options.writesErrorReports) {
        output.errorReports =
            writeErrorReports(comparer, output.errorCount, m_context.folder.errorReportStem(result.subCase, index),
                              task.cancellation);
        if (output.errorCount > errorRowsPerFile * errorFileLimit)
            task.log(Tr::tr("The error reports stop at the first %1 errors.", errorRowsPerFile * errorFileLimit));
    }
}

} // namespace oplab
