#include "runconfig/case_checklist.h"

#include "common/controls.h"
#include "support/tr.h"

#include <QSet>
#include <QSignalBlocker>

#include <algorithm>
#include <utility>

namespace oplab {

CaseChecklist::CaseChecklist() : m_all(new QCheckBox(Tr::tr("All cases"))), m_list(new QListWidget)
{
    m_all->setObjectName("allCases");
    m_list->setObjectName("caseNames");
    m_list->setUniformItemSizes(true);
    setLayout(makeBox(QBoxLayout::TopToBottom, {m_all, m_list}, 1, 4));
    connect(m_list, &QListWidget::itemChanged, this, &CaseChecklist::takeEdit);
    // A run needs at least one case, so leaving "all" keeps the first.
    connect(m_all, &QCheckBox::clicked, this, [this](bool isAll) {
        showCases(m_names, isAll ? QStringList() : m_names.mid(0, 1));
        emit edited();
    });
}

void CaseChecklist::showCases(const QStringList &names, const QStringList &chosen)
{
    const QSignalBlocker quiet(m_list);
    m_names = names;
    m_all->setChecked(chosen.isEmpty());
    m_list->clear();
    QStringList listed = names + chosen;
    listed.removeDuplicates();
    const QSet<QString> checked(chosen.begin(), chosen.end());
    for (const QString &name : std::as_const(listed))
        (new QListWidgetItem(name, m_list))
            ->setCheckState(checked.isEmpty() || checked.contains(name) ? Qt::Checked : Qt::Unchecked);
    constexpr int mostRowsInSight = 6;
    m_list->setFixedHeight(std::clamp(m_list->count(), 2, mostRowsInSight) * (fontMetrics().height() + 7) + 4);
}

void CaseChecklist::takeEdit(QListWidgetItem *item)
{
    if (checkedNames().isEmpty()) {
        item->setCheckState(Qt::Checked);
        return;
    }
    m_all->setChecked(checkedNames() == m_names);
    emit edited();
}

QStringList CaseChecklist::checkedNames() const
{
    QStringList names;
    for (int row = 0; row < m_list->count(); ++row) {
        if (m_list->item(row)->checkState() == Qt::Checked)
            names << m_list->item(row)->text();
    }
    return names;
}

QStringList CaseChecklist::chosen() const
{
    return m_all->isChecked() ? QStringList() : checkedNames();
}

} // namespace oplab
