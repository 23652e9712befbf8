#include "common/pair_dialog.h"

#include "common/controls.h"
#include "support/error.h"
#include "support/tr.h"

#include <QTableWidgetItem>

namespace oplab {

PairDialog::PairDialog(QWidget *parent, const QString &title, const QString &note, const QStringList &columnTitles,
                       const Pairs &pairs, std::function<void(const Pairs &)> take)
    : FormDialog(parent, "pairDialog", title), m_table(makeTable("pairs", columnTitles)), m_take(std::move(take))
{
    for (const auto &[name, value] : pairs)
        addRow(name, value);
    if (pairs.empty())
        addRow({}, {});

    QToolBar *tools = makeToolBar();
    tools->addAction(makeAction(this, "addPair", "add", Tr::tr("Add"), {}, [this] {
        addRow({}, {});
        m_table->setCurrentCell(m_table->rowCount() - 1, 0);
        if (!m_table->isPersistentEditorOpen(m_table->currentItem()))
            m_table->editItem(m_table->currentItem());
    }));
    tools->addAction(makeAction(this, "removePair", "remove", Tr::tr("Remove"), {},
                                [this] { m_table->removeRow(m_table->currentRow()); }));
    setContent(makeBox(QBoxLayout::TopToBottom, {makeNote(note), tools, m_table}, 2, 4));
    resize(600, 360);
}

void PairDialog::addRow(const QString &name, const QString &value)
{
    const int row = m_table->rowCount();
    m_table->insertRow(row);
    m_table->setItem(row, 0, new QTableWidgetItem(name));
    m_table->setItem(row, 1, new QTableWidgetItem(value));
}

void PairDialog::accept()
{
    // This closes a cell's editor, with what is typed in it.
    m_table->setCurrentItem(nullptr);
    Pairs pairs;
    for (int row = 0; row < m_table->rowCount(); ++row) {
        const QString name = m_table->item(row, 0)->text().trimmed();
        const QString value = m_table->item(row, 1)->text().trimmed();
        if (!name.isEmpty() || !value.isEmpty())
            pairs.emplace_back(name, value);
    }
    try {
        m_take(pairs);
        FormDialog::accept();
    } catch (const Error &error) {
        showStatus(error.message());
    }
}

} // namespace oplab
