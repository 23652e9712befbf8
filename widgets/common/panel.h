#pragma once

#include <QDockWidget>
#include <QLabel>
#include <QPaintEvent>
#include <QString>
#include <QToolBar>

namespace oplab {

/// A dock whose title bar also holds its tools.
class Panel : public QDockWidget
{
public:
    /// `name` identifies it in saved layouts, so it must never change.
    Panel(const QString &name, const QString &title);

    /// Shows it, in front of those that it shares tabs with, and gives it the focus.
    void bringForward();

protected:
    void paintEvent(QPaintEvent *event) override;
    QToolBar *toolBar() const { return m_toolBar; }
    /// Beside the title, for a short summary.
    QLabel *caption() const { return m_caption; }
    /// Leaves the heading, and the entry in the View menu, as they are.
    void setTabTitle(const QString &title);

private:
    QLabel *m_caption;
    QToolBar *m_toolBar;
};

} // namespace oplab
