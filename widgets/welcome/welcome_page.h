#pragma once

#include "welcome/examples.h"

#include <QAction>
#include <QList>
#include <QListWidget>
#include <QScrollArea>
#include <QString>
#include <QStringList>
#include <QWidget>

namespace oplab {

class WelcomePage : public QScrollArea
{
    Q_OBJECT

public:
    /// `opening` become its main buttons.
    explicit WelcomePage(const QList<QAction *> &opening);

    void showRecent(const QStringList &paths);

signals:
    void openRequested(const QString &path);
    void exampleRequested(const oplab::Example &example);

private:
    QWidget *makeExamples();

    QListWidget *m_recent;
};

} // namespace oplab
