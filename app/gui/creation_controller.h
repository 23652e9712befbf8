#pragma once

#include "common/progress_job.h"
#include "gui/workbench.h"

namespace oplab {

/// The actions that write new tests and then open them, and that need no dialog of their own.
class CreationController : public QObject
{
public:
    CreationController(Workspace &workspace, Workbench &workbench);

    /// Asks for a gen_data.py, runs it, and opens the case made of what it saves.
    void createCaseFromScript();
    /// `create` runs away from the UI thread, and gives the case file's path. Its findings become a notice.
    void createAndOpenCase(const QString &progressText, const std::function<QString(Task &)> &create);
    /// `op` may be empty.
    void createUnitTests(const QString &op, bool areForTiling);

private:
    void openWithRemarks(const QString &path, const std::vector<Finding> &remarks);

    Workspace &m_workspace;
    Workbench &m_workbench;
    ProgressJob m_job;
};

} // namespace oplab
