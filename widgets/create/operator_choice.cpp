#include "operator_choice.h"

#include "common/messages.h"

#include <QInputDialog>

namespace oplab {

std::optional<OperatorSource> chooseOperator(QWidget *parent, const Workspace &workspace,
                                             const QList<OperatorKind> &kinds, const QString &op,
                                             const QString &title, const QString &ifNone)
{
    std::vector<OperatorSource> operators;
    QStringList names;
    for (const OperatorSource &source : workspace.tree()->operators) {
        // A TBE operator is declared once for each SoC.
        const bool isListed = std::ranges::any_of(operators, [&](const OperatorSource &other) {
            return other.name == source.name && other.projectRoot == source.projectRoot;
        });
        if (!kinds.contains(source.kind) || isListed || !(op.isEmpty() || source.name == op))
            continue;
        operators.push_back(source);
        names << Tr::tr("%1  —  %2", source.name, workspace.shortPath(source.path));
    }
    if (operators.empty()) {
        showError(parent, ifNone);
        return std::nullopt;
    }
    if (operators.size() == 1)
        return operators.front();
    bool isAccepted = false;
    const QString name =
        QInputDialog::getItem(parent, title, Tr::tr("Operator name"), names, 0, false, &isAccepted);
    return isAccepted ? std::optional(operators[names.indexOf(name)]) : std::nullopt;
}

} // namespace oplab
