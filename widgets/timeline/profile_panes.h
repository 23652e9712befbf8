#pragma once

#include "timeline.h"

#include <QWidget>
#include <memory>

class QMenu;
class QSplitter;
class QTabWidget;

namespace oplab {

class SourcePage;
class TimelineCanvas;

/// All the views of a profile that has been read: the lanes above, and the tabs and the details below.
class ProfilePanes : public QWidget
{
    Q_OBJECT

public:
    explicit ProfilePanes(std::shared_ptr<const AnalysedProfile> data);
    ~ProfilePanes() override;

    Timeline &timeline() { return m_timeline; }
    /// Null while there is none.
    Timeline *baseline() { return m_baseline.get(); }
    /// Null ends the comparison.
    void compareWith(std::shared_ptr<const AnalysedProfile> data);

signals:
    void openRequested(const oplab::SourceLocation &location);

private:
    QWidget *makeLanes();
    void addPages();
    void addSliceActions(QMenu &menu);
    void showSource(const SourceLocation &location);

    Timeline m_timeline;
    std::unique_ptr<Timeline> m_baseline;
    QTabWidget *m_tabs;
    QWidget *m_body = nullptr;
    QSplitter *m_lanes = nullptr;
    QWidget *m_instructions = nullptr;
    QWidget *m_disassembly = nullptr;
    SourcePage *m_source = nullptr;
    /// Those that show the baseline.
    QList<QWidget *> m_comparing;
};

} // namespace oplab
