#pragma once

#include "common/form_dialog.h"
#include "common/latest_job.h"
#include "run/doctor.h"
#include "run/tool_settings.h"

#include <QComboBox>
#include <QLineEdit>

namespace oplab {

/// Stores the settings, and applies the theme, when the user presses OK.
class SettingsDialog : public FormDialog
{
public:
    explicit SettingsDialog(QWidget *parent);

    void accept() override;

private:
    ToolSettings tools() const;
    void checkTools();
    void showChecks(const std::vector<HealthCheck> &checks);

    QLineEdit *m_interpreter;
    QLineEdit *m_compiler;
    QComboBox *m_theme;
    QComboBox *m_language;
    LatestJob m_checking;
};

} // namespace oplab
