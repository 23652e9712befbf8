#pragma once

#include <QString>

namespace oplab {

/// C++ source with its comments and literals blanked out. It has one character per byte, whatever the file's
/// encoding, so a position in it is an offset in the file.
QString codeOf(const QByteArray &source);

} // namespace oplab
