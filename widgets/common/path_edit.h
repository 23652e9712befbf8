#pragma once

#include <QLineEdit>
#include <QString>

#include <functional>

namespace oplab {

/// Gives `field` a button that fills it from a file dialog, and then acts as if the user had typed the path. If
/// `baseFolder` is given, paths are relative to what it returns.
void addBrowseButton(QLineEdit *field, const QString &title, const QString &filter = {},
                     const std::function<QString()> &baseFolder = {});

} // namespace oplab
