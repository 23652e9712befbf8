#pragma once

#include "gui/creation_controller.h"
#include "gui/inspect_controller.h"
#include "overflow/dump_trail.h"

namespace oplab {

/// Opens overflow views, of a result and of a dump, and follows their links.
class OverflowController : public QObject
{
public:
    OverflowController(Workspace &workspace, RunSession &session, Workbench &workbench,
                       TimelineController &timelines, InspectController &inspecting, CreationController &creating);

    QAction *action() const { return m_show; }
    void openDump(const QString &path);

private:
    DocumentView *makeDumpView(const QString &path);
    void showResult(const RunResult &run, const CaseResult &result);
    void createCase(const std::shared_ptr<const DumpTrail> &dump, std::size_t index);

    void enableAction();

    Workspace &m_workspace;
    RunSession &m_session;
    Workbench &m_workbench;
    TimelineController &m_timelines;
    InspectController &m_inspecting;
    CreationController &m_creating;
    QAction *m_show;
};

} // namespace oplab
