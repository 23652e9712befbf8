#pragma once

#include "common/theme.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLayout>
#include <QPushButton>
#include <QString>
#include <QWidget>

namespace oplab {

/// A dialog with OK and Cancel, and beside them a line for what is wrong or going on.
class FormDialog : public QDialog
{
protected:
    FormDialog(QWidget *parent, const QString &name, const QString &title);

    void setContent(QLayout *content);
    /// Empty text hides it.
    void showStatus(const QString &text, Tone tone = Tone::Failed);
    QPushButton *okButton() const { return m_buttons->button(QDialogButtonBox::Ok); }

private:
    QLabel *m_status;
    QDialogButtonBox *m_buttons;
};

/// With fields that grow, and labels on the left.
QFormLayout *makeForm();

} // namespace oplab
