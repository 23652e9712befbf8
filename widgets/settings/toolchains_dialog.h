#pragma once

#include <QWidget>

namespace oplab {

/// Lets the user edit this machine's toolchains, and stores them.
void editToolchains(QWidget *parent);

} // namespace oplab
