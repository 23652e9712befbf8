#pragma once

#include "common/form_dialog.h"
#include "project/workspace.h"
#include "runconfig/configuration_draft.h"
#include "runconfig/configuration_form.h"

#include <QAction>
#include <QPlainTextEdit>
#include <QStackedWidget>

namespace oplab {

/// Edits the project's run configurations, and stores them when the user presses OK.
class ConfigurationsDialog : public FormDialog
{
public:
    ConfigurationsDialog(QWidget *parent, Workspace &workspace);

    void select(const QString &name);
    /// With no path, it takes the project's first case file.
    void addFor(const QString &casePath, const QStringList &caseNames);
    void addForUnitTests(const QString &path, UnitTestType type);
    /// Empty if there are none.
    QString selectedName() const;

    void accept() override;

private:
    QWidget *makeList();
    QWidget *makeDetails();
    void add(RunConfiguration configuration, const QString &variablesText = {});
    void remove();
    void showList(int row);
    void showCurrent();
    void validate();
    void showCommands(const ConfigurationDraft &draft, const ToolSettings &tools);

    Workspace &m_workspace;
    std::vector<ConfigurationDraft> m_drafts;
    QListWidget *m_list;
    ConfigurationForm *m_form;
    QStackedWidget *m_pages;
    QPlainTextEdit *m_commands;
    QAction *m_copy;
    QAction *m_remove;
};

} // namespace oplab
