#include "cases/case_draft.h"

#include "cases/case_document.h"
#include "support/error.h"
#include "support/task.h"
#include "support/tr.h"

#include <algorithm>
#include <utility>

namespace oplab {

CaseDraft::CaseDraft(TextDocument &document) : m_document(document)
{
    m_pause.setSingleShot(true);
    m_pause.setInterval(120);
    connect(&m_pause, &QTimer::timeout, this, &CaseDraft::analyse);
    connect(&document, &TextDocument::edited, this, [this] {
        m_isInStep = false;
        m_job.cancel();
        m_pause.start();
    });
    analyse();
}

CaseDraft::~CaseDraft()
{
    releaseInBackground(std::move(m_cases));
    releaseInBackground(std::move(m_analysis));
}

void CaseDraft::analyse()
{
    struct Outcome
    {
        std::shared_ptr<const CaseAnalysis> analysis;
        std::shared_ptr<Json> cases;
    };
    const auto work = [path = m_document.path(), text = m_document.text()](const Cancellation &) {
        const auto analysis = std::make_shared<const CaseAnalysis>(path, text);
        return Outcome{analysis,
                       analysis->blocker ? nullptr : std::make_shared<Json>(analysis->file.document().root())};
    };
    const auto done = [this](Outcome outcome) {
        releaseInBackground(std::exchange(m_analysis, std::move(outcome.analysis)));
        if (outcome.cases)
            replaceCases(std::move(outcome.cases));
        emit changed();
        emit analysed();
    };
    m_pause.stop();
    m_job.start(work, done, [this](const QString &message) { emit refused(message); });
}

void CaseDraft::replaceCases(std::shared_ptr<Json> cases)
{
    // The selection stays with its case when that moves.
    const auto isSame = [name = textIn(current(), "case_name")](const Json &item) {
        return !name.isEmpty() && textIn(item, "case_name") == name;
    };
    if (std::count_if(cases->begin(), cases->end(), isSame) == 1)
        m_current = static_cast<int>(std::find_if(cases->begin(), cases->end(), isSame) - cases->begin());
    releaseInBackground(std::exchange(m_cases, std::move(cases)));
    m_isInStep = true;
    m_current = std::min(std::max(m_current, 0), static_cast<int>(m_cases->size()) - 1);
}

void CaseDraft::select(int index)
{
    index = std::min(std::max(index, 0), static_cast<int>(cases().size()) - 1);
    if (std::exchange(m_current, index) != index)
        emit changed();
}

const Json &CaseDraft::current() const
{
    static const Json none;
    return m_current >= 0 ? cases()[m_current] : none;
}

const CaseAnalysis::Entry *CaseDraft::entryAt(int index) const
{
    return m_analysis && index >= 0 && index < std::ssize(m_analysis->entries) ? &m_analysis->entries[index]
                                                                               : nullptr;
}

bool CaseDraft::edit(const std::function<void(JsonEditor &)> &change)
{
    const QString text = m_document.text();
    try {
        if (!m_document.onDisk().isLossless())
            throw Error(Tr::tr("This file is read-only here."));
        if (!m_isInStep) {
            const CaseDocument parsed({}, text);
            if (!parsed.root().is_array())
                throw Error(Tr::tr("The text has an error. Correct it in the Text view first."));
            replaceCases(std::make_shared<Json>(parsed.root()));
        }
        JsonEditor editor(text, *m_cases);
        // A change that fails half way leaves the values ahead of the text.
        auto restore = qScopeGuard([&] {
            if (!editor.splices().empty()) {
                m_isInStep = false;
                analyse();
            }
        });
        change(editor);
        restore.dismiss();
        if (!editor.splices().empty())
            m_document.apply(editor.splices());
    } catch (const std::exception &error) {
        emit refused(QString::fromUtf8(error.what()));
        return false;
    }
    m_isInStep = true;
    m_current = std::min(std::max(m_current, 0), static_cast<int>(cases().size()) - 1);
    emit refused({});
    emit changed();
    return true;
}

bool CaseDraft::set(const char *key, const Json &value)
{
    return edit([&](JsonEditor &editor) { editor.set(currentPath() / key, value); });
}

} // namespace oplab
