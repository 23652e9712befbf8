#include <QCoreApplication>
#include <QEvent>
#include <QObject>
#include <QString>
#include <QTimer>

// Preloaded into a Qt program, this ends it as soon as it is usable: the widget that AWAITED_WIDGET names, or else
// any, has been painted, and the event loop has come round again.

#include <cstdlib>

namespace {

class Probe : public QObject
{
    bool eventFilter(QObject *watched, QEvent *event) override
    {
        if (event->type() == QEvent::Paint && (m_awaited.isEmpty() || watched->objectName() == m_awaited))
            QTimer::singleShot(0, [] { std::_Exit(0); });
        return false;
    }

    QString m_awaited = qEnvironmentVariable("AWAITED_WIDGET");
};

void install()
{
    QCoreApplication::instance()->installEventFilter(new Probe);
}

} // namespace

Q_COREAPP_STARTUP_FUNCTION(install)
