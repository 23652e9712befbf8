#pragma once

#include "support/json.h"

#include <functional>

namespace oplab {

/// Makes a new folder in `parent`, called `name` or that with a number, with a cases.json that has the one case.
/// `addFiles` gets a folder to put the rest in. Nothing is left if it throws. Gives the case file's path.
QString writeCaseFolder(const QString &parent, const QString &name, const Json &caseObject,
                        const std::function<void(const QString &folder)> &addFiles);

} // namespace oplab
