#pragma once

#include "project/workspace.h"
#include "runconfig/case_checklist.h"
#include "runconfig/configuration_draft.h"
#include "runconfig/setting_field.h"

#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace oplab {

/// The fields of one run configuration, each with its problem under it.
class ConfigurationForm : public QWidget
{
    Q_OBJECT

public:
    explicit ConfigurationForm(const Workspace &workspace);

    /// Edits go straight into `draft`, until another is shown.
    void showDraft(ConfigurationDraft &draft);
    void showProblems(const std::vector<ConfigurationDraft::Problem> &problems);
    void startNaming();

signals:
    void edited();

private:
    void addField(QFormLayout *form, const QString &key, const QString &label, QWidget *field,
                  QWidget *button = nullptr);
    void addSettings(QFormLayout *form, bool isAdvanced);
    void connectFields();
    void listCaseFiles();

    void listToolchains();
    void editVariables();
    void manageToolchains();

    struct Row
    {
        QWidget *field = nullptr;
        QLabel *problem = nullptr;
    };

    const Workspace &m_workspace;
    ConfigurationDraft *m_draft = nullptr;
    QLineEdit *m_name;
    QComboBox *m_testType;
    QLineEdit *m_variables;
    QComboBox *m_operator;
    QComboBox *m_caseFile;
    CaseChecklist *m_cases;
    QComboBox *m_toolchain;
    std::map<QString, SettingField> m_settings;
    std::map<QString, Row> m_rows;
};

} // namespace oplab
