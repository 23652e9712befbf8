#pragma once

#include <QCheckBox>
#include <QListWidget>
#include <QListWidgetItem>
#include <QStringList>
#include <QWidget>

namespace oplab {

/// Chooses among the cases of a file.
class CaseChecklist : public QWidget
{
    Q_OBJECT

public:
    CaseChecklist();

    /// No chosen names stand for all. A chosen name that the file lacks is listed too.
    void showCases(const QStringList &names, const QStringList &chosen);
    /// Empty if all are chosen, so that cases added later run too.
    QStringList chosen() const;

signals:
    void edited();

private:
    void takeEdit(QListWidgetItem *item);
    QStringList checkedNames() const;

    QCheckBox *m_all;
    QListWidget *m_list;
    QStringList m_names;
};

} // namespace oplab
