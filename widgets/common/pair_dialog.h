#pragma once

#include "common/form_dialog.h"

#include <QStringList>
#include <QTableWidget>

#include <functional>
#include <utility>
#include <vector>

namespace oplab {

/// Edits a list of names and values as a table.
class PairDialog : public FormDialog
{
public:
    using Pairs = std::vector<std::pair<QString, QString>>;

    /// `take` is given the table when the user presses OK. It may throw Error, which keeps the dialog open.
    PairDialog(QWidget *parent, const QString &title, const QString &note, const QStringList &columnTitles,
               const Pairs &pairs, std::function<void(const Pairs &)> take);

    void accept() override;

private:
    void addRow(const QString &name, const QString &value);

    QTableWidget *m_table;
    std::function<void(const Pairs &)> m_take;
};

} // namespace oplab
