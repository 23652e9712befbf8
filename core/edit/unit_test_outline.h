#pragma once

#include <QStringList>

namespace oplab {

/// The TEST and TEST_F cases that these files spell out, such as AddTest.shapes. It only reads text, so those that
/// a macro or Python makes are missing.
QStringList spelledOutTests(const QStringList &paths);

} // namespace oplab
