#pragma once

#include "project/workspace.h"

class QWidget;

namespace oplab {

/// One of the project's operators of these kinds: the one named `op`, the only one, or the one that the user picks.
/// Nothing if the user cancels, or after showing `ifNone`.
std::optional<OperatorSource> chooseOperator(QWidget *parent, const Workspace &workspace,
                                             const QList<OperatorKind> &kinds, const QString &op,
                                             const QString &title, const QString &ifNone);

} // namespace oplab
