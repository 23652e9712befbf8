#pragma once

#include "common/empty_state.h"
#include "common/latest_job.h"
#include "common/panel.h"

#include <QStringList>

namespace oplab {

/// The project's earlier runs, the newest first.
class HistoryPanel : public Panel
{
    Q_OBJECT

public:
    HistoryPanel();

    /// Lists them anew.
    void showProjects(const QStringList &roots);

signals:
    void reopenRequested(const QString &runFolder);

private:
    class Model;

    Model *m_model;
    EmptyState *m_empty;
    LatestJob m_listing;
};

} // namespace oplab
