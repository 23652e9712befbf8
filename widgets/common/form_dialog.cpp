#include "common/form_dialog.h"

#include "common/controls.h"

#include <QVBoxLayout>

#include <algorithm>

namespace oplab {

FormDialog::FormDialog(QWidget *parent, const QString &name, const QString &title)
    : QDialog(parent), m_status(makeNote()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel))
{
    setObjectName(name);
    setWindowTitle(title);
    m_status->setObjectName("status");
    okButton()->setObjectName("ok");
    m_buttons->button(QDialogButtonBox::Cancel)->setObjectName("cancel");
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
}

void FormDialog::setContent(QLayout *content)
{
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(14, 14, 14, 14);
    column->setSpacing(10);
    column->addLayout(content, 1);
    column->addWidget(m_status);
    column->addWidget(m_buttons);
    m_status->setHidden(m_status->text().isEmpty());
}

void FormDialog::showStatus(const QString &text, Tone tone)
{
    // A compiler's whole output would push the buttons off the screen.
    constexpr int mostLines = 8;
    constexpr qsizetype mostCharacters = 1000;
    showNote(m_status, text.section(u'\n', 0, mostLines - 1).left(mostCharacters), roleOf(tone));
    m_status->setToolTip(m_status->text() == text ? QString() : plainTip(text));
    if (isVisible() && layout()->totalHeightForWidth(width()) > height() && !text.isEmpty())
        resize(width(), std::max(height(), layout()->totalMinimumHeightForWidth(width())));
}

QFormLayout *makeForm()
{
    auto *form = new QFormLayout;
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    form->setContentsMargins({});
    form->setHorizontalSpacing(12);
    form->setVerticalSpacing(8);
    return form;
}

} // namespace oplab
