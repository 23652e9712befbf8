#pragma once

#include "latest_job.h"
#include "messages.h"

#include <QProgressDialog>

namespace oplab {

/// Work that the user waits for. If it takes a while, a dialog says so and offers Cancel. A failure is shown.
class ProgressJob
{
public:
    explicit ProgressJob(QWidget *parent) : m_parent(parent) {}

    /// `work` and `done` are as for LatestJob.
    template <typename Work, typename Done>
    void start(const QString &text, Work work, Done done)
    {
        showProgress(text);
        m_job.start(
            std::move(work),
            [this, done](const auto &result) {
                m_progress.reset();
                done(result);
            },
            [this](const QString &message) {
                m_progress.reset();
                showError(m_parent, message);
            });
    }

private:
    void showProgress(const QString &text);

    QWidget *m_parent;
    std::unique_ptr<QProgressDialog> m_progress;
    LatestJob m_job;
};

} // namespace oplab
