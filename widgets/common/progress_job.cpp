#include "progress_job.h"

#include "controls.h"

#include <QGuiApplication>

namespace oplab {

void ProgressJob::showProgress(const QString &text)
{
    m_progress = std::make_unique<QProgressDialog>(QString(), Tr::tr("Cancel"), 0, 0, m_parent->window());
    m_progress->setWindowTitle(QGuiApplication::applicationDisplayName());
    m_progress->setLabel(makeLabel(text));
    m_progress->setWindowModality(Qt::WindowModal);
    m_progress->setMinimumDuration(600);
    m_progress->setValue(0);
    QObject::connect(m_progress.get(), &QProgressDialog::canceled, m_progress.get(), [this] { m_job.cancel(); });
}

} // namespace oplab
