#include "job_source.h"

#include "cases/fuzz.h"
#include "python/user_functions.h"
#include "support/error.h"
#include "support/tr.h"

namespace oplab {

void JobSource::produce(const std::vector<SelectedCase> &selection)
{
    try {
        for (const SelectedCase &selected : selection) {
            if (selected.owner->fuzz) {
                produceFuzzed(selected);
                continue;
            }
            for (std::size_t position = 0; position < selected.owner->subCaseCount(); ++position) {
                if (selected.includes(position))
                    push({0, selected.owner->subCase(position)});
            }
        }
    } catch (const Cancelled &) { // The run counts what is left as not run.
    }
}

void JobSource::produceFuzzed(const SelectedCase &selected)
{
    // A script that keeps failing would otherwise report the same thing 2000 times.
    constexpr int failuresInARowLimit = 3;
    const Case &fuzzed = *selected.owner;
    const std::size_t end = selected.positions.empty() ? subCaseLimit : *selected.positions.rbegin() + 1;
    if (!m_python)
        m_python.emplace(m_context.options.interpreter, m_context.options.environment());

    // Calls before the selected ones are made too: the function may count them, or return several draws each.
    std::size_t position = 0;
    for (int call = 0, failures = 0;
         call < fuzzed.fuzz.value().calls && position < end && failures < failuresInARowLimit; ++call) {
        const auto values = std::make_shared<QTemporaryDir>(m_context.folder.path() + "/fuzz-values-XXXXXX");
        QStringList log;
        Task task{m_context.cancellation, [&](const QString &line) { log << line; },
                  m_context.options.timeoutSeconds};
        std::optional<Json> draws;
        try {
            if (!values->isValid())
                throw Error(Tr::tr("Cannot write %1: %2.", m_context.folder.path(), values->errorString()));
            draws =
                drawFuzzValues(*m_python, m_document, fuzzed, call, m_context.options.seed, values->path(), task);
        } catch (const Error &error) {
            task.fail(kinds::setupError, error.message());
        }
        failures = draws ? 0 : failures + 1;

        for (const Json &drawn : draws.value_or(Json::array({nullptr}))) {
            if (selected.includes(position)) {
                Job job{0,
                        fuzzed.subCase(position),
                        std::exchange(log, {}),
                        task.findings,
                        values,
                        !selected.positions.empty() || position < fuzzed.subCaseCount()};
                if (draws)
                    job.subCase =
                        applyFuzzDraw(m_document, fuzzed, drawn, position, job.findings).value_or(job.subCase);
                push(std::move(job));
            }
            ++position;
        }
    }
    for (auto missing = selected.positions.lower_bound(position); missing != selected.positions.end(); ++missing) {
        const Finding finding{kinds::caseError, Severity::Error,
                              Tr::tr("The fuzz function gave only %1 sub-cases.", position),
                              fuzzed.fuzz.value().function.script.location};
        push({0, fuzzed.subCase(*missing), {}, {finding}});
    }
}

void JobSource::push(Job job)
{
    m_context.cancellation.throwIfRequested();
    job.order = m_nextOrder++;
    if (!m_queue.push(std::move(job)))
        throw Cancelled();
}

} // namespace oplab
