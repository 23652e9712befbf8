// Pieces of Python source. Whatever text goes in, none of it can become code.
#pragma once

#include "support/json.h"

#include <QStringList>

namespace oplab {

/// Whether `name` can be a parameter as it stands.
bool isPythonName(const QString &name);

QString pythonLiteral(const Json &value);

/// `body` is lines of code without the function's own indentation, and the rest is escaped here, apart from
/// `parameters`.
QString pythonFunction(const QString &name, const QStringList &parameters, const QStringList &docstring,
                       const QStringList &body);

} // namespace oplab
