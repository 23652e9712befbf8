#pragma once

#include <QByteArray>
#include <QString>

namespace oplab {

/// A file that has a kernel and the host code that launches it, with the host's functions and includes blanked
/// out. Every byte that stays keeps its place. `folder` is where its own includes are.
QByteArray deviceCodeOf(const QByteArray &source, const QString &folder);

/// The same file with its kernel and its launchers blanked out, which leaves its tiling functions.
QByteArray tilingCodeOf(const QByteArray &source, const QString &folder);

} // namespace oplab
