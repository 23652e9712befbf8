#pragma once

#include "common/info_bar.h"
#include "editor/document_view.h"
#include "exponent_chart.h"
#include "magnitude_chart.h"
#include "step_list.h"
#include "step_panel.h"

class QStackedWidget;
class QToolBar;

namespace oplab {

/// The way that values took through a kernel or a network, in a tab. What derives from it loads the trail, and adds
/// the actions that suit it.
class OverflowView : public DocumentView
{
    Q_OBJECT

public:
    ~OverflowView() override;

    QString path() const override { return m_path; }
    QString title() const override { return m_title; }
    QIcon icon() const override;
    QString statusText() const override { return m_trail ? m_trail->subject() : QString(); }

    /// Null until it has been loaded.
    const std::shared_ptr<const OverflowTrail> &trail() const { return m_trail; }
    /// Nothing while there is no step.
    std::optional<std::size_t> current() const { return m_current; }
    void select(std::size_t index);
    void startSearch() { m_list->startSearch(); }

protected:
    /// Runs away from the UI thread.
    using Loader = std::function<std::shared_ptr<const OverflowTrail>(const Cancellation &)>;

    OverflowView(QString path, const QString &title);

    void load(const Loader &loader);
    /// It is enabled while there is a current step of which `isAvailable` holds.
    void addStepAction(QAction *action, std::function<bool()> isAvailable = {});
    QToolBar &tools() const { return *m_tools; }
    InfoBar &notice() const { return *m_notice; }
    virtual void openLine(const SourceLocation &location);

private:
    QWidget *makeHeader();
    void showTrail(std::shared_ptr<const OverflowTrail> trail, MagnitudeSeries series);
    void showDetails(StepDetails details);
    /// The next step that is not good, round the end. Nothing if there is none.
    std::optional<std::size_t> notableFrom(std::size_t index, bool isBackward) const;
    void enableActions();

    QString m_path;
    QString m_title;
    std::shared_ptr<const OverflowTrail> m_trail;
    std::optional<std::size_t> m_current;
    bool m_hasNotable = false;
    QLabel *m_verdict;
    QToolBar *m_tools;
    InfoBar *m_notice;
    QLabel *m_waiting;
    QStackedWidget *m_pages;
    MagnitudeChart *m_magnitudes;
    ExponentChart *m_exponents;
    StepList *m_list;
    StepPanel *m_panel;
    std::vector<std::pair<QAction *, std::function<bool()>>> m_stepActions;
    LatestJob m_loading;
    LatestJob m_detailing;
};

} // namespace oplab
